/** Slows all of a browser. Chromium's own throttle slows only the page's thread, and Hetman's work is in workers. */
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Browser, Page } from "playwright-core";

const RUNS_MS = 2;

/** A thread of its own keeps time while this one serves the site's files. Sleeps overrun, so each run is measured. */
const DUTY_CYCLE = `
  const { group, times, done } = require("node:worker_threads").workerData;
  while (!Atomics.load(done, 0)) {
    const start = performance.now();
    Atomics.wait(done, 0, 0, ${RUNS_MS});
    process.kill(-group, "SIGSTOP");
    Atomics.wait(done, 0, 0, (times - 1) * (performance.now() - start));
    process.kill(-group, "SIGCONT");
  }`;

/** Playwright starts a browser as the leader of a new process group. */
async function processGroup(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const leader = processInfo.find(({ type }) => type === "browser");
  if (!leader) throw new Error("Chromium did not name its process.");
  return leader.id;
}

/** Does `work` with the browser's processes running for only one part in `times`. */
export async function slowed<Result>(browser: Browser, times: number, work: () => Promise<Result>): Promise<Result> {
  const done = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { group: await processGroup(browser), times, done };
  const cycle = new Worker(DUTY_CYCLE, { eval: true, execArgv: [], workerData });
  const ended = once(cycle, "exit");
  await once(cycle, "online");
  try {
    return await work();
  } finally {
    Atomics.store(done, 0, 1);
    await ended;
  }
}

const SUMS = `(() => {
  const start = performance.now();
  for (let step = 0, sum = 1; step < 1e8 && sum; step++) sum = Math.imul(sum, 69069) | 1;
  return performance.now() - start;
})()`;

/** Milliseconds for the same arithmetic on the page's thread and in a worker, to show what a way of slowing does. */
export async function pace(page: Page): Promise<{ page: number; worker: number }> {
  const inWorker = `new Promise((resolve) => {
    new Worker(URL.createObjectURL(new Blob([\`postMessage(${SUMS})\`]))).onmessage = ({ data }) => resolve(data);
  })`;
  return { page: await page.evaluate<number>(SUMS), worker: await page.evaluate<number>(inWorker) };
}
