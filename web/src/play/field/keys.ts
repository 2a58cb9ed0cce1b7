/** Commanding by keyboard. Letters go by their place on it, so that they work in any alphabet. */
import { inch } from "../../map/camera";
import { ARROWS } from "../../map/FieldMap";
import { plus, times } from "../../map/geometry";
import type { Command } from "./command";
import { isListed } from "./plan";

/** The one after `now`, or before it, going round. */
function following<Item>(items: Item[], now: Item | undefined, back: boolean): Item | undefined {
  const index = now === undefined ? -1 : items.indexOf(now);
  return back ? items.at(Math.max(index, 0) - 1) : items[(index + 1) % items.length];
}

export function nextUnit(command: Command, back = false) {
  const { scene, selected, mayOrder } = command.seat;
  const ready = mayOrder && !command.placing ? Object.keys(scene.options) : [];
  const present = scene.position.pieces.filter(({ place }) => place).map(({ id }) => id);
  command.choose(following(ready.length ? ready : present, selected, back));
}

function cancel({ plan, setPlan, choose }: Command) {
  if (plan) setPlan(undefined);
  else choose(undefined);
}

/** What a key does now, if anything. */
export function keyAction(command: Command, flipped: boolean, { code, key, shiftKey }: KeyboardEvent) {
  const { seat, piece, plan, ghost } = command;
  if (code === "KeyN") return () => nextUnit(command, shiftKey);
  if (code === "KeyP" && seat.mayOrder) return () => seat.act("orders", { orders: shiftKey ? "end" : "done" });
  if (!piece) return undefined;
  if (key === "Escape") return () => cancel(command);
  if (key === "Enter") return () => command.confirm();
  if (code === "KeyT")
    return () => command.setPlan(following(command.aimed, isListed(plan) ? plan : undefined, shiftKey));
  if (!command.verbsOf(piece.id).length) return undefined;

  const arrow = ARROWS[key];
  const turn = { KeyQ: -1, KeyE: 1 }[code];
  const held = ghost ?? piece.place;
  // Keys may come faster than the server answers, so they build on the plan until its trial is in.
  const base = plan && !isListed(plan) && command.tried?.plan !== plan ? plan : undefined;
  const [at, facing] = [base?.to ?? held?.at, base?.facing ?? held?.facing ?? 0];
  if (!at) return arrow || turn ? () => command.send(piece.id, {}) : undefined;
  if (turn) return () => command.send(piece.id, { to: at, facing: facing + turn * (shiftKey ? 5 : 15) });
  const step = inch(command.ground) * (shiftKey ? 0.25 : 1) * (flipped ? -1 : 1);
  return arrow && (() => command.send(piece.id, { to: plus(at, times([arrow[0], -arrow[1]], step)) }));
}
