/** What scripts/pocket has built. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Catalogue } from "../src/referee/catalogue";
import { type Calls, isRefusal, type Request } from "../src/referee/referee";
import { wasmReferee } from "../src/referee/wasm";

export function builtPath(name: string): string {
  return fileURLToPath(new URL(`../../build/${name}`, import.meta.url));
}

export const referee = wasmReferee(readFileSync(builtPath("pocket/hetman.wasm")));
export const catalogue: Catalogue = JSON.parse(readFileSync(builtPath("pocket/catalogue.json"), "utf8")).en;

export async function granted<Call extends keyof Calls>(call: Call, request: Request<Call>): Promise<Calls[Call][1]> {
  const reply = await referee(call, request);
  assert(!isRefusal(reply), JSON.stringify(reply));
  return reply;
}

export async function refused<Call extends keyof Calls>(call: Call, request: Request<Call>) {
  const reply = await referee(call, request);
  assert(isRefusal(reply), JSON.stringify(reply));
  return reply;
}
