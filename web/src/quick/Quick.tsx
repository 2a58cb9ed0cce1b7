/** Quick battle: the form at `#quick`, and at `#quick/ID` one battle, as it is made and once it has been. */
import { useEffect, useState } from "preact/hooks";
import type { NewBattle } from "../api/generate";
import type { ScreenProps } from "../app/routes";
import { useAttempt } from "../components/attempt";
import { Heading, Problem } from "../components/controls";
import { t } from "../language/text";
import { JobProgress } from "../odds/JobProgress";
import { usePolled } from "../odds/job";
import { WithServices } from "../referee/WithServices";
import { BattleSheet } from "./BattleSheet";
import { cancelBattle, isMade, type KeptBattle, keepBattle, keptBattle, startJob } from "./battles";
import { WishesForm } from "./WishesForm";
import "./quick.css";

function ToTheForm() {
  return (
    <a class="button" href="#quick">
      {t("Change the choices")}
    </a>
  );
}

function Making({ battle, onChange }: { battle: KeptBattle; onChange(changes: Partial<KeptBattle>): void }) {
  const { job, failure: unheard, isLost } = usePolled<NewBattle>(battle.job);
  const restart = useAttempt();
  useEffect(() => {
    if (isLost) restart.attempt(async () => onChange(await startJob(battle.request)));
  }, [isLost]);
  useEffect(() => {
    if (job?.state === "done") onChange({ made: job.result, warnings: job.warnings });
  }, [job]);

  const fault = job?.error ?? restart.failure?.message;
  if (fault)
    return (
      <section class="panel quick-progress">
        <h2>{t("No battle was made")}</h2>
        <Problem>{fault}</Problem>
        <ToTheForm />
      </section>
    );
  return (
    <section class="panel quick-progress" aria-label={t("Progress")}>
      <h2>{t("Making your battle")}</h2>
      <JobProgress
        job={job}
        doing={t("Hetman fights it, adjusts it and fights it again, to bring the odds to where you want them.")}
        onCancel={() => cancelBattle(battle)}
      />
      {unheard && !isLost && <Problem>{unheard.message}</Problem>}
    </section>
  );
}

function OneBattle({ id }: { id: string }) {
  const [battle, setBattle] = useState(() => keptBattle(id));
  /** One that was cancelled meanwhile stays forgotten. */
  const change = (changes: Partial<KeptBattle>) => {
    const changed = { ...(battle as KeptBattle), ...changes };
    if (keptBattle(id)) keepBattle(changed);
    setBattle(changed);
  };
  if (battle && isMade(battle)) return <BattleSheet battle={battle} onSeat={(seat) => change({ seat })} />;
  if (battle) return <Making key={battle.job} battle={battle} onChange={change} />;
  return (
    <>
      <Heading title={t("Quick battle")} back="#" />
      <section class="panel quick-progress">
        <p>{t("This browser does not have that battle. It keeps only its own latest ones.")}</p>
        <ToTheForm />
      </section>
    </>
  );
}

export function Quick({ rest }: ScreenProps) {
  if (rest) return <OneBattle key={rest} id={rest} />;
  return (
    <WithServices>
      <WishesForm />
    </WithServices>
  );
}
