/** The search and simulations, at full speed, against the program. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import type { Seats } from "../../src/api/home";
import type { Scene } from "../../src/api/scene";
import { hetman, hetmanJson } from "../program";
import { DESKTOP } from "../served";
import { askPage, digestInPage } from "../site";
import { type Bench, figure, inProfile, printRow, seconds, timePress } from "./rows";

const TURNS = 3;
const MOST_TIMES_NATIVE = 2;
const LONGEST_TASK_MS = 200;
const BATTLES = 4000;

const scenarioFile = (name: string) => fileURLToPath(new URL(`../../../tests/scenarios/${name}`, import.meta.url));

function timed<Result>(work: () => Result): [ms: number, result: Result] {
  const start = performance.now();
  const result = work();
  return [performance.now() - start, result];
}

type Call = <Reply>(path: string, body?: object) => Promise<Reply>;

/** A person deploys, and then only ends his turns. Gives the mean wait for the search's answer. */
async function turnsInPage(page: Page, address: string, call: Call, scenario: string) {
  await page.goto(address);
  const request = { scenario: readFileSync(scenario, "utf8"), players: ["human", "search"], seed: 1 };
  const { seats } = await call<{ seats: Seats }>("games", request);
  const seat = `seats/${seats.first}`;
  await call(`${seat}/orders`, { orders: "end", revision: (await call<Scene>(seat)).revision });
  await page.evaluate(`location.hash = "seat/${seats.first}"`);
  await page.evaluate('shown(".field-phases [aria-current]")');

  let [waited, longestTask] = [0, 0];
  for (let turn = 0; turn < TURNS; turn++) {
    await page.evaluate("longestTask = 0");
    waited += await timePress(page, "End turn", ".seat[data-busy=true]", ".seat[data-busy=false]");
    longestTask = Math.max(longestTask, await page.evaluate<number>("longestTask"));
    await page.evaluate(
      '[...document.querySelectorAll(".strip button")].find((each) => /Skip/.test(each.textContent))?.click()',
    );
  }
  return { turn: waited / TURNS, longestTask, position: (await call<Scene>(seat)).position };
}

function turnsOfProgram(game: string, scenario: string): number {
  hetman("game", "new", scenario, game, "--seed=1", "--player=1=human", "--player=2=search");
  hetman("game", "orders", game, "end");
  let waited = 0;
  for (let turn = 0; turn < TURNS; turn++) waited += timed(() => hetman("game", "orders", game, "end"))[0];
  return waited / TURNS;
}

export async function searches({ browser, site, served }: Bench) {
  for (const name of ["ford.yaml", "grunwald.yaml"]) {
    const scenario = scenarioFile(name);
    const native = turnsOfProgram(join(served.folder, name), scenario);
    const ours = await inProfile(browser, DESKTOP, (page) =>
      turnsInPage(page, site, (path, body) => askPage(page, path, body), scenario),
    );
    const peer = await inProfile(browser, DESKTOP, (page) => turnsInPage(page, served.url, served.call, scenario));
    assert.deepEqual(ours.position, peer.position, "The site and the server fought different battles.");

    const times = ours.turn / native;
    const peers = `the program: ${seconds(native)}; served: ${seconds(peer.turn)}`;
    const turn = `${seconds(ours.turn)}: ${figure(times)} times`;
    printRow(`A \`search\` turn, ${name}`, "twice the program's", turn, peers, times <= MOST_TIMES_NATIVE);
    // A browser reports only tasks of 50 ms or more.
    const task = (ms: number) => (ms > 0 ? `${figure(ms)} ms` : "under 50 ms");
    const tasks = [task(ours.longestTask), `served: ${task(peer.longestTask)}`] as const;
    printRow(
      "The page's longest task meanwhile",
      `${LONGEST_TASK_MS} ms`,
      ...tasks,
      ours.longestTask <= LONGEST_TASK_MS,
    );
  }
}

async function simulateInPage(page: Page, scenario: string): Promise<[ms: number, digest?: string]> {
  await askPage(page, "home");
  const start = performance.now();
  const digest = await digestInPage(page, { scenario: readFileSync(scenario, "utf8"), battles: BATTLES, seed: 1 });
  return [performance.now() - start, digest];
}

export async function simulations({ browser, site }: Bench) {
  const scenario = scenarioFile("ford.yaml");
  for (const cores of new Set([1, availableParallelism()])) {
    const [native, { digest }] = timed(() =>
      hetmanJson<{ digest: string }>("sim", scenario, `--battles=${BATTLES}`, "--seed=1", `--threads=${cores}`),
    );
    const [ours, ourDigest] = await inProfile(browser, DESKTOP, async (page) => {
      await page.addInitScript(`Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`);
      await page.goto(`${site}#odds`);
      return simulateInPage(page, scenario);
    });
    const rate = (ms: number) => `${figure((1000 * BATTLES) / ms)} battles/s`;
    const work = `\`sim\` of ford.yaml on ${cores === 1 ? "one core" : `${cores} cores`}`;
    printRow(work, "the program's digest", rate(ours), `the program: ${rate(native)}`, ourDigest === digest);
  }
}
