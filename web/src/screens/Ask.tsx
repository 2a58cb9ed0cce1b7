/** One question: its form, its live odds and its dice. */
import { useState } from "preact/hooks";
import { Button, Heading, IconButton, Menu, Problem, Sheet } from "../components/controls";
import { DiceDock } from "../components/Dice";
import { Form } from "../components/Form";
import { words } from "../components/format";
import { BesideOdds } from "../components/Odds";
import { useReply, useServices } from "../components/services";
import { named, t } from "../language/text";
import { isUnitKey, type Key, type Question } from "../referee/catalogue";
import { asFacts, type Facts, withFact } from "../referee/facts";
import { isRefusal, type Query } from "../referee/referee";
import { linkTo, REFEREE, readLink, type Shared } from "../store/link";
import { useStore } from "../store/store";
import { questionTitle } from "./Questions";
import { nameOf, statedKeys, useTraits } from "./shared";

function ShareSheet({ query, onClose }: { query: Query; onClose(): void }) {
  const link = linkTo(query);
  const [report, setReport] = useState("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setReport(t("Copied."));
    } catch {
      setReport(t("This browser would not copy it. Select the link and copy it yourself."));
    }
  };
  return (
    <Sheet title={t("Share this question")} onClose={onClose}>
      <textarea
        aria-label={t("Link")}
        readOnly
        rows={4}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <p>
        {t("The link holds the facts and your house rules. Anyone can paste it into the search box of their own copy.")}
      </p>
      <p role="status">{report}</p>
      <div class="actions">
        <Button kind="primary" onClick={copy}>
          {t("Copy link")}
        </Button>
      </div>
    </Sheet>
  );
}

interface PanelProps {
  question: Question;
  facts: Facts;
  faultAt?: string[];
  onChange(facts: Facts): void;
}

/** As with `ask --from`, a listed unit that is then given fewer models has lost the rest. */
function atFullStrength(unit: Facts, keys: Key[]): Facts {
  const counts = unit.models !== undefined && keys.some(({ name }) => name === "mustered");
  return counts ? { mustered: unit.models ?? null, ...unit } : unit;
}

function UnitPanel({ question, of, facts, faultAt, onChange }: PanelProps & { of: Key }) {
  const armies = useStore().saved.armies.filter(({ rules }) => rules === question.rulebook);
  const keys = of.keys ?? [];
  const change = (unit: Facts) => onChange(withFact(facts, of.name, Object.keys(unit).length > 0 ? unit : undefined));
  const units = armies.flatMap((army) =>
    army.units.map((unit) => ({
      label: armies.length > 1 ? `${army.name}: ${nameOf(unit)}` : nameOf(unit),
      pick: () => change(atFullStrength(unit.facts, keys)),
    })),
  );
  const examples = question.facts.filter(isUnitKey).map(({ name }) => asFacts(question.example[name]));
  return (
    <section class="panel" aria-label={words(of.name)}>
      <h2>
        {words(of.name)} <small>{of.help}</small>
      </h2>
      <Menu label={t("Take from an army")} choices={units} />
      <Form
        keys={keys}
        facts={asFacts(facts[of.name])}
        always={statedKeys(keys, examples)}
        prefix={words(of.name)}
        traits={useTraits(question.rulebook)}
        faultAt={faultAt?.[0] === of.name ? faultAt.slice(1) : undefined}
        onChange={change}
      />
    </section>
  );
}

function SituationPanel({ question, facts, faultAt, onChange }: PanelProps) {
  const keys = question.facts.filter((key) => !isUnitKey(key));
  const traits = useTraits(question.rulebook);
  const entries = (ofUnits: boolean) =>
    Object.entries(facts).filter(
      ([name]) => question.facts.some((key) => key.name === name && isUnitKey(key)) === ofUnits,
    );
  if (keys.length + entries(false).length === 0) return null;
  return (
    <section class="panel" aria-label={t("Situation")}>
      <h2>{t("Situation")}</h2>
      <Form
        keys={keys}
        facts={Object.fromEntries(entries(false))}
        always={keys.map(({ name }) => name)}
        traits={traits}
        faultAt={faultAt}
        onChange={(situation) => onChange({ ...Object.fromEntries(entries(true)), ...situation })}
      />
    </section>
  );
}

/** A question that came by link keeps its own facts and house rules, and leaves the user's alone. */
function QuestionScreen({ question, link }: { question: Question; link?: Shared }) {
  const { saved, save } = useStore();
  const [linked, setLinked] = useState(link?.facts);
  const [sharing, setSharing] = useState(false);
  const facts = linked ?? saved.questions[question.name] ?? question.example;
  const rules = link?.rules ?? saved.houseRules[question.rulebook] ?? {};
  const query = { ask: question.name, facts, rules };
  const { reply, current } = useReply(query);

  const onChange = (to: Facts, done?: string) =>
    link ? setLinked(to) : save({ questions: { ...saved.questions, [question.name]: to } }, done);
  const panel = { question, facts, onChange, faultAt: isRefusal(reply) ? reply.at : undefined };
  const units = question.facts.filter(isUnitKey).map((key) => <UnitPanel key={key.name} of={key} {...panel} />);
  const unitsLead = question.facts.some((key) => isUnitKey(key) && key.name in question.example);
  return (
    <>
      <Heading title={questionTitle(question.name)} about={question.help} back={`${REFEREE}ask`}>
        <IconButton icon="link" label={t("Share")} onClick={() => setSharing(true)} />
      </Heading>
      <BesideOdds reply={reply} current={current}>
        {Object.keys(rules).length > 0 && (
          <p class="aside">{t("House rules apply: {rules}.", { rules: Object.keys(rules).map(named).join(", ") })}</p>
        )}
        {unitsLead && units}
        <SituationPanel {...panel} />
        {!unitsLead && units}
        <Button kind="quiet" onClick={() => onChange({}, t("The facts are cleared."))}>
          {t("Clear the facts")}
        </Button>
      </BesideOdds>
      <DiceDock query={query} reply={reply} />
      {sharing && <ShareSheet query={query} onClose={() => setSharing(false)} />}
    </>
  );
}

export function Ask({ name, shared }: { name: string; shared?: string }) {
  const question = useServices().catalogue.questions.find((candidate) => candidate.name === name);
  try {
    if (!question) throw new Error(t("This page has no question '{name}'.", { name }));
    return <QuestionScreen question={question} link={shared === undefined ? undefined : readLink(shared)} />;
  } catch (failure) {
    return (
      <>
        <Heading title={t("This link does not work")} back={`${REFEREE}ask`} />
        <Problem>{(failure as Error).message}</Problem>
      </>
    );
  }
}
