/** What the search player would order in this seat, and why. */
import { useState } from "preact/hooks";
import type { Scene } from "../../api/scene";
import { useAnswer } from "../../api/useAnswer";
import { Button, Problem } from "../../components/controls";
import { t, tc } from "../../language/text";
import { withRoundPlaces } from "../field/wording";
import { Move } from "../Move";
import type { Seat } from "../seat";
import type { PanelProps } from "./Panels";

const IN_FLIGHT = -1;

interface Advice {
  /** In English. */
  order?: string;
  /** The order, in the reader's language. */
  text?: string;
  reason: string;
}

/** A plan moves nothing, so the map has nothing to show of it. */
const isPlan = (advice?: Advice) => /: plan [^:]*$/.test(advice?.order ?? "");

/** On a phone the panel is put away to show each order, and the search need not be made again when it is back. */
const given = new WeakMap<Scene, Advice[]>();

/** A hint is for a whole turn, so it is kept while the only changes to the game are its own orders. */
function useHint({ seat }: PanelProps) {
  const { revision, waiting } = seat.scene;
  const fresh = { madeAt: revision, followedTo: revision, played: [] as number[], advice: given.get(seat.scene) };
  const [kept, keep] = useState(fresh);
  const held = kept.followedTo === revision || kept.followedTo === IN_FLIGHT ? kept : fresh;
  const { madeAt, played } = held;
  const wanted = waiting.for === "orders" && waiting.yours;
  const answer = useAnswer<{ orders: Advice[] }>(
    wanted && !held.advice ? `${seat.path}/hint?revision=${madeAt}` : undefined,
  );
  const advice = held.advice ?? (answer.current ? answer.reply?.orders : undefined);
  if (advice && madeAt === revision) given.set(seat.scene, advice);
  const left = advice?.flatMap(({ text }, index) => (text && !played.includes(index) ? [index] : [])) ?? [];

  async function play(chosen: number[]) {
    keep({ madeAt, followedTo: IN_FLIGHT, played, advice });
    const reply = await seat.act("orders", { orders: chosen.map((index) => advice?.[index]?.text).join("\n") });
    if (!reply) return keep({ madeAt, followedTo: revision, played, advice });
    const now = reply.scene;
    const sameTurn = now.waiting.side === waiting.side && now.position.turn === seat.scene.position.turn;
    // In `pool` each clash changes what should follow.
    const stands = sameTurn && now.waiting.for === "orders" && now.ground !== null;
    keep(stands ? { madeAt, followedTo: now.revision, played: [...played, ...chosen], advice } : fresh);
  }
  return { wanted, failure: answer.current && answer.failure, advice, played, left, play, renew: () => keep(fresh) };
}

export function Delegate({ seat }: { seat: Seat }) {
  const { waiting } = seat.scene;
  return (
    <Move seat={seat} disabled={waiting.for !== "orders" || !waiting.yours} onPress={() => seat.act("delegate")}>
      {t("Let the cards play my turn")}
    </Move>
  );
}

export function hasHints({ scene }: Seat): boolean {
  if (scene.role === "spectator" || scene.free_play) return false;
  return scene.ground !== null || (scene.board_name !== null && !scene.is_tracker);
}

export function Hint(props: PanelProps) {
  const { seat, showBoard } = props;
  const { wanted, failure, advice, played, left, play, renew } = useHint(props);
  if (!wanted) return <p class="empty">{t("A hint can be had when it is your turn to give orders.")}</p>;
  const show = (order: string) => {
    seat.suggest(order);
    showBoard();
  };
  const item = ({ text: order, reason }: Advice, index: number) => (
    <li key={index} data-played={played.includes(index) || undefined}>
      <div>
        {order && <b>{withRoundPlaces(order)}</b>}
        <small>{reason}</small>
      </div>
      {played.includes(index) && <span class="tag">{t("Played")}</span>}
      {order && left.includes(index) && seat.scene.ground && !isPlan(advice?.[index]) && (
        <Button kind="quiet" label={t("Show: {order}", { order })} onClick={() => show(order)}>
          {t("Show")}
        </Button>
      )}
      {order && left.includes(index) && (
        <Move seat={seat} label={t("Play: {order}", { order })} onPress={() => play([index])}>
          {tc("an order", "Play")}
        </Move>
      )}
    </li>
  );
  return (
    <>
      <div class="leaf" aria-busy={!advice && !failure}>
        <p class="lead">{t("What the computer would do in your place. It knows only what you know.")}</p>
        {failure ? <Problem>{failure.message}</Problem> : !advice && <p class="empty">{t("Thinking…")}</p>}
        <ul class="hints">{advice?.map(item)}</ul>
      </div>
      <div class="actions foot">
        {played.length > 0 ? <Button onClick={renew}>{t("Think again")}</Button> : <Delegate seat={seat} />}
        {advice && left.length === 0 ? (
          <Move seat={seat} kind="primary" onPress={() => seat.act("orders", { orders: "end" })}>
            {t("End turn")}
          </Move>
        ) : (
          <Move seat={seat} kind="primary" disabled={!advice} onPress={() => play(left)}>
            {t("Play all")}
          </Move>
        )}
      </div>
    </>
  );
}
