/** A clash that is being set up is no part of the game yet, so the browser keeps it until the game moves on. */
import * as v from "valibot";
import { facts } from "../../store/saved";
import { forget, jot, recall } from "../../store/storage";
import type { Seat } from "../seat";

const KEY = "hetman.next-clash";

const nextClash = v.object({ attacker: v.string(), defender: v.string(), facts });
const kept = v.object({ token: v.string(), revision: v.number(), next: nextClash });

type NextClash = v.InferOutput<typeof nextClash>;

export function keepNextClash({ token, scene: { revision } }: Seat, next: NextClash | undefined) {
  if (next) jot(KEY, { token, revision, next });
  else forget(KEY);
}

/** The one that this browser was setting up, or else the one that 0.2.0 was. */
export function recallNextClash({ token, scene, log, keeper }: Seat): NextClash | undefined {
  const own = v.safeParse(kept, recall(KEY));
  if (own.success && own.output.token === token && own.output.revision === scene.revision) return own.output.next;
  const { unit, other, in_hand: [attacker, defender] = [] } = log.at(-1) ?? {};
  const old = v.safeParse(nextClash, { attacker: unit, defender: other, facts: { attacker, defender } });
  return keeper && attacker && old.success ? old.output : undefined;
}
