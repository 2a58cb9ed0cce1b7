/** What every part of the editor works on. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Ruleset } from "../api/drafts";
import type { Ground } from "../api/scene";
import { asList, asText, type Facts } from "../referee/facts";
import type { Verdict } from "./check";
import { factsAt, freeName, listAt, type Path, valueAt, withValue } from "./draft";
import { changeDraft } from "./history";

export interface Bench {
  draft: Facts;
  ruleset: Ruleset;
  verdict: Verdict;
  /** Null where there is no map. */
  ground: Ground | null;
  /** A unit, an area or an objective. */
  selected?: Path;
  select(path: Path | undefined): void;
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

export function removeItem({ select }: Bench, path: Path) {
  changeDraft((old) => withValue(old, path, undefined));
  select(undefined);
}

/** The copy has a name of its own, and `changes`. */
export function copyItem(bench: Bench, path: Path, changes: (item: Facts) => Facts) {
  const list = path.slice(0, -1);
  const item = changes(factsAt(bench.draft, path));
  const name = asText(item.name) && freeName(asText(item.name), listAt(bench.draft, list));
  addItem(bench, list, name ? { ...item, name } : item);
}
