/** The tables from which every form is built. src/render/catalogue.c writes them. */
import type { Facts, Value } from "./facts";

export interface Key {
  name: string;
  /** For a key of the page's own, or one whose name has two senses. */
  label?: string;
  type: "integer" | "number" | "roll" | "flag" | "choice" | "set" | "text" | "point" | "record" | "list" | "table";
  help: string;
  takes: string;
  required: boolean;
  min?: number;
  max?: number;
  default?: Value;
  choices?: string[];
  keys?: Key[];
  item?: Key;
  takes_card?: boolean;
  takes_dice?: boolean;
  takes_others?: boolean;
  optional?: boolean;
}

export interface Question {
  name: string;
  help: string;
  rulebook: string;
  facts: Key[];
  outcomes: string[];
  example: Facts;
}

export interface Rule {
  rule: string;
  title: string;
  source: string | null;
  ruling: string | null;
}

export interface Rulebook {
  name: string;
  title: string;
  credit: string;
  settings: Key[];
  /** It then has one more house rule, `prices`, which is fitted and not typed. */
  has_prices?: boolean;
  rules: Rule[];
  traits: string[];
}

/** What it takes to start a game with no field under some rules, and to change its units. */
export interface Table {
  rules: string;
  /** As a scene's `board_name`. */
  board: string | null;
  /** Whether a computer's units are dealt cards. */
  deals: boolean;
  most_turns: number;
  /** Those whose house rules it takes. */
  rulebooks: string[];
  unit: Key[];
  /** A unit's cards, wing and plan. */
  role: Key[];
  /** The options of a side, and of the whole game. */
  side: Key[];
  setting: Key[];
  /** The keys of a unit that only say how it begins. */
  opening_keys: string[];
  /** All that a unit needs besides a name. */
  plain_unit: Facts;
}

export interface Catalogue {
  version: string;
  questions: Question[];
  rulebooks: Rulebook[];
  /** Each card as it is written, with how it is shown. */
  deck: Record<string, string>;
  tables: Table[];
  circumstances: Key[];
  membership: Key[];
  platoon_roles: string[];
  platoon_statuses: string[];
}

/** A unit's own keys, if they are so few that a form can show them all. */
export function shownFromTheStart({ unit }: Table): string[] {
  const few = 4;
  return unit.length <= few ? unit.map(({ name }) => name) : ["name"];
}

export function findRule(catalogue: Catalogue, number: string | undefined): Rule | undefined {
  return catalogue.rulebooks.flatMap((book) => book.rules).find((rule) => rule.rule === number);
}

/** Whether the facts give this key anything but its default. An imported unit states every key. */
export function departsFromDefault(key: Key, facts: Facts): boolean {
  return Object.hasOwn(facts, key.name) && JSON.stringify(facts[key.name]) !== JSON.stringify(key.default);
}

/** A fact that a unit of an army can fill. */
export function isUnitKey(key: Key): boolean {
  return key.type === "record" && !key.optional && !!key.keys?.some((inner) => inner.name === "name");
}

/** What a ruleset's units are like: the first question that takes one, and the fact that holds it. */
export interface UnitForm {
  question: Question;
  key: Key;
}

export function unitForm(catalogue: Catalogue, rulebook: string): UnitForm | undefined {
  for (const question of catalogue.questions) {
    const key = question.facts.find(isUnitKey);
    if (key && question.rulebook === rulebook) return { question, key };
  }
  return undefined;
}

export function rulebooksWithUnits(catalogue: Catalogue): string[] {
  return catalogue.rulebooks.map((book) => book.name).filter((name) => unitForm(catalogue, name));
}
