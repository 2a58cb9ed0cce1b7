/** What the server makes of the draft, a moment after each change. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { DraftCheck, DraftProblem } from "../api/drafts";
import { useAnswer } from "../api/useAnswer";
import { t } from "../language/text";
import { asText, type Facts } from "../referee/facts";
import { factsAt, SIDES, scenarioOf, sideName, unitsOf } from "./draft";

const PAUSE_MS = 120;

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
  const [paused, setPaused] = useState(draft);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(draft), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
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
