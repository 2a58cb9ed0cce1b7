/** An order before it is given: its cost or its odds, any refusal or warning, and Confirm. */
import { useAnswer } from "../../api/useAnswer";
import { Button, IconButton } from "../../components/controls";
import { percent } from "../../components/format";
import { formatNumber, t, tn } from "../../language/text";
import { inch } from "../../map/camera";
import { distance } from "../../map/geometry";
import { pieceIn } from "../../map/position";
import type { Seat } from "../seat";
import type { Command } from "./command";
import { isListed, isMove, type Listed, type Proposal } from "./proposal";
import type { Tried } from "./trial";
import { aimedLabel, measured } from "./wording";

interface UnitOdds {
  name: string;
  side: number;
  losses: number;
  /** Only where a model can take several. */
  wounds?: number;
  steady: number;
  fleeing: number;
  gone: number;
}

interface OrderOdds {
  exact: boolean;
  /** 0 if they are exact. */
  trials: number;
  units: UnitOdds[];
}

/** A whole percent is enough at a glance, and a sample is good to no more. */
function roughly(share: number): string {
  return percent(share < 0.01 || share > 0.99 ? share : Math.round(share * 100) / 100);
}

function UnitRow({ odds }: { odds: UnitOdds }) {
  const shares = [
    ["steady", odds.steady, t("{chance} steady", { chance: roughly(odds.steady) })],
    ["fleeing", odds.fleeing, t("{chance} fleeing", { chance: roughly(odds.fleeing) })],
    ["gone", odds.gone, t("{chance} gone", { chance: roughly(odds.gone) })],
  ] as const;
  const possible = shares.filter(([, share]) => share > 0);
  return (
    <li data-side={odds.side}>
      <p>
        <i class="side-mark" />
        <b>{odds.name}</b>
        <span>{t("loses {models}", { models: formatNumber(odds.losses, 1) })}</span>
      </p>
      <div class="shares">
        {possible.map(([state, share]) => (
          <i key={state} class={state} style={{ flexGrow: share * 100 }} />
        ))}
      </div>
      <small>
        {possible.map(([state, , text]) => (
          <span key={state}>
            <i class={state} />
            {text}
          </span>
        ))}
        {odds.wounds && <span>{t("wounds taken: {wounds}", { wounds: formatNumber(odds.wounds, 1) })}</span>}
      </small>
    </li>
  );
}

const isAtRisk = ({ losses, wounds = losses, steady }: UnitOdds) => wounds > 0 || steady < 1;

function Target({ seat, order }: { seat: Seat; order: Listed }) {
  return <p>{pieceIn(seat.scene.position, order.target)?.name}</p>;
}

function Odds({ command: { seat }, order }: { command: Command; order: Listed }) {
  const path = `${seat.path}/odds?revision=${seat.scene.revision}`;
  const { reply, failure, current } = useAnswer<OrderOdds>(path, { order: order.text });
  if (!reply || !current)
    return <p class="field-odds pending">{(current && failure?.message) || t("Working out the odds…")}</p>;
  // A power that gives a trait harms nobody.
  if (order.option.order !== "shoot" && order.option.order !== "charge" && !reply.units.some(isAtRisk))
    return <Target seat={seat} order={order} />;
  const rows = [...reply.units].reverse();
  // A unit that only shoots has nothing at stake.
  const atStake = rows.filter((odds, row) => row === 0 || order.option.order === "charge" || isAtRisk(odds));
  return (
    <div class="field-odds">
      <ul aria-label={t("Odds")}>
        {atStake.map((odds, index) => (
          <UnitRow key={index} odds={odds} />
        ))}
      </ul>
      <small>
        {reply.exact
          ? t("Exact odds.")
          : tn("Sampled from {count} trial.", "Sampled from {count} trials.", reply.trials)}
      </small>
    </div>
  );
}

function Cost({ command: { ground }, tried: { cost, allowance } }: { command: Command; tried: Tried }) {
  if (cost === undefined || !allowance) return null;
  const text = t("{cost} of {allowance}", { cost: measured(ground, cost), allowance: measured(ground, allowance) });
  return (
    <span class="cost" style={{ "--spent": cost / allowance }}>
      {text}
    </span>
  );
}

/** The other things that the unit could do to the same target, or to a character with it. Powers stay on its card. */
function Alternatives({ command, order }: { command: Command; order: Listed }) {
  const others = command.aimed.filter(
    ({ tray, text, option }) =>
      tray === order.tray &&
      text !== order.text &&
      (option === order.option || option.order !== "cast" || order.option.order !== "cast"),
  );
  const label = ({ option, target }: Listed) =>
    option === order.option
      ? pieceIn(command.seat.scene.position, target)?.name
      : target === order.target
        ? option.label
        : aimedLabel(command.seat.scene, option, target);
  return (
    <>
      {others.map((other) => (
        <Button key={other.text} onClick={() => command.propose(other)}>
          {label(other)}
        </Button>
      ))}
    </>
  );
}

function titleOf(command: Command, proposal: Proposal): string {
  if (isListed(proposal)) return proposal.option.label;
  if (proposal.wheels) return t("Wheel");
  const verb = command.tried?.verb ?? proposal.verbs[0];
  return command.optionsOf(proposal.subject).find(({ order }) => order === verb)?.label ?? t("Place");
}

export function ProposalPanel({ command, proposal }: { command: Command; proposal: Proposal }) {
  const { tried } = command;
  const held = proposal === command.proposal;
  const hasTarget =
    isListed(proposal) && (proposal.target ?? tried?.target ?? tried?.members?.some(({ target }) => target));
  const aimed = isListed(proposal) && hasTarget ? proposal : undefined;
  const fallsShort =
    isMove(proposal) &&
    !proposal.wheels &&
    command.ghost &&
    distance(command.ghost.at, proposal.to) > inch(command.ground);
  return (
    <section
      class={`field-proposal ${held ? "held" : ""}`}
      aria-label={t("The order")}
      data-tried={tried?.proposal === proposal}
    >
      <div aria-live="polite">
        <header>
          <h2>{titleOf(command, proposal)}</h2>
          {tried && <Cost command={command} tried={tried} />}
        </header>
        {aimed?.option.order === "join" && <Target seat={command.seat} order={aimed} />}
        {aimed && aimed.option.order !== "join" && <Odds command={command} order={aimed} />}
        {tried?.notes.map((note) => (
          <small key={note}>{note}</small>
        ))}
        {(tried?.refusal ? [tried.refusal] : tried?.warnings)?.map((text) => (
          <p key={text} class="problem">
            {text}
          </p>
        ))}
      </div>
      {held && (
        <footer>
          {aimed && <Alternatives command={command} order={aimed} />}
          {fallsShort && (
            <Button onClick={() => command.setPlanning({ to: proposal.to })}>{t("Keep marching…")}</Button>
          )}
          <div class="decide">
            <Button kind="primary" disabled={tried?.refusal !== undefined} onClick={() => command.confirm()}>
              {t("Confirm")}
            </Button>
            <IconButton icon="close" label={t("Cancel")} onClick={() => command.propose(undefined)} />
          </div>
        </footer>
      )}
    </section>
  );
}
