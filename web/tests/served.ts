/**
 * Starts `hetman serve` on a free port with a folder of its own, and opens its page.
 *
 * With HETMAN_PAGE=site the same tests open the static site instead, with the network off. The server's folder is copied
 * into the browser as a page opens and back as it closes, and in between all calls are answered in that page.
 */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, on, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Browser, BrowserContext, BrowserContextOptions, Page, Request } from "playwright-core";
import { callInPage, copyFromBrowser, copyIntoBrowser, type Exchange, hostSite, overhear } from "./site";

export const PROGRAM = process.env.HETMAN ?? fileURLToPath(new URL("../../build/hetman", import.meta.url));
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

const PATIENCE_MS = Number(process.env.HETMAN_PATIENCE_MS ?? 30_000);

export const IS_SITE = process.env.HETMAN_PAGE === "site";
/** The options of a test of what only a server has. */
export const SERVER_ONLY = { skip: IS_SITE && "the site has no server" };

export interface Served {
  /** Such as "http://127.0.0.1:41234/". */
  address: string;
  /** The address with the host's key. */
  url: string;
  folder: string;
  /** Calls a route such as "games" as the host, by POST if there is a body. Fails unless it is granted. */
  call<Reply>(path: string, body?: object): Promise<Reply>;
  /** The same with any body, and for any reply. */
  exchange(method: string, path: string, body?: string): Promise<{ status: number; text: string }>;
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

/** The site's stand-in for a server: its folder, and the profile that has it while a page is open. */
interface Hosted {
  folder: string;
  context?: BrowserContext;
}

const hostedAt = new Map<string, Hosted>();

export async function serve(): Promise<Served> {
  const folder = mkdtempSync(join(tmpdir(), "hetman-"));
  let server = await start(folder, 0);
  const site = IS_SITE ? await hostSite() : undefined;
  const address = site?.address ?? new URL("/", server.url).href;
  const hosted: Hosted = { folder };
  if (site) hostedAt.set(address, hosted);

  async function exchange(method: string, path: string, body?: string) {
    const page = hosted.context?.pages().find((open) => open.url().startsWith(address));
    if (page) return callInPage(page, method, path, body);
    const headers = { Authorization: `Bearer ${server.key}` };
    const response = await fetch(new URL(`/api/${path}`, server.url), { method, headers, body });
    return { status: response.status, text: await response.text() };
  }
  return {
    address,
    url: site?.address ?? server.url,
    folder,
    exchange,
    async call(path, body) {
      const { status, text } = await exchange(body ? "POST" : "GET", path, JSON.stringify(body));
      assert.equal(status, 200, `${path}: ${status} ${text}`);
      return JSON.parse(text);
    },
    async restart(meanwhile) {
      await server.end("SIGKILL");
      await meanwhile();
      server = await start(folder, server.port);
    },
    async stop() {
      await site?.stop();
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

const exchanges = new EventEmitter().setMaxListeners(0);

/** The page's next call to a path that matches, once it is answered. Ask before doing what makes the call. */
export async function nextCall(page: Page, path: RegExp, method?: string): Promise<Exchange> {
  const suits = (call: Omit<Exchange, "status" | "text">) =>
    path.test(call.path) && call.method === (method ?? call.method);
  if (IS_SITE)
    for await (const [caller, exchange] of on(exchanges, "call", { signal: AbortSignal.timeout(PATIENCE_MS) }))
      if (caller === page && suits(exchange)) return exchange;
  const callOf = (request: Request) => ({ method: request.method(), path: request.url().split("/api/")[1] ?? "" });
  const response = await page.waitForResponse((heard) => suits(callOf(heard.request())));
  const body = response.request().postData() ?? undefined;
  return { ...callOf(response.request()), body, status: response.status(), text: await response.text() };
}

/** Tells of the body of each reply that the page is given. */
export function onReply(page: Page, hear: (text: Promise<string>) => void) {
  exchanges.on("call", (caller, { text }: Exchange) => caller === page && hear(Promise.resolve(text)));
  page.on("requestfinished", (request) => {
    if (!request.url().includes("/api/")) return;
    const text = request.response().then((reply) => reply?.text() ?? "");
    // The page polls until it is closed, which may cut off a reply after the last has been read.
    text.catch(() => {});
    hear(text);
  });
}

/** After one visit, and with no network. All is done in one tab, since a new one is slow to open. */
async function withSiteOffline(page: Page, address: string, hosted: Hosted, use: () => Promise<void>) {
  const context = page.context();
  const quietScreen = `${address}#campaign`;
  await overhear(context, (caller, exchange) => exchanges.emit("call", caller, exchange));
  await page.goto(quietScreen);
  await copyIntoBrowser(page, hosted.folder);
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await page.goto("about:blank");
  await context.setOffline(true);
  hosted.context = context;
  try {
    await use();
  } finally {
    hosted.context = undefined;
  }
  const last = context.pages().find((open) => open.url().startsWith(address)) ?? (await context.newPage());
  if (!last.url().startsWith(address)) await last.goto(quietScreen);
  await copyFromBrowser(last, hosted.folder);
}

/**
 * Opens `link` in a fresh profile, and fails on any error in the page or any request to another origin. A site has its
 * games in one profile, so there a second page that is open at the same time is a second tab.
 */
export async function withServedPage(
  browser: Browser,
  link: string,
  use: (page: Page) => Promise<void>,
  device: BrowserContextOptions = DESKTOP,
) {
  const [address = ""] = link.split("#");
  const hosted = hostedAt.get(address);
  async function visit(page: Page) {
    await page.goto(link);
    await use(page);
  }
  if (hosted?.context) {
    const tab = await hosted.context.newPage();
    if (device.viewport) await tab.setViewportSize(device.viewport);
    return visit(tab).finally(() => tab.close());
  }

  const context = await browser.newContext({ locale: "en-GB", ...device });
  const own = [new URL(".", link).href, "blob:", "data:", "file:"];
  const faults: string[] = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (failure) => faults.push(failure.error().message));
  context.on("console", (message) => {
    if (message.type() === "error" && !REFUSAL.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!own.some((start) => request.url().startsWith(start))) faults.push(request.url());
  });
  try {
    const page = await context.newPage();
    await (hosted ? withSiteOffline(page, address, hosted, () => visit(page)) : visit(page));
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}
