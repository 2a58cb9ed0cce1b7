/** The referee as WebAssembly. src/api/pocket/pocket.h describes the other side. */

import { t } from "../language/text";
import type { Referee } from "./referee";

type Exports = {
  memory: WebAssembly.Memory;
  _initialize(): void;
  pocket_borrow(size: number): number;
  pocket_release(): void;
  pocket_speak(code: number): void;
  pocket_call(name: number, request: number): number;
  pocket_node(parent: number, previous: number, kind: number, key: number, value: number): number;
};

const NODE = { empty: 0, scalar: 1, list: 2, map: 3 };
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The form in which names compare; see Spelling in src/engine/base/bind.h. Upper case first turns ß into ss. */
function fold(text: string): string {
  return text.toUpperCase().toLowerCase().normalize("NFKC").trim().replace(/[ -]/g, "_");
}

function spell(core: Exports, typed: string): number {
  // A NUL would cut the text short in C. Another control character is refused there, by name.
  const text = typed.replaceAll("\0", "\x7f").trim();
  const bytes = encoder.encode(`${text}\0${fold(text)}\0`);
  const address = core.pocket_borrow(bytes.length);
  new Uint8Array(core.memory.buffer).set(bytes, address);
  return address;
}

function plant(core: Exports, value: unknown, parent = 0, previous = 0, key = 0): number {
  if (value === null) return core.pocket_node(parent, previous, NODE.empty, key, 0);
  if (typeof value !== "object") return core.pocket_node(parent, previous, NODE.scalar, key, spell(core, `${value}`));
  const isList = Array.isArray(value);
  const node = core.pocket_node(parent, previous, isList ? NODE.list : NODE.map, key, 0);
  let last = 0;
  for (const [name, child] of Object.entries(value)) {
    if (child !== undefined) last = plant(core, child, node, last, isList ? 0 : spell(core, name));
  }
  return node;
}

function readText(core: Exports, address: number): string {
  const bytes = new Uint8Array(core.memory.buffer, address);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** libc links a few system calls, which the module never makes. */
function noSystem(module: WebAssembly.Module): WebAssembly.Imports {
  const calls = WebAssembly.Module.imports(module).map(({ name }) => [
    name,
    () => {
      throw new Error(`unexpected call to ${name}`);
    },
  ]);
  return { wasi_snapshot_preview1: Object.fromEntries(calls) };
}

async function start(compiled: Promise<WebAssembly.Module>, language: string): Promise<Exports> {
  const module = await compiled;
  const core = (await WebAssembly.instantiate(module, noSystem(module))).exports as Exports;
  core._initialize();
  core.pocket_speak(spell(core, language));
  return core;
}

export function wasmReferee(bytes: BufferSource, language = "en"): Referee {
  const compiled = WebAssembly.compile(bytes);
  let started: Promise<Exports> | undefined;
  return async (call, request) => {
    try {
      started ??= start(compiled, language);
      const core = await started;
      const reply = readText(core, core.pocket_call(spell(core, call), plant(core, request)));
      core.pocket_release();
      return JSON.parse(reply);
    } catch (failure) {
      started = undefined; // After a trap its memory cannot be trusted.
      return { error: t("The referee could not work this out: {reason}", { reason: String(failure) }) };
    }
  };
}
