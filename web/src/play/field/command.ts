/** The state of commanding on a map, and all that pointer, keys and buttons can do to it. */
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Ground, Option, Place, Point } from "../../api/scene";
import { inch } from "../../map/camera";
import { between, clamp } from "../../map/geometry";
import { pieceIn } from "../../map/position";
import type { Seat } from "../seat";
import { aimedOrders, isMove, type Listed, type Move, movingVerbs, type Plan } from "./plan";
import { hinted, tryOut, useTrial } from "./trial";

export type Command = ReturnType<typeof useCommand>;

export function useCommand(seat: Seat, ground: Ground) {
  const { scene, selected, mayOrder } = seat;
  const [draft, setDraft] = useState<{ plan?: Plan; revision?: number }>({});
  const [pointedAt, pointAt] = useState<string>();
  /** The umpire's drags put a piece anywhere, unless he is giving orders for a side. */
  const [placing, setPlacing] = useState(scene.role === "umpire");

  const setPlan = (plan?: Plan) => setDraft({ plan, revision: scene.revision });
  const plan = draft.revision === scene.revision && draft.plan?.unit === selected ? draft.plan : undefined;
  const optionsOf = (unit?: string): Option[] => (mayOrder && unit && scene.options[unit]) || [];
  const aimed = useMemo(() => (mayOrder && selected ? aimedOrders(scene, selected) : []), [scene, selected, mayOrder]);

  /** A friend is a target only once that option has been chosen, so that a tap on one can select it. */
  function orderAt(target: string | undefined): Listed | undefined {
    const orders = aimed.filter((order) => order.tray === target);
    const chosen = orders.find(({ option }) => plan && !isMove(plan) && option === plan.option);
    return (
      chosen ??
      (pieceIn(scene.position, target)?.side === seat.side
        ? undefined
        : (orders.find((order) => order.target === target) ?? orders[0]))
    );
  }

  /** What is on show: the plan, or with none what the mouse points at. */
  const shown = plan ?? orderAt(pointedAt);
  const tried = useTrial(seat, shown);
  const piece = pieceIn(scene.position, selected);

  function verbsOf(unit: string | undefined): string[] {
    const verbs = movingVerbs(optionsOf(unit));
    return placing && unit && !seat.playing && !verbs.includes("deploy") ? ["place"] : verbs;
  }

  /** Where the selected unit would stand; and until the server has said, where it is sent. */
  function ghostOf({ to, facing }: Move): Place {
    if (tried?.place && !tried.refusal) return tried.place;
    const unplaced = { width: 4 * inch(ground), depth: 3 * inch(ground), facing: piece?.side ? 180 : 0 };
    const like = tried?.place ?? piece?.place ?? unplaced;
    return { ...like, at: to, facing: facing ?? like.facing };
  }
  const ghost = isMove(plan) ? ghostOf(plan) : undefined;

  /** Starts or alters the move of a unit, and returns it. */
  function send(unit: string, change: Partial<Move>): Move {
    const zone = optionsOf(unit).find((option) => option.zone)?.zone;
    const start = zone
      ? between(...zone)
      : (pieceIn(scene.position, unit)?.place?.at ?? [ground.width / 2, ground.depth / 2]);
    const before = isMove(plan) && plan.unit === unit ? plan : { unit, to: start as Point, verbs: verbsOf(unit) };
    const [x, y] = change.to ?? before.to;
    const move: Move = { ...before, ...change, to: [clamp(x, 0, ground.width), clamp(y, 0, ground.depth)] };
    seat.select(unit);
    setPlan(move);
    return move;
  }

  function choose(unit: string | undefined) {
    seat.select(unit);
    setPlan(undefined);
  }

  async function confirm(wanted = plan) {
    if (!wanted) return;
    const { refusal, verb, text } = tried?.plan === wanted ? tried : await tryOut(seat, wanted);
    if (refusal) return;
    const done = await (verb === "place"
      ? seat.act("umpire", { commands: text })
      : seat.act("orders", { orders: text }));
    if (done && !done.scene.options[wanted.unit]) seat.select(undefined);
  }

  useEffect(() => {
    if (!seat.suggested) return;
    hinted(seat, seat.suggested).then((order) => {
      seat.select(order?.unit);
      setPlan(order);
      seat.suggest(undefined);
    });
  }, [seat.suggested]);

  useEffect(() => {
    if (mayOrder && scene.waiting.unit) seat.select(scene.waiting.unit);
  }, [mayOrder, scene.waiting.unit]);

  const state = { seat, ground, piece, plan, shown, tried, ghost, aimed, placing };
  return { ...state, setPlan, setPlacing, pointAt, optionsOf, verbsOf, orderAt, send, choose, confirm };
}
