/** Saved armies from and to army files, in the JSON that `hetman import --json` writes. */
import * as v from "valibot";
import { folded } from "../editor/draft";
import { t } from "../language/text";
import { type Catalogue, rulebooksWithUnits, type UnitForm, unitForm } from "../referee/catalogue";
import { asFacts, asText, type Facts, withFact } from "../referee/facts";
import { askReferee, isRefusal, type Refusal } from "../referee/referee";
import { type Army, checked, facts, parseJson, type Saved } from "./saved";

const MAX_UNITS = 500;

const armyFile = v.strictObject({
  name: v.optional(v.string(), () => t("Army")),
  rules: v.optional(v.string()),
  points: v.optional(v.number()),
  warnings: v.optional(v.array(v.unknown()), []),
  ledger: v.optional(v.unknown()),
  traits: v.optional(facts),
  list: v.optional(v.union([v.string(), facts])),
  points_limit: v.optional(v.number()),
  units: v.pipe(
    v.array(facts),
    v.minLength(1, () => t("It has no units")),
    v.maxLength(MAX_UNITS, () => t("The limit is {limit}", { limit: MAX_UNITS })),
  ),
});

/** What is wrong with a unit's own keys, found by asking a question about it. */
export async function unitFault(form: UnitForm, unit: Facts): Promise<Refusal | undefined> {
  const reply = await askReferee({ ask: form.question.name, facts: { [form.key.name]: unit } });
  if (isRefusal(reply) && reply.unheard) return reply;
  if (!isRefusal(reply) || reply.at?.[0] !== form.key.name) return undefined;
  const at = reply.at.slice(1);
  return { error: reply.error.replace(reply.at.join("."), at.join(".") || form.key.name), at };
}

function knownKeys(form: UnitForm | undefined, units: Facts[]): number {
  return units.flatMap(Object.keys).filter((name) => form?.key.keys?.some((key) => key.name === name)).length;
}

/** Whether this is already what `hetman import --json` writes. A roster may be JSON too, but lists no units. */
export function isImported(text: string): boolean {
  try {
    return Array.isArray((parseJson(text) as { units?: unknown }).units);
  } catch {
    return false;
  }
}

/** A file that names no rules is for those that know most of its keys. Throws an Error for the user. */
export async function readArmy(text: string, catalogue: Catalogue) {
  const file = checked(armyFile, parseJson(text));
  const fit = (rules: string) => knownKeys(unitForm(catalogue, rules), file.units);
  const rules = file.rules ?? rulebooksWithUnits(catalogue).sort((one, other) => fit(other) - fit(one))[0] ?? "";
  const form = unitForm(catalogue, rules);
  if (!form) throw new Error(t("This page keeps no armies for the rules '{rules}'.", { rules }));
  // No question takes a unit's place in a company.
  const leftOut = catalogue.membership
    .map(({ name }) => name)
    .filter((name) => file.units.some((unit) => name in unit));
  const units = file.units.map((unit) => leftOut.reduce((rest, name) => withFact(rest, name, undefined), unit));
  for (const [index, unit] of units.entries()) {
    const fault = await unitFault(form, unit);
    if (fault) throw new Error(`${asText(unit.name) || t("Unit {number}", { number: index + 1 })}: ${fault.error}`);
  }
  return { ...file, rules, units, leftOut };
}

/** It carries those of the house's traits that its units name. */
export function armyFileText({ id: _, rules, units: kept, ...army }: Army, { houseRules }: Saved): string {
  const units = kept.map((unit) => unit.facts);
  const words = folded(JSON.stringify(units));
  const used = Object.entries(asFacts(houseRules[rules]?.traits)).filter(([name]) => words.includes(folded(name)));
  const traits = { ...Object.fromEntries(used), ...army.traits };
  return JSON.stringify({ ...army, traits: Object.keys(traits).length > 0 ? traits : undefined, units });
}
