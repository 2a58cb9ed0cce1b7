import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import type { Catalogue } from "../src/language/text";

const MODULE = "virtual:catalogues";
const FOLDER = fileURLToPath(new URL("../../po/", import.meta.url));

/** A report must be small, so it takes the messages of these parts of src/ alone. */
const PARTS: Record<string, string[]> = {
  report: ["map/*", "play/Die*", "play/Log*", "play/Roster*", "replay/*"],
};

/** A page's messages, and the engine's identifiers as words, in gettext's compiled form. */
function compile(path: string, page: string): Buffer {
  const places = (PARTS[page] ?? ["*/*"]).flatMap((part) =>
    ["", "/*", "/*/*"].map((deeper) => `--location=web/src/${part}${deeper}`),
  );
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  const input = execFileSync("msggrep", [...places, "--msgctxt", "-e", "^name$", "--force-po", path], { env });
  return execFileSync("msgfmt", ["--endianness=little", "-o", "-", "-"], { input });
}

function messagesOf(compiled: Buffer): Catalogue["messages"] {
  const [count, originals, translations] = [8, 12, 16];
  const formsAt = (table: number, index: number) => {
    const span = compiled.readUInt32LE(table) + 8 * index;
    const start = compiled.readUInt32LE(span + 4);
    return compiled.toString("utf8", start, start + compiled.readUInt32LE(span)).split("\0");
  };
  const length = compiled.length > 0 ? compiled.readUInt32LE(count) : 0;
  return Object.fromEntries(Array.from({ length }, (_, at) => [formsAt(originals, at)[0], formsAt(translations, at)]));
}

/** Pairs Intl's categories with gettext's forms by trying numbers on both. A fraction goes with 2. */
function formsOf(code: string, header: string): Catalogue["forms"] {
  const formOf = new Function("n", `return Number(${/ plural=([^;]+)/.exec(header)?.[1] ?? 0})`);
  const rules = new Intl.PluralRules(code);
  const pairs = Array.from({ length: 200 }, (_, n) => [rules.select(n), formOf(n)]);
  return { other: formOf(2), ...Object.fromEntries(pairs) };
}

function catalogueOf(code: string, page: string): Catalogue {
  const { "": header, ...messages } = messagesOf(compile(`${FOLDER}${code}.po`, page));
  return { messages, forms: formsOf(code, header?.[0] ?? "") };
}

export function readCatalogues(page: string): Record<string, Catalogue> {
  const codes = readdirSync(FOLDER).flatMap((name) => /^(\w+)\.po$/.exec(name)?.[1] ?? []);
  return Object.fromEntries(codes.map((code) => [code, catalogueOf(code, page)]));
}

export const catalogues = (page: string): Plugin => ({
  name: "catalogues",
  resolveId: (id) => (id === MODULE ? `\0${id}` : undefined),
  load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(readCatalogues(page))};` : undefined),
});
