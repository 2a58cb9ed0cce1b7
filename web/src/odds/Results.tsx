/** What a finished or cancelled job found. */
import { useState } from "preact/hooks";
import { send } from "../api/client";
import { Button, Problem } from "../components/controls";
import { download } from "../components/download";
import { figure } from "../components/format";
import { Warnings } from "../components/Warnings";
import { t, tn } from "../language/text";
import { ReplayDialog } from "../replay/ReplayDialog";
import { useStore } from "../store/store";
import { conditionsOf, type Job, type Run } from "./job";
import { SimulationResults } from "./SimulationResults";
import { SweepResults } from "./SweepResults";

/** `settings` are those of a sweep's point, as KEY=VALUE. */
export type Watch = (battle: number, settings?: string[]) => void;

function Title({ run, battles, seed, stopped }: { run: Run; battles: number; seed: number; stopped: boolean }) {
  const { warn } = useStore();
  const saveCsv = async () => download(`${run.name}.csv`, await (await send("GET", `jobs/${run.job}/csv`)).blob());
  const values = { battles: figure(battles), seed };
  return (
    <header class="study-title">
      <div role="status">
        <h2>{run.name}</h2>
        <small>
          {stopped
            ? tn(
                "Cancelled after {battles} battle from seed {seed}.",
                "Cancelled after {battles} battles from seed {seed}.",
                battles,
                values,
              )
            : tn("{battles} battle from seed {seed}.", "{battles} battles from seed {seed}.", battles, values)}
        </small>
      </div>
      <Button onClick={() => saveCsv().catch(({ message }) => warn(message))}>{t("Download CSV")}</Button>
    </header>
  );
}

export function Results({ run, job: { result, state, error, warnings = [] } }: { run: Run; job: Job }) {
  const [watched, setWatched] = useState<{ battle: number; settings?: string[] }>();
  if (error) return <Problem>{error}</Problem>;
  if (!result?.battles) return <p class="aside">{t("It was cancelled before any battle was fought.")}</p>;
  const watch: Watch = (battle, settings) => setWatched({ battle, settings });
  return (
    <>
      <Title run={run} battles={result.battles} seed={result.seed} stopped={state === "stopped"} />
      <Warnings warnings={warnings} />
      {"points" in result ? (
        <SweepResults sweep={result} axes={run.plan.axes} sides={run.sides} onWatch={watch} />
      ) : (
        <SimulationResults simulation={result} sides={run.sides} onWatch={watch} />
      )}
      {watched && (
        <ReplayDialog
          battle={{ ...conditionsOf(run.plan), seed: result.seed, ...watched }}
          onClose={() => setWatched(undefined)}
        />
      )}
    </>
  );
}
