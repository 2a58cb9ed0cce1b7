/** The state of commanding on a map, and all that pointer, keys and buttons can do to it. */
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Ground, Option, Place, Point } from "../../api/scene";
import { inch } from "../../map/camera";
import { between, clamp } from "../../map/geometry";
import { pieceIn } from "../../map/position";
import type { Seat } from "../seat";
import { frameOf, groupOrderAt, useGroup } from "./group";
import {
  aimedOrders,
  isMove,
  type Listed,
  type Move,
  movingVerbs,
  type Proposal,
  subjectOf,
  unitsOf,
} from "./proposal";
import { hinted, tryOut, useTrial } from "./trial";

export type Command = ReturnType<typeof useCommand>;

export function useCommand(seat: Seat, ground: Ground) {
  const { scene, selected, mayOrder } = seat;
  const group = useGroup(seat);
  /** Whom the next order is for. */
  const subject = group.units ? subjectOf(group.units) : selected;
  const [latest, setLatest] = useState<{ proposal?: Proposal; revision?: number }>({});
  const [pointedAt, pointAt] = useState<string>();
  /** The umpire may have his drags put a piece anywhere, in place of giving orders. */
  const [placing, setPlacing] = useState(false);

  /** While a plan is being written: the place that it began with, if any. */
  const [planning, setPlanning] = useState<{ to?: Point }>();

  const propose = (proposal?: Proposal) => setLatest({ proposal, revision: scene.revision });
  const proposal =
    (latest.revision ?? -1) >= scene.orders_revision && latest.proposal?.subject === subject
      ? latest.proposal
      : undefined;
  const optionsOf = (whom?: string): Option[] =>
    mayOrder ? unitsOf(whom).flatMap((unit) => scene.options[unit] ?? []) : [];
  const aimed = useMemo(() => (mayOrder && selected ? aimedOrders(scene, selected) : []), [scene, selected, mayOrder]);

  /** A friend is a target only once that option has been chosen, so that a tap on one can select it. */
  function orderAt(target: string | undefined): Listed | undefined {
    if (group.units) return mayOrder ? groupOrderAt(scene, group.units, target) : undefined;
    const orders = aimed.filter((order) => order.tray === target);
    const chosen = orders.find(({ option }) => proposal && !isMove(proposal) && option === proposal.option);
    return (
      chosen ??
      (pieceIn(scene.position, target)?.side === seat.side
        ? undefined
        : (orders.find((order) => order.target === target) ?? orders[0]))
    );
  }

  /** What is on show: the proposal, or with none what the mouse points at. */
  const shown = proposal ?? (group.units ? undefined : orderAt(pointedAt));
  const tried = useTrial(seat, shown);
  const piece = pieceIn(scene.position, selected);

  function verbsOf(whom: string | undefined): string[] {
    const verbs = movingVerbs(optionsOf(whom));
    return placing && unitsOf(whom).length === 1 && !seat.playing && !verbs.includes("deploy") ? ["place"] : verbs;
  }

  /** Where a unit stands, or the frame round those of a group that can move. */
  function placeOf(whom: string | undefined): Place | undefined {
    const pieces = unitsOf(whom).flatMap((id) => pieceIn(scene.position, id) ?? []);
    if (pieces.length === 1) return pieces[0]?.place;
    return frameOf(pieces.flatMap(({ id, host, place }) => (place && !host && verbsOf(id).length ? place : [])));
  }
  const standing = placeOf(subject);

  /** Where the subject would stand; and until the server has said, where it is sent. */
  function ghostOf({ to, facing }: Move): Place {
    if (tried?.place && !tried.refusal) return tried.place;
    const unplaced = { width: 4 * inch(ground), depth: 3 * inch(ground), facing: (piece?.side ?? seat.side) ? 180 : 0 };
    const like = tried?.place ?? standing ?? unplaced;
    return { ...like, at: to, facing: facing ?? like.facing };
  }
  const ghost = isMove(proposal) ? ghostOf(proposal) : undefined;

  /** Starts or alters the move of a unit or of the group, and returns it. */
  function send(whom: string, change: Partial<Move>): Move {
    const zone = optionsOf(whom).find((option) => option.zone)?.zone;
    const start: Point = zone ? between(...zone) : (placeOf(whom)?.at ?? [ground.width / 2, ground.depth / 2]);
    const fresh: Move = { subject: whom, to: start, verbs: verbsOf(whom), wheels: unitsOf(whom).length > 1 };
    const before = isMove(proposal) && proposal.subject === whom ? proposal : fresh;
    const wheels = before.wheels && change.facing !== undefined;
    const [x, y] = change.to ?? before.to;
    const move: Move = { ...before, ...change, wheels, to: [clamp(x, 0, ground.width), clamp(y, 0, ground.depth)] };
    if (whom !== subject) seat.select(whom);
    propose(move);
    return move;
  }

  function choose(unit: string | undefined) {
    group.pick(undefined);
    seat.select(unit);
    propose(undefined);
  }

  async function confirm(wanted = proposal) {
    if (!wanted) return;
    const { refusal, verb, text } = tried?.proposal === wanted ? tried : await tryOut(seat, wanted);
    if (refusal) return;
    const done = await (verb === "place"
      ? seat.act("umpire", { commands: text })
      : seat.act("orders", { orders: text }));
    if (done && !unitsOf(wanted.subject).some((unit) => done.scene.options[unit])) choose(undefined);
  }

  useEffect(() => {
    if (!seat.suggested) return;
    hinted(seat, seat.suggested).then((order) => {
      seat.select(order?.subject);
      propose(order);
      seat.suggest(undefined);
    });
  }, [seat.suggested]);

  useEffect(() => {
    if (mayOrder && scene.waiting.unit) seat.select(scene.waiting.unit);
  }, [mayOrder, scene.waiting.unit]);

  const state = {
    seat,
    ground,
    piece,
    group,
    subject,
    standing,
    proposal,
    shown,
    tried,
    ghost,
    aimed,
    placing,
    planning,
  };
  return { ...state, propose, setPlacing, setPlanning, pointAt, optionsOf, verbsOf, orderAt, send, choose, confirm };
}
