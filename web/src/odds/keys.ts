/** The keys of a scenario that the form can set or vary, each under its dotted name. */
import type { Ruleset } from "../api/drafts";
import type { Setting } from "../api/scene";
import { words } from "../components/format";
import type { Catalogue, Key } from "../referee/catalogue";
import { asList, asText, type Facts } from "../referee/facts";

/** By dotted name. */
export type HouseRules = Facts;

const NEVER_SINGLE = ["list", "table", "point", "set"];

export function flattened(keys: Key[], prefix = ""): Key[] {
  return keys.flatMap((key) => {
    if (key.type === "record") return flattened(key.keys ?? [], `${prefix}${key.name}.`);
    return NEVER_SINGLE.includes(key.type) ? [] : [{ ...key, name: prefix + key.name }];
  });
}

export function keyLabel(name: string): string {
  return name.split(".").map(words).join(" › ");
}

export interface Book {
  book: string;
  keys: Key[];
}

/** With a setting, kinds of terrain that its field lacks are left out. */
export function houseRuleKeys(catalogue: Catalogue, { rulebooks }: Ruleset, setting?: Setting): Book[] {
  const applies = ({ name }: Key) =>
    !setting ||
    !name.startsWith("terrain.") ||
    setting.ground?.terrain.some(({ kind }) => name.startsWith(`terrain.${kind}.`));
  return rulebooks.map((book) => ({
    book,
    keys: flattened(catalogue.rulebooks.find(({ name }) => name === book)?.settings ?? []).filter(applies),
  }));
}

export function assignments(rules: HouseRules): string[] {
  return Object.entries(rules)
    .filter(([, value]) => value !== "")
    .map(([name, value]) => `${name}=${asList(value).map(asText).join(",") || "none"}`);
}
