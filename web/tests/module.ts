/** The WebAssembly module, in this process. */
import { webcrypto } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Module } from "../src/local/module";
import { BUILD } from "./site";

// Node 18 has it only as a module.
globalThis.crypto ??= webcrypto as Crypto;

const built = (name: string) => readFileSync(join(BUILD, "module", name));
const { default: makeRuntime } = await import(`data:text/javascript;base64,${built("hetman.js").toString("base64")}`);

const compiled = new WebAssembly.Module(built("hetman.wasm"));

export const startModule = () => Module.start(makeRuntime, compiled);

export const module = await startModule();

export function callModule(method: string, path: string, body?: string | Buffer) {
  const reply = module.answer({ method, path, language: "en", body: body === undefined ? body : Buffer.from(body) });
  return { status: reply.status, text: Buffer.from(reply.body).toString() };
}
