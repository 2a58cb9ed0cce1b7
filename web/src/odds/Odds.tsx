/** The designer's screen: a plan on one hand, and what came of it on the other. */
import { useMemo, useRef, useState } from "preact/hooks";
import { isServed } from "../api/client";
import type { DraftKeys, Ruleset } from "../api/drafts";
import { useAnswer } from "../api/useAnswer";
import type { ScreenProps } from "../app/routes";
import { Button, Heading, Problem } from "../components/controls";
import { percent } from "../components/format";
import { useServices } from "../components/services";
import { t } from "../language/text";
import { PaperButton } from "../paper/PaperDialog";
import type { Catalogue } from "../referee/catalogue";
import { type Checked, type Chosen, linkedSource, SourcePicker, useSource } from "../start/source";
import { subjectsOf } from "./axes";
import { DraftShortfalls } from "./DraftShortfalls";
import { isUnderWay, type Job, type Plan, useJob } from "./job";
import { houseRuleKeys } from "./keys";
import { PlanForm } from "./PlanForm";
import { Results } from "./Results";
import "./odds.css";

const USUAL = { battles: "1000", seed: "" };
const FIRST_SOURCE = { example: "river-crossing" };

/** All but the number of battles and the seed belongs to one scenario. */
function planFor(chosen: Chosen, { battles, seed } = USUAL): Plan {
  const ofDraft = chosen === "draft";
  return { source: ofDraft ? FIRST_SOURCE : chosen, ofDraft, battles, seed, swap: false, rules: {}, axes: [] };
}

const chosenBy = (plan: Plan): Chosen => (plan.ofDraft ? "draft" : plan.source);
const isSame = (one: Chosen, other: Chosen) => JSON.stringify(one) === JSON.stringify(other);

function firstPlan(linked: Chosen | undefined, last: Plan | undefined): Plan {
  return last && (!linked || isSame(linked, chosenBy(last))) ? last : planFor(linked ?? FIRST_SOURCE);
}

/** Without whatever the draft has lost since the plan was made, such as a unit that was to be varied. */
function feasible(plan: Plan, checked: Checked, ruleset: Ruleset, catalogue: Catalogue): Plan {
  const variables = subjectsOf(checked, ruleset, catalogue).flatMap((subject) => subject.variables);
  const keys = houseRuleKeys(catalogue, ruleset, checked.scene).flatMap((book) => book.keys);
  return {
    ...plan,
    axes: plan.axes.filter((axis) => variables.some(({ key }) => key === axis.key)),
    rules: Object.fromEntries(Object.entries(plan.rules).filter(([rule]) => keys.some(({ name }) => name === rule))),
    swap: plan.swap && ruleset.has_field,
  };
}

function Progress({
  job,
  name,
  isCancelled,
  onCancel,
}: {
  job: Job;
  name: string;
  isCancelled: boolean;
  onCancel(): void;
}) {
  return (
    <section class="panel job-progress" aria-label={t("Progress")}>
      <h2>{name}</h2>
      <p>
        {isCancelled
          ? t("Stopping.")
          : job.state === "waiting"
            ? t("Waiting for another simulation to finish.")
            : t("{share} of the battles are fought.", { share: percent(job.done) })}
      </p>
      <progress aria-label={t("Progress")} value={job.done} />
      <small>
        {isServed()
          ? t("It carries on if you leave this page. Cancel shows the battles fought so far.")
          : t(
              "It carries on while you play, but not if you close or reload this tab. Cancel shows the battles fought so far.",
            )}
      </small>
      <Button disabled={isCancelled} onClick={onCancel}>
        {t("Cancel")}
      </Button>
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

/** With no server a job belongs to one tab, so this one may have ended, or may be another tab's. */
function Missing({ name, isStarting, onRun }: { name: string; isStarting: boolean; onRun(): void }) {
  return (
    <section class="panel missing-run" role="status">
      <h2>{name}</h2>
      <p>
        {t(
          "This run has no result here. A run goes on only in the tab that began it, until that is closed or reloaded.",
        )}
      </p>
      <Button disabled={isStarting} onClick={onRun}>
        {t("Run it again")}
      </Button>
    </section>
  );
}

export function Odds({ query }: ScreenProps) {
  const { run, job, failure, start, cancel, isStarting, isCancelled } = useJob();
  const { catalogue } = useServices();
  const [made, setPlan] = useState(() => firstPlan(linkedSource(query), run?.plan));
  const [refusal, setRefusal] = useState<Error>();
  const source = useSource(chosenBy(made));
  const answer = useAnswer<Checked>("scenarios/check", source);
  const checked = answer.current ? answer.reply : undefined;
  const keys = useAnswer<DraftKeys>("drafts/keys").reply;
  const ruleset = keys?.rulesets.find(({ name }) => name === checked?.scene.rules);
  const plan = useMemo(
    () => ({ ...(checked && ruleset ? feasible(made, checked, ruleset, catalogue) : made), source }),
    [made, source, checked, ruleset],
  );
  const isOutdated = made.ofDraft && run?.plan.ofDraft && !isSame(run.plan.source, source);
  const outcome = useRef<HTMLDivElement>(null);
  const isGone = failure?.status === 404;
  const fault = answer.failure ?? refusal;

  const change = (to: Plan) => {
    setPlan(to);
    setRefusal(undefined);
  };
  const showOutcome = () => {
    outcome.current?.focus({ preventScroll: true });
    outcome.current?.scrollIntoView();
  };
  const begin = (...what: Parameters<typeof start>) => {
    setRefusal(undefined);
    start(...what).then(showOutcome, setRefusal);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (!checked) return;
    const { name, sides } = checked.scene;
    begin(plan, name, [sides[0].name, sides[1].name]);
  };
  return (
    <>
      <Heading title={t("Odds")} about={t("Fight a battle a thousand times before you fight it once.")} />
      {run && isGone && !isServed() && (
        <Missing name={run.name} isStarting={isStarting} onRun={() => begin(run.plan, run.name, run.sides)} />
      )}
      <div class="study">
        <form class="panel" aria-label={t("Plan")} onSubmit={submit}>
          <SourcePicker value={chosenBy(plan)} onChange={(chosen) => change(planFor(chosen, plan))} />
          {checked && ruleset && (
            <PlanForm plan={plan} checked={checked} ruleset={ruleset} onChange={(to) => change({ ...plan, ...to })} />
          )}
          {fault && <Problem>{fault.message}</Problem>}
          <button type="submit" class="primary" disabled={!checked || isStarting || isUnderWay(job)}>
            {plan.axes.length > 0 ? t("Run the sweep") : t("Run the simulation")}
          </button>
          <PaperButton source={source} disabled={!checked} />
        </form>
        <div ref={outcome} class="outcome" tabIndex={-1}>
          {made.ofDraft && keys && <DraftShortfalls keys={keys} />}
          {(!run || isGone) && <Invitation />}
          {failure && !isGone && <Problem>{failure.message}</Problem>}
          {run && job && isUnderWay(job) && (
            <Progress
              job={job}
              name={run.name}
              isCancelled={isCancelled}
              onCancel={() => cancel().then(showOutcome, setRefusal)}
            />
          )}
          {job && isOutdated && (
            <p class="aside" role="status">
              {t("Your draft has changed since these battles were fought. Run them again.")}
            </p>
          )}
          {run && job && !isUnderWay(job) && <Results key={run.job} run={run} job={job} />}
        </div>
      </div>
    </>
  );
}
