/** What the server makes of the draft, a moment after each change. */
import { useMemo, useRef } from "preact/hooks";
import type { DraftCheck, DraftProblem, Ruleset } from "../api/drafts";
import type { SideIndex } from "../api/scene";
import { useAnswer } from "../api/useAnswer";
import { usePaused } from "../api/usePaused";
import { t } from "../language/text";
import { type PricedArmy, usePricedArmy } from "../prices/army";
import { asText, type Facts } from "../referee/facts";
import { factsAt, SIDES, scenarioOf, sideName, unitsOf } from "./draft";

export interface Verdict extends Omit<DraftCheck, "text" | "drops_comments"> {
  /** False while it is of an earlier draft. */
  current: boolean;
}

/** What the armies lack, in the editor's terms rather than a file's. */
export function missingArmies(draft: Facts): DraftProblem[] {
  return SIDES.flatMap((side) => {
    const values = { side: sideName(draft, side), file: asText(factsAt(draft, ["sides", side]).army) };
    const lack = (text: string) => [{ text, at: ["sides", side], fatal: true }];
    if (values.file)
      return lack(t("The army of {side} is in {file}. Drop that file on the side in the editor.", values));
    return unitsOf(draft, side).length ? [] : lack(t("{side} needs at least one unit.", values));
  });
}

function problemsOf(draft: Facts, found: DraftProblem[]): DraftProblem[] {
  const missing = missingArmies(draft);
  const isSaid = ({ at }: DraftProblem) =>
    at[0] === "sides" && (at[2] ?? "army") === "army" && missing.some((lack) => lack.at[1] === at[1]);
  return [...found.filter((problem) => !isSaid(problem)), ...missing];
}

/** The last sketch stands while a unit cannot be read, so that the map does not blink as a number is typed. */
export function useVerdict(draft: Facts): Verdict {
  const paused = usePaused(draft);
  const scenario = useMemo(() => scenarioOf(paused), [paused]);
  const { reply, failure, current } = useAnswer<DraftCheck>("drafts/check", scenario);
  const sketch = useRef<DraftCheck["sketch"]>();
  sketch.current = reply?.sketch ?? sketch.current;
  return {
    problems: problemsOf(draft, failure ? [{ text: failure.message, at: [], fatal: true }] : (reply?.problems ?? [])),
    sketch: sketch.current,
    points: reply?.points,
    current: current && paused === draft,
  };
}

/** Where a unit stands has no bearing on its price, and changes all the while that it is dragged. */
export function usePricedSide(draft: Facts, ruleset: Ruleset, side: SideIndex): PricedArmy | undefined {
  const units = unitsOf(draft, side).map(({ at: _, facing: __, ...unit }) => scenarioOf(unit));
  return usePricedArmy(ruleset.name, scenarioOf(factsAt(draft, ["house_rules"])), units);
}
