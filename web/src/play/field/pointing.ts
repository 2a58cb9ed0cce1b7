/** What taps and drags on the table mean. */
import type { Point, Reach } from "../../api/scene";
import { bearing, contains, minus, plus } from "../../map/geometry";
import type { Drag, Gestures, Pointer } from "../../map/gestures";
import { pieceIn } from "../../map/position";
import type { Command } from "./command";
import { isListed, isMove } from "./plan";

const TURN_SNAP = 5;

export function pointing(command: Command, reach: Reach | undefined): Gestures {
  const { seat, piece, plan, ghost } = command;

  function invites(at: Point): boolean {
    const [verb] = command.verbsOf(piece?.id);
    if (verb === "deploy" || (verb === "place" && !piece?.place)) return true;
    return verb !== undefined && (isMove(plan) || (reach?.moves.some(({ outline }) => contains(outline, at)) ?? false));
  }

  function onTap({ at, piece: tapped, handle }: Pointer) {
    const order = command.orderAt(tapped);
    if (handle === "turn") return;
    if (handle === "ghost" || (order && isListed(plan) && (plan.tray ?? plan.target) === tapped)) command.confirm();
    else if (order) command.setPlan(order);
    else if (!tapped && piece && invites(at)) command.send(piece.id, { to: at });
    else command.choose(tapped);
  }

  function turning(unit: string, about: Point): Drag {
    const facing = (at: Point) => Math.round(bearing(about, at) / TURN_SNAP) * TURN_SNAP;
    return { move: (at) => command.send(unit, { to: about, facing: facing(at) }) };
  }

  function carrying(unit: string, grip: Point): Drag {
    return { move: (at) => command.send(unit, { to: plus(at, grip) }), cancel: () => command.setPlan(undefined) };
  }

  function onGrab({ at, piece: grabbed, handle }: Pointer): Drag | undefined {
    const held = ghost ?? piece?.place;
    if (piece && held && handle === "turn") return turning(piece.id, held.at);
    if (piece && ghost && handle === "ghost") return carrying(piece.id, minus(ghost.at, at));
    // A selected character is drawn out of the regiment that he has joined.
    const unit = grabbed && piece?.host === grabbed ? piece : pieceIn(seat.scene.position, grabbed);
    return unit?.place && command.verbsOf(unit.id).length ? carrying(unit.id, minus(unit.place.at, at)) : undefined;
  }

  return { onTap, onGrab, onHover: (pointer) => command.pointAt(pointer?.piece) };
}
