/** What a quick start has been told, and the scenario that it comes to. */
import * as v from "valibot";
import type { SavedGame } from "../api/home";
import type { Key, Table } from "../referee/catalogue";
import { asText, type Facts } from "../referee/facts";
import { type Army, facts, type Saved } from "../store/saved";
import { jot, recall } from "../store/storage";
import { nameOf } from "./shared";
import type { TableTab } from "./tableTabs";

const list = v.object({
  name: v.string(),
  /** The names of its units, as they were typed. */
  text: v.string(),
  /** The units of which more is known than a name. */
  known: v.array(facts),
});

const muster = v.object({
  /** Those of an army that it has taken. */
  rules: v.optional(v.string()),
  lists: v.array(list),
  options: facts,
  faceDown: v.boolean(),
});

export type UnitList = v.InferOutput<typeof list>;
export type Muster = v.InferOutput<typeof muster>;

const keyOf = (tab: TableTab) => `hetman.muster.${tab.path}`;

/** It outlasts the game that it starts, so that the same army is one tap from the next. */
export function recallMuster(tab: TableTab): Muster {
  const kept = v.safeParse(muster, recall(keyOf(tab)));
  if (kept.success && kept.output.lists.length === tab.lists.length) return kept.output;
  return { lists: tab.lists.map(() => ({ name: "", text: "", known: [] })), options: {}, faceDown: false };
}

export const keepMuster = (tab: TableTab, kept: Muster) => jot(keyOf(tab), kept);

export function tableOf({ tables }: TableTab, { rules }: Muster): Table {
  return tables.find((table) => table.rules === rules) ?? tables[0];
}

/** What lies between two commas, unless they are in brackets. */
const ITEM = /(?:\([^()]*\)|[^,;\t，、；])+/g;
/** "1.", "(2)", "3 -" or a bullet, but not the figures of "7.5 cm Guns" or "20 Spearmen". */
const MARKER = /^(?:[-–—•·]|\*(?!.*\*)|\(?\d+[.):](?!\d)|\d+\s+[-–—]\s)/;

/** A line is cut into items, which lose their bullets or numbers, unless all of it is a name that is known. */
export function unitsIn({ text, known }: UnitList): Facts[] {
  const named = (name: string) => known.find((unit) => unit.name === name);
  const cut = (line: string) =>
    (line.replaceAll("\u200b", "").match(ITEM) ?? []).map((item) => item.trim().replace(MARKER, "").trim());
  return text
    .split(/[\r\n]/)
    .flatMap((line) => (named(line.trim()) ? [line.trim()] : cut(line)))
    .filter(Boolean)
    .map((name) => named(name) ?? { name });
}

function numbered(stem: string, others: { name?: unknown }[]): string {
  let name = stem;
  for (let number = 2; others.some((other) => other.name === name); number++) name = `${stem} ${number}`;
  return name;
}

/** Namesakes are numbered, since a unit's facts go by its name. */
export function withUnits(old: UnitList, units: Facts[]): UnitList {
  const known: Facts[] = [];
  for (const unit of units) {
    const stem = nameOf({ facts: unit }).replace(/\s+/g, " ").trim();
    known.push({ ...unit, name: numbered(stem, known) });
  }
  return { ...old, known, text: known.map(({ name }) => asText(name)).join("\n") };
}

export function withArmy(old: UnitList, army: Army): UnitList {
  return withUnits({ ...old, name: old.name || army.name }, [...unitsIn(old), ...army.units.map(({ facts }) => facts)]);
}

export function among(keys: Key[], given: Facts): Facts {
  return Object.fromEntries(Object.entries(given).filter(([name]) => keys.some((key) => key.name === name)));
}

/** A unit that is only a name is a plain one. What only a question takes is left out. */
export function unitFor(table: Table, unit: Facts): Facts {
  return Object.keys(unit).length > 1 ? among([...table.unit, ...table.role], unit) : { ...unit, ...table.plain_unit };
}

/** The cards command a list against a player whose own army goes unlisted. */
export function scenarioFor(tab: TableTab, given: Muster, houseRules: Saved["houseRules"], games: SavedGame[]): Facts {
  const table = tableOf(tab, given);
  const listed = given.lists.flatMap((each, index): Facts[] => {
    const units = unitsIn(each).map((unit) => unitFor(table, unit));
    const name = each.name.trim() || (tab.lists[index]?.side ?? "");
    return units.length > 0 ? [{ name, ...among(table.side, given.options), units }] : [];
  });
  const taken = listed[0]?.name === tab.unlisted;
  const unlisted = { name: taken ? `${tab.unlisted} 2` : tab.unlisted, units: "none" };
  const names = given.lists.map(({ name }) => name.trim()).filter(Boolean);
  return {
    name: (names.length === 1 && names[0]) || numbered(tab.title, games),
    rules: table.rules,
    field: "none",
    turns: table.most_turns,
    first_turn: listed[0]?.name ?? "",
    ...(!table.deals && { free_play: true }),
    ...among(table.setting, given.options),
    house_rules: Object.assign({}, ...table.rulebooks.map((book) => houseRules[book])),
    sides: table.deals ? [unlisted, ...listed] : [...listed, unlisted].slice(0, 2),
  };
}
