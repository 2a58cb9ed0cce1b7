/** What every part of the editor works on. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Ruleset } from "../api/drafts";
import type { Ground, Point } from "../api/scene";
import { t } from "../language/text";
import type { PricedArmy } from "../prices/army";
import { asList, asText, type Facts } from "../referee/facts";
import type { Verdict } from "./check";
import { factsAt, freeName, listAt, type Path, SIDES, unitsOf, valueAt, withValue } from "./draft";
import { changeDraft } from "./history";
import { withKindWrittenOut } from "./kinds";

/** A plan that waits for its goal to be tapped on the map. */
export interface Aim {
  path: Path;
  send(to: Point): void;
}

export interface Bench {
  draft: Facts;
  ruleset: Ruleset;
  verdict: Verdict;
  /** Of each side, where the rules have them. */
  prices: (PricedArmy | undefined)[];
  /** Null where there is no map. */
  ground: Ground | null;
  /** A unit, an area, a kind of terrain or an objective. */
  selected?: Path;
  select(path: Path | undefined): void;
  aiming?: Aim;
  aim(aim: Aim | undefined): void;
  warn(text: string): void;
}

export const BenchContext = createContext<Bench | null>(null);

export function useBench(): Bench {
  return useContext(BenchContext) as Bench;
}

/** Puts it at the end of a list, and selects it. */
export function addItem({ draft, select }: Bench, list: Path, item: Facts) {
  const path = [...list, asList(valueAt(draft, list)).length];
  changeDraft((old) => withValue(old, path, item));
  select(path);
}

export function removeItem({ draft, select, warn }: Bench, path: Path) {
  const freed = (old: Facts) => (path[0] === "terrain_kinds" ? withKindWrittenOut(old, path) : old);
  const left = changeDraft((old) => withValue(freed(old), path, undefined));
  if (["victory", "clashes"].some((list) => asList(left[list]).length < asList(draft[list]).length)) {
    const name = asText(factsAt(draft, path).name);
    warn(t("The victory conditions or clashes that needed {name} have gone too. Undo brings all back.", { name }));
  }
  select(undefined);
}

/** The copy has a name of its own, and `changes`. */
export function copyItem(bench: Bench, path: Path, changes: (item: Facts) => Facts) {
  const list = path.slice(0, -1);
  const item = changes(factsAt(bench.draft, path));
  const others = path[0] === "sides" ? SIDES.flatMap((side) => unitsOf(bench.draft, side)) : listAt(bench.draft, list);
  const name = asText(item.name) && freeName(asText(item.name), others);
  addItem(bench, list, name ? { ...item, name } : item);
}
