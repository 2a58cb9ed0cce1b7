/** What a newcomer downloads, and how long he waits on a slow phone. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { PHONE, sees } from "../browser";
import { askPage, hostSite, POCKET, SITE } from "../site";
import { type Bench, figure, inProfile, median, printRow, seconds, timePress } from "./rows";
import { pace, slowed } from "./slowing";

const MOST_BYTES = 2.5e6;
const MOST_WAIT_MS = 2000;
const MOST_TAPS = 3;
const SLOWER = 4;
const VISITS = 3;
const GAMES = 50;

/** Each button on the way to a first turn, and what it leads to. */
const TAPS = [
  ["Play a guided first battle", ".field-muster button"],
  ["Deploy the rest for me", ".field-phases [aria-current]"],
] as const;

const gzipped = (file: string) => gzipSync(readFileSync(file)).length;
const megabytes = (bytes: number) => `${figure(bytes / 1e6)} MB`;

export async function sizes({ browser }: Bench) {
  const host = await hostSite();
  await inProfile(browser, PHONE, async (page) => {
    await page.goto(host.address);
    await sees(page, /^Ready for use offline/);
  });
  await host.stop();
  const visit = host.sent.reduce((sum, name) => sum + gzipped(join(SITE, name)), 0);
  for (const [work, bytes] of Object.entries({ "A first visit": visit, "`pocket.html`": gzipped(POCKET) }))
    printRow(`${work}, gzipped`, megabytes(MOST_BYTES), megabytes(bytes), "", bytes <= MOST_BYTES);
}

export const slowness = ({ browser }: Bench) =>
  inProfile(browser, {}, async (page, context) => {
    await pace(page);
    const usual = await pace(page);
    const stopped = await slowed(browser, SLOWER, () => pace(page));
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
    const words = (slow: typeof usual) =>
      `the page ${figure(slow.page / usual.page)} times, a worker ${figure(slow.worker / usual.worker)} times`;
    printRow("The slowing itself", "", words(stopped), `Chromium's throttle: ${words(await pace(page))}`);
  });

type Call = (path: string, body: object) => Promise<unknown>;

async function saveGames(call: Call) {
  for (let seed = 0; seed < GAMES; seed++)
    await call("games", { example: "border-skirmish", players: ["cards", "cards"], seed });
}

/** `settle` waits for whatever a first visit goes on to do. */
async function waits(bench: Bench, address: string, settle: (page: Page) => Promise<unknown>, call?: Call) {
  const { browser } = bench;
  async function visit(page: Page) {
    await page.goto("about:blank");
    const waited = await slowed(browser, SLOWER, async () => {
      await page.goto(address, { waitUntil: "commit" });
      return page.evaluate<number>("usable");
    });
    await settle(page);
    return waited;
  }
  async function revisits(page: Page) {
    const times: number[] = [];
    while (times.length < VISITS) times.push(await visit(page));
    return median(times);
  }

  const firsts: number[] = [];
  while (firsts.length < VISITS - 1) firsts.push(await inProfile(browser, PHONE, visit));
  return inProfile(browser, PHONE, async (page) => {
    const first = median([...firsts, await visit(page)]);
    const later = await revisits(page);
    let battle = 0;
    await slowed(browser, SLOWER, async () => {
      for (const [button, sign] of TAPS) battle += await timePress(page, button, sign);
    });
    await saveGames(call ?? ((path, body) => askPage(page, path, body)));
    return { first, later, battle, crowded: await revisits(page) };
  });
}

export async function starts(bench: Bench) {
  const { site, served } = bench;
  const ours = await waits(bench, site, (page) => sees(page, /^Ready for use offline/));
  const peer = await waits(bench, served.url, async () => {}, served.call);
  const visits = { first: "a first visit", later: "a later visit", crowded: `with ${GAMES} saved games` };
  for (const [visit, words] of Object.entries(visits) as [keyof typeof visits, string][]) {
    const figures = [seconds(ours[visit]), `served: ${seconds(peer[visit])}`] as const;
    printRow(`The start page, slowed: ${words}`, seconds(MOST_WAIT_MS), ...figures, ours[visit] <= MOST_WAIT_MS);
  }
  const way = `${TAPS.length} taps, ${seconds(ours.battle)} of waiting`;
  printRow(
    "To a first turn, slowed",
    `${MOST_TAPS} taps`,
    way,
    `served: ${seconds(peer.battle)}`,
    TAPS.length <= MOST_TAPS,
  );
}
