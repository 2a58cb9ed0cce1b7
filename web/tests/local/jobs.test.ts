/** With no server, a job's battles are shared among workers, and still come to the command line's figures. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "playwright-core";
import { isUnderWay, type Job } from "../../src/odds/job";
import { launch, press, region, sees } from "../browser";
import { hetman, hetmanJson } from "../program";
import { withServedPage } from "../served";
import { callInPage, hostSite } from "../site";

const [browser, site] = await Promise.all([launch(), hostSite()]);
after(() => Promise.all([browser.close(), site.stop()]));

const SKIRMISH = { example: "border-skirmish", seed: 7 };
const ENDLESS = { ...SKIRMISH, kind: "sim", battles: 1_000_000 };

/** For a worker, which then fails at its next call. */
const RUN_OUT_OF_MEMORY = "void (TextEncoder.prototype.encode = () => { throw new RangeError('no room') })";

function withCores(cores: number, use: (page: Page) => Promise<void>) {
  return withServedPage(browser, `${site.address}#odds?example=${SKIRMISH.example}`, async (page) => {
    await page.evaluate(`Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`);
    await page.getByRole("spinbutton", { name: /^Battles/ }).waitFor();
    await use(page);
  });
}

async function call<Reply = Job>(page: Page, method: string, path: string, body?: object): Promise<Reply> {
  const { status, text } = await callInPage(page, method, path, JSON.stringify(body));
  assert.equal(status, 200, text);
  return JSON.parse(text);
}

const begin = async (page: Page, request: object) =>
  `jobs/${(await call<{ job: string }>(page, "POST", "jobs", request)).job}`;

async function until(isSo: () => boolean | Promise<boolean>) {
  for (const began = Date.now(); !(await isSo()); await pause(20)) assert(Date.now() - began < 30_000, `never ${isSo}`);
}

async function outcomeOf(page: Page, job: string): Promise<Job> {
  await until(async () => !isUnderWay(await call(page, "GET", job)));
  return call(page, "GET", job);
}

const hasBegun = (page: Page, job: string) => until(async () => (await call(page, "GET", job)).done > 0);

/** The workers that are started from now on. */
function watchWorkers(page: Page) {
  const before = page.workers();
  const watched = { started: 0, alive: () => page.workers().filter((worker) => !before.includes(worker)) };
  page.on("worker", () => watched.started++);
  return watched;
}

for (const cores of [1, 3])
  test(`with ${cores} of the cores, jobs in a queue give the native figures, and leave no worker behind`, () =>
    withCores(cores, async (page) => {
      const workers = watchWorkers(page);
      const keys = ["turns=2..4", "Reivers.player=cards,random"];
      const simulation = await begin(page, { example: "river-crossing", kind: "sim", battles: 101, swap: true });
      const sweep = await begin(page, { ...SKIRMISH, kind: "sweep", battles: 20, keys });
      const { result } = await outcomeOf(page, simulation);
      assert.deepEqual(
        result,
        hetmanJson("sim", "river-crossing", `--seed=${result?.seed}`, "--battles=101", "--swap"),
      );

      const same = ["sweep", SKIRMISH.example, "--seed=7", "--battles=20", ...keys.map((key) => `--vary=${key}`)];
      assert.deepEqual((await outcomeOf(page, sweep)).result, hetmanJson(...same));
      assert.equal((await callInPage(page, "GET", `${sweep}/csv`)).text, hetman(...same, "--csv=-"));
      await until(() => workers.alive().length === 0);
      assert.equal(workers.started, 1 + 2 * cores);
    }));

test("a game is played during a job, and a stop gives the figures of a shorter run", () =>
  withCores(2, async (page) => {
    const job = await begin(page, ENDLESS);
    await hasBegun(page, job);
    const game = { ...SKIRMISH, players: ["human", "cards"] };
    const seat = `seats/${(await call<{ seats: { first: string } }>(page, "POST", "games", game)).seats.first}`;
    await call(page, "POST", `${seat}/delegate`, await call<object>(page, "GET", `${seat}/revision`));
    assert.equal((await call(page, "GET", job)).state, "running");

    const { state, result } = await call(page, "DELETE", job);
    assert.equal(state, "stopped");
    const shorter = hetmanJson<object>("sim", SKIRMISH.example, "--seed=7", `--battles=${result?.battles}`);
    assert.deepEqual(result, { ...shorter, stopped: true });
  }));

test("a stop does not wait for a player that never answers, and the next job has its turn", () =>
  withCores(1, async (page) => {
    const workers = watchWorkers(page);
    const job = await begin(page, ENDLESS);
    const next = await begin(page, { ...ENDLESS, battles: 3 });
    await hasBegun(page, job);
    await workers.alive()[1]?.evaluate("self.onmessage = null");
    assert.equal((await call(page, "GET", next)).state, "waiting");
    assert((await call(page, "DELETE", job)).result?.battles);
    assert.equal((await outcomeOf(page, next)).result?.battles, 3);
  }));

test("a bad request or a bad value is told as by the server, and a worker's death is told too", () =>
  withCores(2, async (page) => {
    const workers = watchWorkers(page);
    const refused = await callInPage(page, "POST", "jobs", JSON.stringify({ ...ENDLESS, battles: 0 }));
    assert.deepEqual([refused.status, /'battles'/.test(refused.text)], [400, true]);
    const bad = await begin(page, { ...ENDLESS, kind: "sweep", keys: ["turns=40..0"] });
    assert.match((await outcomeOf(page, bad)).error ?? "", /^With turns=0/);

    for (const ownerOrPlayer of [0, 1]) {
      await until(() => workers.alive().length === 0);
      const job = await begin(page, ENDLESS);
      await hasBegun(page, job);
      await workers.alive()[ownerOrPlayer]?.evaluate(RUN_OUT_OF_MEMORY);
      const { state, error } = await outcomeOf(page, job);
      assert.equal(state, "failed");
      assert.match(error ?? "", /broke off.*no room/);
    }
    await until(() => workers.alive().length === 0);
  }));

test("a reload ends a run, which is offered again, and keeps a result", () =>
  withCores(2, async (page) => {
    await page.getByRole("spinbutton", { name: /^Battles/ }).fill("1000000");
    await press(page, "Run the simulation");
    await sees(page, "not if you close or reload this tab");
    await page.reload();
    await sees(page, "This run has no result here.");
    await press(page, "Run it again");
    await page.waitForFunction(() => document.querySelector<HTMLProgressElement>(".job-progress progress")?.value);
    await press(region(page, "Progress"), "Cancel");
    const told = await page.getByText(/^Cancelled after/).textContent();
    await page.reload();
    await sees(page, told ?? "");
    await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
  }));
