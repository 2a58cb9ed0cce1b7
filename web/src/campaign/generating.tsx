/** A war's battle, as it is generated. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { type BattleRequest, type NewBattle, startBattleJob } from "../api/generate";
import { useAttempt } from "../components/attempt";
import { Refusal } from "../components/Revealed";
import { t } from "../language/text";
import { JobProgress } from "../odds/JobProgress";
import { stopJob, usePolled } from "../odds/job";

/** The job is stopped when the screen is left, or when `subject` changes and so makes its battle useless. */
export function useBattleJob(subject: string, onMade: (made: NewBattle, warnings: string[]) => void) {
  const [begun, setBegun] = useState<{ subject: string; token: string }>();
  const token = begun?.subject === subject ? begun.token : undefined;
  const { job, failure: unheard } = usePolled<NewBattle>(token);
  const { attempt, isBusy, failure } = useAttempt();
  useEffect(() => {
    if (!begun) return;
    if (!token) return setBegun(undefined);
    return () => stopJob(token);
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
    job,
    fault,
    isRunning,
    isUnderWay: isRunning || isBusy,
  };
}

export function BattleProgress({ job, isRunning, fault, cancel }: ReturnType<typeof useBattleJob>) {
  if (!isRunning) return <Refusal of={fault} />;
  return (
    <JobProgress job={job} doing={t("Hetman is choosing the ground, and measuring the odds.")} onCancel={cancel} />
  );
}
