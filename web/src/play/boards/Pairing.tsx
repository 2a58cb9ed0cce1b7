/** Two detachments about to clash: the odds, what the game master adds, and the clash itself. */
import { useState } from "preact/hooks";
import type { Piece, Trial } from "../../api/scene";
import { useAnswer } from "../../api/useAnswer";
import { Problem } from "../../components/controls";
import { Form } from "../../components/Form";
import { percent } from "../../components/format";
import { Reasons } from "../../components/Reasons";
import { useServices } from "../../components/services";
import { formatNumber, t } from "../../language/text";
import { isUnitKey } from "../../referee/catalogue";
import { asFacts, type Facts } from "../../referee/facts";
import type { Answer } from "../../referee/referee";
import { Move } from "../Move";
import type { Seat } from "../seat";
import { assignments, useOdds } from "./asking";
import { Desk, giveOrder } from "./Tabletop";

const PARTS = ["attacker", "defender"] as const;

type Pair = Record<(typeof PARTS)[number], Piece>;

function Scales({ pair, answer: { outcomes, values } }: { pair: Pair; answer: Answer }) {
  const chance = (outcome: string) => outcomes[outcome] ?? 0;
  const value = (part: string, name: string) => formatNumber(values[`${part}_${name}`] ?? 0, 1);
  // Each stands on the side of its own army.
  const [left, right] = pair.attacker.side === 0 ? PARTS : (["defender", "attacker"] as const);
  return (
    <div class="scales">
      {[left, right].map((part) => (
        <div key={part} data-side={pair[part].side}>
          <strong>{percent(chance(`${part}_wins`))}</strong>
          <b>{pair[part].name}</b>
          <small>
            {t("{dice}D10, needing {target}+", { dice: value(part, "dice"), target: value(part, "target") })}
          </small>
          <small>{t("Average loss: {blocks}", { blocks: value(part, "losses") })}</small>
        </div>
      ))}
      <p role="img" aria-label={t("A tie: {chance}", { chance: percent(chance("tie")) })}>
        <i data-side="0" style={{ flexGrow: chance(`${left}_wins`) }} />
        <i style={{ flexGrow: chance("tie") }} />
        <i data-side="1" style={{ flexGrow: chance(`${right}_wins`) }} />
      </p>
    </div>
  );
}

const QUESTION = "pool.clash";

interface Props {
  seat: Seat;
  pair: Pair;
  facts: Facts;
  onChange(facts: Facts): void;
}

function Circumstances({ seat, pair, facts, onChange }: Props) {
  const [cameStated] = useState(assignments(facts).length > 0);
  const { circumstances, questions } = useServices().catalogue;
  const asked = questions.find(({ name }) => name === QUESTION)?.facts ?? [];
  const successes = asked.find(isUnitKey)?.keys?.filter(({ name }) => name === "successes") ?? [];
  // A detachment has its own, which hold unless one is stated. So has the battle.
  const keys = [...circumstances.map((key) => ({ ...key, default: undefined })), ...successes];
  const options = asked
    .filter((key) => !isUnitKey(key))
    .map((key) => ({ ...key, default: seat.scene.board.switches?.[key.name] }));
  const { attacker: _attacker, defender: _defender, ...chosen } = facts;
  return (
    <details class="fold" open={cameStated}>
      <summary>{t("Circumstances, or successes rolled")}</summary>
      {PARTS.map((part) => (
        <div key={part}>
          <h3>{pair[part].name}</h3>
          <Form
            keys={keys}
            facts={asFacts(facts[part])}
            prefix={pair[part].name}
            onChange={(to) => onChange({ ...facts, [part]: to })}
          />
        </div>
      ))}
      <Form keys={options} facts={chosen} onChange={(to) => onChange({ ...facts, ...to })} />
    </details>
  );
}

/** Only the umpire or a solo player may put a question to the game, so anyone else tries the order for its odds. */
export function Pairing({ seat, pair, facts, onChange, onClose }: Props & { onClose(): void }) {
  const { attacker, defender } = pair;
  const stated = assignments(facts);
  const query = { question: QUESTION, facts: [`attacker=${attacker.id}`, `defender=${defender.id}`, ...stated] };
  const order = `attack ${attacker.id} ${defender.id}`;
  const asked = useOdds<Answer>(seat, seat.keeper ? query : undefined);
  const tried = useAnswer<Trial>(seat.keeper ? undefined : `${seat.path}/try?revision=${seat.scene.revision}`, {
    order,
  });
  const answer = asked.reply ?? tried.reply?.odds;
  const failure = (asked.failure ?? tried.failure)?.message ?? tried.reply?.refusal;
  const button = (label: string, clash: () => Promise<unknown>, kind?: "primary") => (
    <Move seat={seat} kind={kind} disabled={failure !== undefined} onPress={async () => (await clash()) && onClose()}>
      {label}
    </Move>
  );
  const throwing = (dice: object) => () => seat.act("table/ask", { ...query, ...dice });
  const { own_dice, free_play } = seat.scene;
  const asUsual =
    stated.length > 0 ? throwing(own_dice ? { dice: [] } : { roll: true }) : () => giveOrder(seat, attacker, order);
  // A game master chooses his dice clash by clash.
  const action =
    free_play && own_dice && seat.keeper ? (
      <>
        {button(t("Own dice"), throwing({ dice: [] }))}
        {button(t("Clash"), throwing({ roll: true }), "primary")}
      </>
    ) : (
      button(t("Clash"), asUsual, "primary")
    );
  return (
    <Desk
      title={t("{attacker} against {defender}", { attacker: attacker.name, defender: defender.name })}
      onClose={onClose}
      actions={action}
    >
      <div class="odds" aria-busy={!asked.current || !tried.current}>
        {failure && <Problem>{failure}</Problem>}
        {answer && <Scales pair={pair} answer={answer} />}
      </div>
      {seat.keeper && <Circumstances seat={seat} pair={pair} facts={facts} onChange={onChange} />}
      {answer && (
        <details class="fold">
          <summary>{t("Why")}</summary>
          <Reasons reasons={answer.why} />
        </details>
      )}
    </Desk>
  );
}
