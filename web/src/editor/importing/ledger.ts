/** What imports could not carry over. A unit has its share in its notes, so that it follows a rename, a copy or a removal. */
import type { ImportedArmy, LedgerItem } from "../../api/armies";
import { asFacts, asList, asText, type Facts, withFact } from "../../referee/facts";
import { factsAt, folded, notesOf, SIDES, unitNames, unitsOf, withMap, withNote, withValue } from "../draft";

/** `trait` is what the user has picked for it. */
type Entry = LedgerItem & { trait?: string };

/** One rule or item, for all the units that have it. */
export interface Shortfall extends Entry {
  units: string[];
  /** Why any of them lost it, where that is known. */
  reasons: string[];
}

export type ImportReport = { file: string; added: number; warnings: string[] };

const TAKES_A_TRAIT = ["rule", "equipment", "magic_item", "option"];

export const takesTrait = ({ fate, sort }: LedgerItem) => fate === "lost" && TAKES_A_TRAIT.includes(sort);

/** A pick no longer stands once its trait has been taken off the unit. */
function entriesOf(unit: Facts): Entry[] {
  const entries = asList(notesOf(unit).ledger) as Entry[];
  return entries.map(({ trait, ...item }) =>
    trait && asList(unit.traits).includes(trait) ? { ...item, trait } : item,
  );
}

export const reportsOf = (draft: Facts, side: number) =>
  asList(notesOf(factsAt(draft, ["sides", side])).imports) as ImportReport[];

export function withReports(draft: Facts, side: number, reports: ImportReport[]): Facts {
  const path = ["sides", side];
  return withValue(draft, path, withNote(factsAt(draft, path), "imports", reports.length > 0 ? reports : undefined));
}

/** Where the side named an `army` file, this is it, and its units come first as they would have. */
export function withArmy(draft: Facts, side: number, army: Omit<ImportedArmy, "warnings">): Facts {
  const { units, traits, ledger, list } = army;
  const noted = units.map((unit, index) => {
    const items = ledger?.[index]?.items.filter(({ fate }) => fate !== "used") ?? [];
    return withNote(unit, "ledger", items.length > 0 ? items : undefined);
  });
  const own = unitsOf(draft, side);
  const all = factsAt(draft, ["sides", side]).army ? [...noted, ...own] : [...own, ...noted];
  const filled = withValue(withValue(draft, ["sides", side, "army"], undefined), ["sides", side, "units"], all);
  const listed = list ? withValue(filled, ["sides", side, "list"], list) : filled;
  const known = factsAt(draft, ["house_rules", "traits"]);
  return traits ? withMap(listed, ["house_rules", "traits"], { ...known, ...traits, ...known }) : listed;
}

/** Those that can take a trait come first, and then those of the most units. */
export function shortfallsOf(draft: Facts, side: number): Shortfall[] {
  const names = unitNames(draft, side);
  const all = new Map<string, Shortfall>();
  for (const [index, unit] of unitsOf(draft, side).entries())
    for (const entry of entriesOf(unit)) {
      const isLost = entry.fate === "lost";
      const key = JSON.stringify([entry.fate, takesTrait(entry), folded(entry.name), isLost ? entry.trait : entry.as]);
      const { units = [], reasons = [] } = all.get(key) ?? {};
      const why = isLost && entry.as && !reasons.includes(entry.as) ? [entry.as] : [];
      all.set(key, { ...entry, units: [...units, `${names[index]}`], reasons: [...reasons, ...why] });
    }
  return [...all.values()].sort(
    (one, other) => Number(takesTrait(other)) - Number(takesTrait(one)) || other.units.length - one.units.length,
  );
}

/** The notes say which traits only a pick has `given`, so that changing it never takes one that the unit had anyway. */
function picked(unit: Facts, rule: string, trait: string): Facts {
  const isRule = (entry: Entry) => takesTrait(entry) && folded(entry.name) === folded(rule);
  if (!entriesOf(unit).some(isRule)) return unit;
  const entries = entriesOf(unit).map((entry) =>
    isRule(entry) ? withFact(entry, "trait", trait || undefined) : entry,
  );
  const own = asList(unit.traits).filter((name) => !asList(notesOf(unit).given).includes(name));
  const given = [...new Set(entries.map((entry) => asText(asFacts(entry).trait)))].filter(
    (name) => name && !own.includes(name),
  );
  const traits = [...own, ...given];
  return withNote(
    withNote(withFact(unit, "traits", traits.length > 0 ? traits : undefined), "ledger", entries),
    "given",
    given,
  );
}

/** Gives the trait to every unit that lost the rule, in place of any earlier pick. With "" it takes that pick back. */
export function withPick(draft: Facts, rule: string, trait: string): Facts {
  const sides = SIDES.map((side) => {
    const units = unitsOf(draft, side).map((unit) => picked(unit, rule, trait));
    return { ...factsAt(draft, ["sides", side]), ...(units.length > 0 && { units }) };
  });
  return { ...draft, sides };
}
