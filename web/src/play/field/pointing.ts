/** What taps and drags on the table mean. */
import type { Point, Reach } from "../../api/scene";
import { ahead, bearing, contains, corners, distance, minus, plus, turnBetween } from "../../map/geometry";
import type { Drag, Gestures, Pointer } from "../../map/gestures";
import { pieceIn } from "../../map/position";
import type { Command } from "./command";
import { aimedOrders, isListed, isMove } from "./proposal";

const TURN_SNAP = 5;
/** A line that is dragged within so many degrees of straight ahead is taken to go straight. */
const LINE_SNAP = 8;

export function pointing(command: Command, reach: Reach | undefined): Gestures {
  const { seat, piece, group, subject, standing, proposal, ghost } = command;

  function invites(at: Point): boolean {
    const [verb] = command.verbsOf(subject);
    if (group.units) return verb !== undefined;
    if (verb === "deploy" || (verb === "place" && !piece?.place)) return true;
    return (
      verb !== undefined && (isMove(proposal) || (reach?.moves.some(({ outline }) => contains(outline, at)) ?? false))
    );
  }

  function straightened(to: Point): Point {
    if (!group.units || !standing) return to;
    const isStraight = Math.abs(turnBetween(standing.facing, bearing(standing.at, to))) < LINE_SNAP;
    return isStraight ? ahead(standing.at, standing.facing, distance(standing.at, to)) : to;
  }

  const pieceAt = (at: Point) =>
    seat.scene.position.pieces.find(({ place, host }) => place && !host && contains(corners(place), at))?.id;

  function onTap({ at, piece: touched, handle, shift }: Pointer) {
    // The turning handle is only for dragging, and often lies over the very enemy that is to be charged.
    const tapped = handle === "turn" ? pieceAt(at) : touched;
    const order = command.orderAt(tapped);
    if (handle === "turn" && !(tapped && order)) return;
    if (tapped && (shift || group.units) && group.mayJoin(tapped)) group.toggle(tapped);
    else if (handle === "ghost" || (order && isListed(proposal) && (proposal.tray ?? proposal.target) === tapped))
      command.confirm();
    else if (order) command.propose(order);
    else if (!tapped && subject && invites(at)) command.send(subject, { to: straightened(at) });
    else command.choose(tapped);
  }

  function turning(whom: string, about: Point): Drag {
    const facing = (at: Point) => Math.round(bearing(about, at) / TURN_SNAP) * TURN_SNAP;
    return { move: (at) => command.send(whom, { to: about, facing: facing(at) }) };
  }

  /** A unit that is dropped on an enemy is meant to charge it, if it can. */
  function chargeAt(whom: string, at: Point) {
    const under = pieceAt(at);
    const order = aimedOrders(seat.scene, whom).find(({ option, tray }) => option.order === "charge" && tray === under);
    if (order && !command.placing) command.propose(order);
  }

  function carrying(whom: string, grip: Point): Drag {
    return {
      drop: (at) => chargeAt(whom, at),
      move: (at) => command.send(whom, { to: whom === subject ? straightened(plus(at, grip)) : plus(at, grip) }),
      cancel: () => command.propose(undefined),
    };
  }

  function boxing(from: Point): Drag {
    return {
      move: (at) => group.setBox([from, at]),
      drop: (at) => group.enclose([from, at]),
      cancel: () => group.setBox(undefined),
    };
  }

  function onGrab({ at, piece: grabbed, handle, shift }: Pointer): Drag | undefined {
    const held = ghost ?? standing;
    if (subject && held && handle === "turn") return turning(subject, held.at);
    if (subject && ghost && handle === "ghost") return carrying(subject, minus(ghost.at, at));
    if (shift && group.wings.length) return boxing(at);
    if (subject && standing && grabbed && group.units?.includes(grabbed))
      return carrying(subject, minus(standing.at, at));
    // A selected character is drawn out of the regiment that he has joined.
    const unit = grabbed && piece?.host === grabbed ? piece : pieceIn(seat.scene.position, grabbed);
    return unit?.place && command.verbsOf(unit.id).length ? carrying(unit.id, minus(unit.place.at, at)) : undefined;
  }

  return { onTap, onGrab, onHover: (pointer) => command.pointAt(pointer?.piece) };
}
