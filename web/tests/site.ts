/** Hosts build/site as any static host might, and reaches the routes and files inside its page. */
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { BrowserContext, Page } from "playwright-core";
import type { Local } from "../src/local/main";

declare const hetman: Local;

export const BUILD = process.env.HETMAN_BUILD ?? fileURLToPath(new URL("../../build", import.meta.url));
export const SITE = join(BUILD, "site");
export const POCKET = join(BUILD, "pocket.html");

const SUB_PATH = "/club/hetman/";
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** It sends no header but the type and those given, and knows only the commonest types. */
export async function hostSite(folder = SITE, headers: Record<string, string> = {}) {
  const sent: string[] = [];
  const host = createServer(({ url = "" }, response) => {
    const { pathname } = new URL(url, "http://host");
    const name = pathname.startsWith(SUB_PATH)
      ? pathname.replace(/\/$/, "/index.html").slice(SUB_PATH.length)
      : "nowhere";
    try {
      const bytes = readFileSync(join(folder, name));
      sent.push(name);
      response
        .writeHead(200, { ...headers, "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" })
        .end(bytes);
    } catch {
      response.writeHead(404, headers).end();
    }
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${(host.address() as AddressInfo).port}${SUB_PATH}`,
    /** The name of each file that it has sent. */
    sent,
    async stop() {
      if (!host.listening) return;
      host.close().closeAllConnections();
      await once(host, "close");
    },
  };
}

export const started = (page: Page) => page.waitForFunction("window.hetman");

export interface Exchange {
  method: string;
  /** Such as "games". */
  path: string;
  body?: string;
  status: number;
  text: string;
}

export async function callInPage(page: Page, method: string, path: string, body?: string): Promise<Exchange> {
  await started(page);
  const reply = await page.evaluate(
    async (call) => {
      const response = await hetman.answer({ ...call, fromTest: true } as typeof call);
      return { status: response.status, text: await response.text() };
    },
    { method, path, body },
  );
  return { method, path, body, ...reply };
}

/** Calls a route, by POST if there is a body. Fails unless it is granted. */
export async function askPage<Reply>(page: Page, path: string, body?: object): Promise<Reply> {
  const { status, text } = await callInPage(page, body ? "POST" : "GET", path, JSON.stringify(body));
  if (status !== 200) throw new Error(`${path}: ${status} ${text}`);
  return JSON.parse(text);
}

/** Runs a simulation in the page, and gives its digest. */
export async function digestInPage(page: Page, request: object): Promise<string | undefined> {
  const { job } = await askPage<{ job: string }>(page, "jobs", { kind: "sim", ...request });
  for (;;) {
    const { state, result } = await askPage<{ state: string; result?: { digest: string } }>(page, `jobs/${job}`);
    if (state !== "waiting" && state !== "running") return result?.digest;
    await page.waitForTimeout(50);
  }
}

const OVERHEAR = `Object.defineProperty(window, "hetman", { configurable: true, set(value) {
  const { answer } = value;
  value.answer = async (call) => {
    const response = await answer(call);
    const body = typeof call.body === "string" ? call.body : undefined;
    const { method, path } = call;
    if (!call.fromTest) overheard({ method, path, body, status: response.status, text: await response.clone().text() });
    return response;
  };
  Object.defineProperty(window, "hetman", { value });
} })`;

/** Tells of each call that a page makes, as the network would of a served page's. */
export async function overhear(context: BrowserContext, hear: (page: Page, exchange: Exchange) => void) {
  await context.exposeBinding("overheard", ({ page }, exchange: Exchange) => hear(page, exchange));
  await context.addInitScript(OVERHEAR);
}

const isKept = (name: string) => /^secret$|\.(game|campaign)$/.test(name);

/** Puts a server's folder in place of the browser's. */
export async function copyIntoBrowser(page: Page, folder: string) {
  const names = readdirSync(folder).filter(isKept);
  await callInPage(page, "GET", "home");
  await page.evaluate(
    async (files) => {
      const { newer } = await hetman.files.since(new Map());
      const changes = files.map(({ name, data }) => ({
        name,
        bytes: Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)),
      }));
      await hetman.files.save(new Map(newer.map(({ name, stamp }) => [name, stamp])), changes);
    },
    names.map((name) => ({ name, data: readFileSync(join(folder, name), "base64") })),
  );
}

export async function copyFromBrowser(page: Page, folder: string) {
  await started(page);
  const files = await page.evaluate(async () => {
    const { newer } = await hetman.files.since(new Map());
    return newer.map(({ name, bytes }) => ({
      name,
      data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")),
    }));
  });
  for (const name of readdirSync(folder).filter(isKept))
    if (!files.some((file) => file.name === name)) rmSync(join(folder, name));
  for (const { name, data } of files) writeFileSync(join(folder, name), data, "base64");
}
