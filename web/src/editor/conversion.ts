/** Changes that leave no place for some of a draft. That part is set aside in its notes, and returns if they are changed back. */
import type { Ruleset } from "../api/drafts";
import type { Catalogue, Key } from "../referee/catalogue";
import { asFacts, asList, asText, type Facts, isFacts, type Value, withFact } from "../referee/facts";
import { asNumber, factsAt, listAt, NOTES, notesOf, SIDES, unitsOf, withMap, withNote, withValue } from "./draft";

const orNothing = <Whole extends object>(whole: Whole) => (Object.keys(whole).length > 0 ? whole : undefined);

/** On a real table the players see for themselves who holds an objective. */
export function withMiniatures(draft: Facts): Facts {
  const { field, objectives, victory: _, ...rest } = draft;
  const conditions = (holding: boolean) =>
    orNothing(listAt(draft, ["victory"]).filter(({ hold }) => !!hold === holding));
  const map = withFact({ ...(field && { field }), ...(objectives && { objectives }) }, "victory", conditions(true));
  return withNote(withFact({ ...rest, field: "none" }, "victory", conditions(false)), "map", map);
}

export function withoutMiniatures(draft: Facts): Facts {
  const map = asFacts(notesOf(draft).map);
  const victory = orNothing([...asList(draft.victory), ...asList(map.victory)]);
  return withNote(withFact({ ...withFact(draft, "field", undefined), ...map }, "victory", victory), "map", undefined);
}

/** A character who joins a regiment gives up his place, and has it again when he leaves. */
export function withPlaceForRegiment(unit: Facts, before: Facts): Facts {
  if (!unit.with === !before.with) return unit;
  if (!unit.with) return withNote({ ...unit, ...asFacts(notesOf(unit).place) }, "place", undefined);
  const { at, facing, ...rest } = unit;
  return withNote(rest, "place", orNothing({ ...(at && { at }), ...(facing !== undefined && { facing }) }));
}

type Split<Part> = [kept: Part, lost: Part];

function fits({ type, choices, min = -Infinity, max = Infinity }: Key, value: Value): boolean {
  if (type === "choice") return choices?.includes(asText(value)) ?? true;
  if (type !== "integer" && type !== "number") return true;
  const number = asNumber(value);
  return number === undefined ? typeof value === "string" : number >= min && number <= max;
}

function splitValue(key: Key | undefined, value: Value, traits: string[]): Split<Value | undefined> {
  if (key?.type === "record" && isFacts(value)) {
    const [kept, lost] = split(key.keys ?? [], value, traits);
    return [kept, orNothing(lost)];
  }
  if (key?.type !== "set") return key && fits(key, value) ? [value, undefined] : [undefined, value];
  const takes = (name: Value) => [...(key.choices ?? []), ...(key.takes_others ? traits : [])].includes(asText(name));
  const kept = orNothing(asList(value).filter(takes));
  return [kept, kept ? orNothing(asList(value).filter((name) => !takes(name))) : value];
}

/** What these keys take of the facts, and what they do not. */
function split(keys: Key[], facts: Facts, traits: string[]): Split<Facts> {
  const parts = Object.entries(facts).map(([name, value]) => {
    const key = keys.find((other) => other.name === name);
    return { name, halves: splitValue(key, value, traits) };
  });
  const half = (which: 0 | 1) => parts.reduce<Facts>((all, { name, halves }) => withFact(all, name, halves[which]), {});
  return [half(0), half(1)];
}

function rejoined(kept: Value | undefined, lost: Value): Value {
  if (Array.isArray(kept) && Array.isArray(lost)) return [...new Set([...kept, ...lost])];
  if (!isFacts(kept) || !isFacts(lost)) return lost;
  const returning = Object.entries(lost).map(([name, value]) => [name, rejoined(kept[name], value)]);
  return { ...kept, ...Object.fromEntries(returning) };
}

/** With only what the other rules take, and all that they had when the draft last had them. */
export function withRules(draft: Facts, from: Ruleset, to: Ruleset, catalogue: Catalogue): Facts {
  const books = catalogue.rulebooks.filter(({ name }) => to.rulebooks.includes(name));
  const traits = books.flatMap((book) => book.traits);
  // A house trait alters the checks of one ruleset, and means nothing in another.
  const houseKeys = books.flatMap((book) => book.settings).filter(({ name }) => name !== "traits");

  function converted(part: Facts, keys: Key[]): Facts {
    const { [NOTES]: _, ...facts } = part;
    const [kept, lost] = split(keys, facts, traits);
    const { [to.name]: returning = {}, ...aside } = asFacts(notesOf(part).rules);
    const whole = withFact(asFacts(rejoined(kept, returning)), NOTES, part[NOTES]);
    return withNote(whole, "rules", orNothing(withFact(aside, from.name, orNothing(lost))));
  }

  const sides = SIDES.map((side) => {
    const units = unitsOf(draft, side).map((unit) => converted(unit, to.units));
    return withFact(converted(factsAt(draft, ["sides", side]), to.sides), "units", orNothing(units));
  });
  const heading = to.scenario.filter(({ name }) => name !== "house_rules" && (to.has_field || name !== "field"));
  const house: Key = { ...openKey("house_rules"), type: "record", keys: houseKeys };
  const whole = withValue(converted(draft, [...heading, house, openKey("about")]), ["sides"], sides);
  return withMap({ ...whole, rules: to.name }, ["house_rules"], factsAt(whole, ["house_rules"]));
}

function openKey(name: string): Key {
  return { name, type: "text", help: "", takes: "", required: false };
}
