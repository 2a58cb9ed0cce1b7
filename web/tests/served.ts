/** Starts `hetman serve` on a free port with a folder of its own, and opens its page. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";

export const PROGRAM = process.env.HETMAN ?? fileURLToPath(new URL("../../build/hetman", import.meta.url));
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

export interface Served {
  /** Such as "http://127.0.0.1:41234/". */
  address: string;
  /** The address with the host's key. */
  url: string;
  folder: string;
  /** Calls a route such as "games" as the host, by POST if there is a body. Fails unless it is granted. */
  call<Reply>(path: string, body?: object): Promise<Reply>;
  /** Kills the server, and starts it again on the same port and folder once `meanwhile` is done. */
  restart(meanwhile: () => Promise<void>): Promise<void>;
  stop(): Promise<void>;
}

async function start(folder: string, port: number) {
  const child = spawn(PROGRAM, ["serve", "--json", "--port", `${port}`, "--dir", folder], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  assert(line, "hetman serve did not start");
  async function end(signal: NodeJS.Signals) {
    child.kill(signal);
    process.off("exit", kill);
    return (await exited)[0];
  }
  return { ...(JSON.parse(line) as { url: string; port: number; key: string }), end };
}

export async function serve(): Promise<Served> {
  const folder = mkdtempSync(join(tmpdir(), "hetman-"));
  let server = await start(folder, 0);
  const address = new URL("/", server.url).href;
  return {
    address,
    url: server.url,
    folder,
    async call(path, body) {
      const headers = { Authorization: `Bearer ${server.key}` };
      const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
      const response = await fetch(`${address}api/${path}`, request);
      const text = await response.text();
      assert(response.ok, `${path}: ${response.status} ${text}`);
      return JSON.parse(text);
    },
    async restart(meanwhile) {
      await server.end("SIGKILL");
      await meanwhile();
      server = await start(folder, server.port);
    },
    async stop() {
      const status = await server.end("SIGTERM");
      rmSync(folder, { recursive: true });
      assert.equal(status, 0);
    },
  };
}

/** A seat shows a change as soon as it hears of it, but takes no other until its own request is answered. */
export const atRest = (page: Page) => page.locator(".seat[data-busy=false]").waitFor();

/** Chromium logs each refusal, though the page may expect it. */
const REFUSAL = /^Failed to load resource: (the server responded with a status of 4|net::ERR_)/;

/** Opens `link` in a fresh profile, and fails on any error in the page or any request to another origin. */
export async function withServedPage(
  browser: Browser,
  link: string,
  use: (page: Page) => Promise<void>,
  device: BrowserContextOptions = DESKTOP,
) {
  const context = await browser.newContext({ locale: "en-GB", ...device });
  const own = [new URL("/", link).href, "blob:", "data:", "file:"];
  const faults: string[] = [];
  context.setDefaultTimeout(15_000);
  context.on("weberror", (failure) => faults.push(failure.error().message));
  context.on("console", (message) => {
    if (message.type() === "error" && !REFUSAL.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!own.some((start) => request.url().startsWith(start))) faults.push(request.url());
  });
  try {
    const page = await context.newPage();
    await page.goto(link);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}
