/** What the referee's screens remember, and the reading of what 0.2.0 remembered and exported. */
import * as v from "valibot";
import { t } from "../language/text";
import { type Facts, isFacts } from "../referee/facts";
import { merged } from "./merge";

const FORMAT = "hetman-pocket";
const VERSION = 2;
const MAX_DEPTH = 12;
export const MAX_FILE_BYTES = 2 ** 20;

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

export const facts = v.custom<Facts>(
  (value) => isFacts(value) && isShallow(value, MAX_DEPTH),
  () => t("Expected keys and values, nested at most {limit} deep", { limit: MAX_DEPTH }),
);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

function identified<Item extends v.GenericSchema<unknown, { id: number }>>(item: Item) {
  return v.pipe(
    v.array(item),
    v.check(
      (items) => new Set(items.map(({ id }) => id)).size === items.length,
      () => t("Two items have the same id"),
    ),
  );
}

const unit = v.strictObject({ id: count, facts });
const army = v.strictObject({
  id: count,
  name: v.string(),
  rules: v.string(),
  units: identified(unit),
  /** As in an army file, for one that was built from a list. */
  list: v.optional(v.union([v.string(), facts])),
  points_limit: v.optional(count),
  traits: v.optional(facts),
});
/** An army list of the user's own. `text` is its file. */
const ownList = v.strictObject({ id: count, name: v.string(), rules: v.string(), about: v.string(), text: v.string() });

const ofEveryVersion = v.object({
  armies: identified(army),
  houseRules: v.record(v.string(), facts),
  questions: v.record(v.string(), facts),
});

const saved = v.strictObject({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  ...ofEveryVersion.entries,
  lists: v.optional(identified(ownList), []),
  /** The fingerprints of all that has come from what 0.2.0 left in this browser, so that nothing comes twice. */
  inherited: v.record(v.string(), v.literal(true)),
  /** Drawn at random, to tell a guest's old games from another's that are just like them. */
  salt: v.optional(v.string()),
});

export type Saved = v.InferOutput<typeof saved>;
export type Army = v.InferOutput<typeof army>;
export type OwnList = v.InferOutput<typeof ownList>;

export const NOTHING_SAVED: Saved = {
  format: FORMAT,
  version: VERSION,
  armies: [],
  houseRules: {},
  questions: {},
  lists: [],
  inherited: {},
};

/** More than the largest export has. Parsed JSON can take many times the room of its text. */
const MOST_VALUES = 2000000;

function valuesIn(text: string): number {
  let count = 0;
  for (let at = 0, inString = false; at < text.length; at++) {
    const sign = text.charAt(at);
    if (sign === '"') inString = !inString;
    else if (sign === "\\") at++;
    else if (!inString && "{[,:".includes(sign)) count++;
  }
  return count;
}

/** These throw an Error whose message is for the user. */
export function parseJson(text: string): unknown {
  if (valuesIn(text) > MOST_VALUES)
    throw new Error(t("It has more than {limit} keys and values, which is the limit.", { limit: MOST_VALUES }));
  try {
    return JSON.parse(text);
  } catch (failure) {
    throw new Error(t("It is not valid JSON. {reason}.", { reason: (failure as Error).message }));
  }
}

export function refuseNewer(found: unknown, known: number) {
  if (typeof found === "number" && found > known)
    throw new Error(
      t("It is version {found}, from a newer Hetman. This page reads version {known}.", { found, known }),
    );
}

export function checked<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(
    t("There is a fault at '{path}'. {reason}.", {
      path: v.getDotPath(issue) ?? t("the top"),
      reason: issue.message.slice(0, 200),
    }),
  );
}

export interface Kept {
  saved: Saved;
  /** Version 1 held games too. They are for the route `games/inherit` to read. */
  oldGames?: Facts;
}

export function readKept(text: string): Kept {
  const file = parseJson(text);
  if (!isFacts(file) || file.format !== FORMAT) throw new Error(t("It was not exported from this page."));
  refuseNewer(file.version, VERSION);
  if (file.version !== 1) return { saved: checked(saved, file) };
  const { armies: _armies, questions: _questions, ...oldGames } = file;
  return { saved: { ...NOTHING_SAVED, ...checked(ofEveryVersion, file) }, oldGames };
}

export function nextId(items: { id: number }[]): number {
  return items.reduce((highest, { id }) => Math.max(highest, id), 0) + 1;
}

/** For a unit: another tab may add one while its form is open. */
export function unusedId(items: { id: number }[]): number {
  return Math.max(nextId(items), Date.now());
}

/** An item as a form has edited it, with whatever else has been done to it since the form was opened. */
export function withEdited<Item extends { id: number }>(items: Item[], opened: Item, edited: Item): Item[] {
  return withItem(items, merged(opened, edited, items.find(({ id }) => id === opened.id) ?? opened));
}

/** Puts an item in place of the one with its id, or at the end. */
export function withItem<Item extends { id: number }>(items: Item[], item: Item): Item[] {
  return items.some(({ id }) => id === item.id)
    ? items.map((old) => (old.id === item.id ? item : old))
    : [...items, item];
}

export function withoutItem<Item extends { id: number }>(items: Item[], id: number): Item[] {
  return items.filter((item) => item.id !== id);
}
