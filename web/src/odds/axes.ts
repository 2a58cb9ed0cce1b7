/** What a sweep can vary, and over which values. */
import type { Ruleset } from "../api/drafts";
import { words } from "../components/format";
import { t } from "../language/text";
import type { Catalogue, Key } from "../referee/catalogue";
import { asText, type Facts, isFacts, type Value } from "../referee/facts";
import type { Checked } from "../start/source";
import { flattened, houseRuleKeys, keyLabel } from "./keys";

export type Range = { from: string; to: string; step: string };

export interface Axis {
  /** As `hetman sweep --vary` takes it. */
  key: string;
  label: string;
  values: Range | string[];
}

export interface Variable extends Axis {
  name: string;
}

/** A unit, a rulebook or the battle itself. */
export interface Subject {
  group: string;
  name: string;
  /** Of a unit: its models or blocks. */
  size?: number;
  variables: Variable[];
}

/** Of a unit's keys, these say nothing about its worth. */
const NOT_VARIED = ["mustered", "facing", "role", "lost_before_game"];
const STEPS_EACH_WAY = 3;

export function keyText({ key, values }: Axis): string {
  return `${key}=${Array.isArray(values) ? values.join(",") : `${values.from}..${values.to}:${values.step}`}`;
}

export function valueCount({ values }: Axis): number {
  if (Array.isArray(values)) return values.length;
  const steps = Math.abs(Number(values.to) - Number(values.from)) / Number(values.step);
  return Number.isFinite(steps) ? Math.floor(steps + 1e-9) + 1 : 0;
}

function rangeAbout(now: number, { min = 1, max = Number.POSITIVE_INFINITY }: Partial<Key>): Range {
  const step = Math.max(1, Math.round(now / 6));
  const reach = (room: number) => Math.max(0, Math.min(STEPS_EACH_WAY, Math.floor(room / step))) * step;
  const written = (value: number) => String(Number(value.toFixed(3)));
  return { from: written(now - reach(now - min)), to: written(now + reach(max - now)), step: written(step) };
}

function usualValues(now: Value | undefined, key: Partial<Key> = {}): Axis["values"] | undefined {
  if (key.type === "choice") return key.choices;
  if (typeof now === "boolean") return ["false", "true"];
  return typeof now === "number" ? rangeAbout(now, key) : undefined;
}

function leaves(facts: Facts, prefix = ""): [string, Value][] {
  return Object.entries(facts).flatMap(([name, value]): [string, Value][] =>
    isFacts(value) ? leaves(value, `${prefix}${name}.`) : [[prefix + name, value]],
  );
}

function unitVariables(unit: Facts, address: string, keys: Key[]): Variable[] {
  const size = ([name]: [string, Value]) => Number(name === "models" || name === "units");
  return leaves(unit)
    .sort((one, other) => size(other) - size(one))
    .flatMap(([path, now]) => {
      const values = usualValues(
        now,
        keys.find(({ name }) => name === path),
      );
      const name = keyLabel(path);
      const label = `${asText(unit.name)}: ${name}`;
      return values && !NOT_VARIED.includes(path) ? [{ key: `${address}.${path}`, name, label, values }] : [];
    });
}

function unitSubjects({ sides }: Checked, ruleset: Ruleset): Subject[] {
  const keys = flattened(ruleset.units);
  const names = sides.flatMap((side) => [side, ...side.units].map(({ name }) => asText(name).toLowerCase()));
  const isShared = (name: string) => names.indexOf(name.toLowerCase()) !== names.lastIndexOf(name.toLowerCase());
  return sides.flatMap((side) =>
    side.units.map((unit) => {
      const name = asText(unit.name);
      const address = isShared(name) ? `${side.name}/${name}` : name;
      return {
        group: side.name,
        name,
        size: Number(unit.models ?? unit.units ?? 0),
        variables: unitVariables(unit, address, keys),
      };
    }),
  );
}

function scenarioVariable(prefix: string, path: string, values: Axis["values"] | undefined): Variable[] {
  return values ? [{ key: prefix + path, name: keyLabel(path), label: keyLabel(path), values }] : [];
}

export function subjectsOf(checked: Checked, ruleset: Ruleset, catalogue: Catalogue): Subject[] {
  const books = houseRuleKeys(catalogue, ruleset, checked.scene).map(({ book, keys }) => ({
    group: t("House rules"),
    name: words(book),
    variables: keys.flatMap((key) => scenarioVariable("house_rules.", key.name, usualValues(key.default, key))),
  }));
  const turns = scenarioVariable("", "turns", usualValues(checked.scene.turns));
  const battle = { group: t("Scenario"), name: t("The battle"), variables: turns };
  return [...unitSubjects(checked, ruleset), battle, ...books].filter(({ variables }) => variables.length > 0);
}

/** What to offer next. The size of a regiment is worth varying, and that of a lone hero is not. */
export function suggestedAxis(subjects: Subject[], taken: Axis[]): Axis | undefined {
  const isRegiment = ({ size = 0 }: Subject) => size > 1;
  return [...subjects.filter(isRegiment), ...subjects]
    .flatMap(({ variables }) => variables[0] ?? [])
    .find(({ key }) => taken.every((axis) => axis.key !== key));
}
