/** What the benchmark's parts share. */
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import type { Served } from "../served";

const PATIENCE_MS = 120_000;

export interface Bench {
  browser: Browser;
  /** The site's address. */
  site: string;
  /** The peer. */
  served: Served;
}

/** With no target, `isMet` is left out. */
export function printRow(work: string, target: string, figure: string, peer: string, isMet?: boolean) {
  console.log(`| ${work} | ${target} | ${figure} | ${peer} | ${isMet === undefined ? "" : isMet ? "yes" : "**no**"} |`);
}

export const figure = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
export const seconds = (ms: number) => `${figure(ms / 1000)} s`;
export const median = (values: number[]) => [...values].sort((one, other) => one - other)[values.length >> 1] ?? NaN;

/** The page times itself, since a message to or from it takes time too. `shown` resolves once a match has been drawn. */
const STOPWATCH = `
  const drawn = (resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  window.shown = (selector) => new Promise((resolve, reject) => {
    setTimeout(reject, ${PATIENCE_MS}, new Error("The page never showed " + selector));
    const look = () => document.querySelector(selector) && (watcher.disconnect(), drawn(resolve));
    const watcher = new MutationObserver(look);
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
    look();
  });
  window.usable = shown(".example-card");
  addEventListener("click", ({ timeStamp }) => (window.tapped = timeStamp), true);
  window.longestTask = 0;
  new PerformanceObserver((tasks) => (longestTask = Math.max(longestTask, ...tasks.getEntries().map((task) => task.duration))))
    .observe({ type: "longtask" });`;

export async function inProfile<Result>(
  browser: Browser,
  device: BrowserContextOptions,
  use: (page: Page, context: BrowserContext) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext({ locale: "en-GB", ...device });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(`{${STOPWATCH}}`);
  try {
    return await use(await context.newPage(), context);
  } finally {
    await context.close();
  }
}

/** Milliseconds from pressing a button until each selector in turn has matched. */
export async function timePress(page: Page, name: string, ...selectors: string[]): Promise<number> {
  await page.evaluate(`void (window.reached = (async (time) => {
    for (const selector of ${JSON.stringify(selectors)}) time = await shown(selector);
    return time - tapped;
  })())`);
  await page.getByRole("button", { name }).click();
  return page.evaluate<number>("reached");
}
