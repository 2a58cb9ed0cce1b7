/** Puts into the page the licence of all that it holds: Hetman, the module's C libraries and the npm packages. */
import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import type { Licence } from "../src/install/About";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

function packageLicence(folder: string): Licence {
  const { name, version } = JSON.parse(read(folder, "package.json"));
  const file = readdirSync(folder).find((each) => /^(licen[cs]e|copying)/i.test(each));
  if (!file) throw new Error(`The page would hold ${name}, which has no licence file.`);
  return { name: `${name} ${version}`, text: read(folder, file) };
}

/** Debian's file covers all the toolchain, tests and all. A module holds only its runtime, whose terms come first. */
function emscriptenLicence(): string {
  const paragraphs = read("/usr/share/doc/emscripten/copyright").split("\n\n");
  const starting = (start: RegExp) => paragraphs.find((paragraph) => start.test(paragraph));
  const parts = [starting(/^Files:\s+\*\n/), starting(/^License: Expat\n/)];
  if (!parts.every(Boolean)) throw new Error("Emscripten's licence is not where its copyright file used to have it.");
  return parts.join("\n\n");
}

/** `libraries` is a folder with a text for each C library. A worker is bundled apart, so it needs `noting` too. */
export function licences(libraries: string): { noting: Plugin; writing: Plugin } {
  const packages = new Set<string>();
  const all = (): Licence[] => [
    { name: "Hetman", text: read(ROOT, "LICENSE") },
    { name: "Sources and relinking", text: read(ROOT, "package/relinking.txt") },
    ...readdirSync(libraries).map((file) => ({ name: parse(file).name, text: read(libraries, file) })),
    { name: "Random123", text: read("/usr/share/doc/librandom123-dev/copyright") },
    { name: "Emscripten", text: emscriptenLicence() },
    { name: "musl", text: read("/usr/share/emscripten/system/lib/libc/musl/COPYRIGHT") },
    ...[...packages].sort().map(packageLicence),
  ];
  return {
    noting: {
      name: "licences-noting",
      moduleParsed({ id }) {
        const folder = /\/.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0];
        if (folder) packages.add(folder);
      },
    },
    writing: {
      name: "licences-writing",
      transformIndexHtml: () => [
        {
          tag: "script",
          attrs: { type: "application/json", id: "licences" },
          children: JSON.stringify(all()).replaceAll("<", "\\u003c"),
          injectTo: "body",
        },
      ],
    },
  };
}
