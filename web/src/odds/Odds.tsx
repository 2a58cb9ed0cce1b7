/** The designer's screen: a plan on one hand, and what came of it on the other. */
import { useRef, useState } from "preact/hooks";
import type { DraftKeys } from "../api/drafts";
import { useAnswer } from "../api/useAnswer";
import type { ScreenProps } from "../app/routes";
import { Button, Heading, Problem } from "../components/controls";
import { percent } from "../components/format";
import { t } from "../language/text";
import { type Checked, linkedSource, type Source, SourcePicker } from "../start/source";
import { isUnderWay, type Job, type Plan, useJob } from "./job";
import { PlanForm } from "./PlanForm";
import { Results } from "./Results";
import "./odds.css";

const USUAL = { battles: "1000", seed: "" };
const FIRST_SOURCE = { example: "river-crossing" };

/** All but the number of battles and the seed belongs to one scenario. */
function planFor(source: Source, { battles, seed } = USUAL): Plan {
  return { source, battles, seed, swap: false, rules: {}, axes: [] };
}

function firstPlan(linked: Source | undefined, last: Plan | undefined): Plan {
  const same = !linked || JSON.stringify(linked) === JSON.stringify(last?.source);
  return last && same ? last : planFor(linked ?? FIRST_SOURCE);
}

function Progress({ job, name, onCancel }: { job: Job; name: string; onCancel(): void }) {
  return (
    <section class="panel job-progress" aria-label={t("Progress")}>
      <h2>{name}</h2>
      <p>
        {job.state === "waiting"
          ? t("Waiting for another simulation to finish.")
          : t("{share} of the battles are fought.", { share: percent(job.done) })}
      </p>
      <progress aria-label={t("Progress")} value={job.done} />
      <small>{t("It carries on if you leave this page. Cancel shows the battles fought so far.")}</small>
      <Button onClick={onCancel}>{t("Cancel")}</Button>
    </section>
  );
}

function Invitation() {
  return (
    <section class="panel invitation">
      <h2>{t("Who wins, how often, and why?")}</h2>
      <p>{t("Hetman fights the battle many times over, by the very rules that it plays, and counts the results.")}</p>
      <p>{t("A sweep does so for each size of a unit, or each value of a rule, to show where the fight is even.")}</p>
      <p>{t("Any of those battles can then be watched, roll by roll.")}</p>
    </section>
  );
}

export function Odds({ query }: ScreenProps) {
  const { run, job, failure, start, cancel } = useJob();
  const [plan, setPlan] = useState(() => firstPlan(linkedSource(query), run?.plan));
  const [refusal, setRefusal] = useState<Error>();
  const answer = useAnswer<Checked>("scenarios/check", plan.source);
  const checked = answer.current ? answer.reply : undefined;
  const ruleset = useAnswer<DraftKeys>("drafts/keys").reply?.rulesets.find(({ name }) => name === checked?.scene.rules);
  const outcome = useRef<HTMLDivElement>(null);
  const fault = answer.failure ?? refusal;

  const change = (to: Plan) => {
    setPlan(to);
    setRefusal(undefined);
  };
  const showOutcome = () => {
    outcome.current?.focus({ preventScroll: true });
    outcome.current?.scrollIntoView();
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!checked) return;
    const { name, sides } = checked.scene;
    setRefusal(undefined);
    await start(plan, name, [sides[0].name, sides[1].name]).then(showOutcome, setRefusal);
  };
  return (
    <>
      <Heading title={t("Odds")} about={t("Fight a battle a thousand times before you fight it once.")} />
      <div class="study">
        <form class="panel" aria-label={t("Plan")} onSubmit={submit}>
          <SourcePicker value={plan.source} onChange={(source) => change(planFor(source, plan))} />
          {checked && ruleset && (
            <PlanForm plan={plan} checked={checked} ruleset={ruleset} onChange={(to) => change({ ...plan, ...to })} />
          )}
          {fault && <Problem>{fault.message}</Problem>}
          <button type="submit" class="primary" disabled={!checked || isUnderWay(job)}>
            {plan.axes.length > 0 ? t("Run the sweep") : t("Run the simulation")}
          </button>
        </form>
        <div ref={outcome} class="outcome" tabIndex={-1}>
          {(!run || failure?.status === 404) && <Invitation />}
          {failure && failure.status !== 404 && <Problem>{failure.message}</Problem>}
          {run && job && isUnderWay(job) && (
            <Progress job={job} name={run.name} onCancel={() => cancel().then(showOutcome, setRefusal)} />
          )}
          {run && job && !isUnderWay(job) && <Results key={run.job} run={run} job={job} />}
        </div>
      </div>
    </>
  );
}
