/** Writes the site's service worker, which is src/install/serviceWorker.ts with the list of what it keeps. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Plugin, transformWithEsbuild } from "vite";
import type { Edition } from "../src/install/edition";

const SOURCE = fileURLToPath(new URL("../src/install/serviceWorker.ts", import.meta.url));

const digest = (bytes: Buffer | string) => createHash("sha256").update(bytes).digest("base64");

export async function writeServiceWorker(site: string) {
  const read = (name: string) => readFileSync(join(site, name));
  const names = readdirSync(join(site, "assets")).map((name) => `assets/${name}`);
  const assets = Object.fromEntries(names.sort().map((name) => [name, `sha256-${digest(read(name))}`]));
  const contents = { assets, page: `${read("index.html")}`, manifest: `${read("manifest.json")}` };
  const edition: Edition = { id: digest(JSON.stringify(contents)), ...contents };
  const { code } = await transformWithEsbuild(readFileSync(SOURCE, "utf8"), SOURCE, { format: "iife" });
  writeFileSync(join(site, "sw.js"), `const EDITION = ${JSON.stringify(edition)};\n${code}`);
}

export const serviceWorker: Plugin = {
  name: "service-worker",
  writeBundle: ({ dir }) => writeServiceWorker(dir as string),
};
