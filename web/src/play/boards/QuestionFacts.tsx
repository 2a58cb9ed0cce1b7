/** The facts of a question that only the table shows. The game knows the rest. */
import type { GameQuestion } from "../../api/board";
import type { Piece } from "../../api/scene";
import { Form, Row } from "../../components/Form";
import { words } from "../../components/format";
import { ScalarInput } from "../../components/inputs";
import { t } from "../../language/text";
import type { Key, Question } from "../../referee/catalogue";
import { asFacts, asList, type Facts, withFact } from "../../referee/facts";

/** The keys of a unit that tell of where it stands, and not of what it is. */
const SITUATION = ["aim", "near_friends", "near_enemies"];
/** In a melee: the facts that name some of its units, and the wounds of each party. */
const NAMING = ["flank", "rear", "near_banner"];
const WOUNDS = ["lost", "dealt"];

export type Parties = [units: Piece[], enemies: Piece[]];

interface Props {
  asked: GameQuestion;
  question?: Question;
  /** The facts that name its parties. */
  naming: string[];
  /** The names of the facts that the game fills in. */
  known: string[];
  parties: Parties;
  facts: Facts;
  onChange(facts: Facts): void;
}

/** A Form for some of the facts, which leaves the others be. */
function PartOfForm({ keys, facts, onChange }: Pick<Props, "facts" | "onChange"> & { keys: Key[] }) {
  const names = keys.map(({ name }) => name);
  const part = (within: boolean) =>
    Object.fromEntries(Object.entries(facts).filter(([name]) => names.includes(name) === within));
  return <Form keys={keys} always={names} facts={part(true)} onChange={(to) => onChange({ ...part(false), ...to })} />;
}

function SomeUnits({ name, parties, facts, onChange }: Props & { name: string }) {
  const ids = asList(facts[name]);
  const toggle = (id: string) =>
    onChange(withFact(facts, name, ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]));
  const labels: Record<string, string> = {
    flank: t("On the flank"),
    rear: t("In the rear of the enemy"),
    near_banner: t("Near its banner"),
  };
  return (
    <fieldset class="some-units">
      <legend>{labels[name]}</legend>
      <div class="chips">
        {parties.flat().map(({ id, name: unit }) => (
          <button key={id} type="button" class="chip" aria-pressed={ids.includes(id)} onClick={() => toggle(id)}>
            {unit}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

function Wounds({ of, party, facts, onChange }: Props & { of: Key; party: Piece[] }) {
  const wounds = party.map((_, index) => asList(facts[of.name])[index] ?? 0);
  return party.map(({ id, name }, index) => {
    const label = t("Wounds of {unit}", { unit: name });
    return (
      <Row key={id} id={`wounds-${id}`} name={label}>
        <ScalarInput
          id={`wounds-${id}`}
          of={of.item as Key}
          label={label}
          value={wounds[index] || undefined}
          onChange={(to) =>
            onChange(
              withFact(
                facts,
                of.name,
                wounds.map((old, at) => (at === index ? (to ?? 0) : old)),
              ),
            )
          }
        />
      </Row>
    );
  });
}

function Situation({ of, piece, facts, onChange }: Props & { of: Key; piece: Piece }) {
  const keys = (of.keys ?? []).filter(({ name }) => SITUATION.includes(name));
  if (keys.length === 0) return null;
  return (
    <details class="fold">
      <summary>{t("Where {unit} stands", { unit: piece.name })}</summary>
      <Form
        keys={keys}
        facts={asFacts(facts[of.name])}
        prefix={words(of.name)}
        onChange={(to) => onChange({ ...facts, [of.name]: to })}
      />
    </details>
  );
}

export function QuestionFacts(props: Props) {
  const { asked, question, parties } = props;
  const units = props.naming.map((name) => question?.facts.find((key) => key.name === name));
  const keys = asked.facts ?? question?.facts.filter((key) => !units.includes(key)) ?? [];
  const among = (names: string[]) => keys.filter(({ name }) => names.includes(name));
  const [wounds, naming] = asked.several ? [among(WOUNDS), among(NAMING)] : [[], []];
  const known = among(props.known);
  return (
    <>
      {wounds.map((key, party) => (
        <Wounds key={key.name} {...props} of={key} party={parties[party] ?? []} />
      ))}
      <PartOfForm {...props} keys={keys.filter((key) => ![...wounds, ...naming, ...known].includes(key))} />
      {naming.map(({ name }) => (
        <SomeUnits key={name} {...props} name={name} />
      ))}
      {units.map((key, party) => {
        const [piece, another] = parties[party] ?? [];
        return key && piece && !another && <Situation key={key.name} {...props} of={key} piece={piece} />;
      })}
      {known.length > 0 && (
        <details class="fold">
          <summary>{t("Correct what the game knows")}</summary>
          <PartOfForm {...props} keys={known.map((key) => ({ ...key, default: undefined }))} />
        </details>
      )}
    </>
  );
}
