/** Opens the page from disk, with the network off. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";

export const ADDRESS = new URL("../../build/pocket.html", import.meta.url).href;
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
};

export const launch = (): Promise<Browser> => chromium.launch(CHROMIUM);

/** Runs `use` on a fresh profile, and fails on any error in the page or any request to a network. */
export async function withPage(
  browser: Browser,
  use: (page: Page) => Promise<void>,
  device: BrowserContextOptions = PHONE,
) {
  const context = await browser.newContext({ ...device, offline: true });
  const faults: string[] = [];
  context.setDefaultTimeout(15_000);
  context.on("weberror", (failure) => faults.push(failure.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => !/^(file|blob|data):/.test(request.url()) && faults.push(request.url()));
  try {
    const page = await context.newPage();
    await page.goto(ADDRESS);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

type Scope = Page | Locator;

export const press = (scope: Scope, name: string) => scope.getByRole("button", { name, exact: true }).click();
export const field = (scope: Scope, label: string) => scope.getByLabel(label, { exact: true });
export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const visit = (page: Page, tab: string) => page.getByRole("link", { name: tab, exact: true }).click();
export const sees = (scope: Scope, text: string | RegExp) =>
  scope.getByText(text).filter({ visible: true }).first().waitFor();

/** Fills in the open editor, and saves it. */
export async function enter(page: Page, facts: Record<string, string | true>) {
  const editor = page.getByRole("dialog");
  for (const [label, value] of Object.entries(facts)) {
    const input = field(editor, label);
    if (value === true) await input.check();
    else if (await input.evaluate((element) => element.tagName === "SELECT")) await input.selectOption(value);
    else await input.fill(value);
  }
  await press(editor, "Save");
  await editor.waitFor({ state: "detached" });
}

export function upload(page: Page, label: string, content: string | Buffer) {
  return field(page, label).setInputFiles({
    name: "file.json",
    mimeType: "application/json",
    buffer: Buffer.from(content),
  });
}
