/** A war's battle, as it is generated. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { send } from "../api/client";
import { type BattleRequest, type NewBattle, startBattleJob } from "../api/generate";
import { useAttempt } from "../components/attempt";
import { Button, Problem } from "../components/controls";
import { useLasting } from "../components/lasting";
import { Revealed } from "../components/Revealed";
import { t } from "../language/text";
import { usePolled } from "../odds/job";

/** The job is stopped when the screen is left, or when `subject` changes and so makes its battle useless. */
export function useBattleJob(subject: string, onMade: (made: NewBattle, warnings: string[]) => void) {
  const [begun, setBegun] = useState<{ subject: string; token: string }>();
  const token = begun?.subject === subject ? begun.token : undefined;
  const { job, failure: unheard } = usePolled<NewBattle>(token);
  const { attempt, isBusy, failure } = useAttempt();
  useEffect(() => {
    if (!begun) return;
    if (!token) return setBegun(undefined);
    return () => void send("DELETE", `jobs/${token}`).catch(() => {});
  }, [begun, token]);
  useEffect(() => {
    if (job?.state !== "done" || !job.result) return;
    onMade(job.result, job.warnings ?? []);
    setBegun(undefined);
  }, [job]);
  const start = (request: () => BattleRequest | Promise<BattleRequest>) =>
    attempt(async () => setBegun({ subject, token: (await startBattleJob(await request())).job }));
  const broken = useMemo(() => (job?.error ? new Error(job.error) : undefined), [job?.error]);
  const fault = broken ?? unheard ?? failure;
  const isRunning = Boolean(token) && !fault && job?.state !== "stopped";
  return {
    start,
    cancel: () => setBegun(undefined),
    done: job?.done,
    fault,
    isRunning,
    isUnderWay: isRunning || isBusy,
  };
}

export function JobProgress({ job: { isRunning, done, fault, cancel } }: { job: ReturnType<typeof useBattleJob> }) {
  // Cancel may appear under the finger that asked for the battle.
  const isArmed = useLasting(isRunning);
  if (fault)
    return (
      <Revealed cause={fault}>
        <Problem>{fault.message}</Problem>
      </Revealed>
    );
  if (!isRunning) return null;
  return (
    <div class="war-progress">
      <p role="status">{t("Hetman is choosing the ground, and measuring the odds.")}</p>
      <progress aria-label={t("Progress")} value={done ?? 0} />
      <Button disabled={!isArmed} onClick={cancel}>
        {t("Cancel")}
      </Button>
    </div>
  );
}
