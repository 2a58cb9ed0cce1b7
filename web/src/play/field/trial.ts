/** Tries a plan out on the server. */
import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../../api/client";
import type { Trial } from "../../api/scene";
import { distance } from "../../map/geometry";
import { pieceIn } from "../../map/position";
import type { Seat } from "../seat";
import { isMove, type Listed, type Move, moveText, type Plan } from "./plan";
import { withRoundPlaces } from "./wording";

export interface Tried extends Trial {
  plan: Plan;
  verb: string;
  text: string;
}

/** Rounding may leave a unit this far from where it was sent. */
const NEAR_ENOUGH = 0.15;

function ask(seat: Seat, order: string): Promise<Trial> {
  return post<Trial>(`${seat.path}/try`, { order }).catch((failure: Error) => ({
    refusal: failure.message,
    notes: [],
  }));
}

/** The umpire's word needs no trial. */
function placed(seat: Seat, plan: Move): Tried {
  const now = pieceIn(seat.scene.position, plan.unit)?.place;
  const place = now && { ...now, at: plan.to, facing: plan.facing ?? now.facing };
  return { plan, verb: "place", text: moveText(plan, "place"), place, notes: [] };
}

function shortfall({ refusal, place }: Tried, { to }: Move): number {
  return refusal || !place ? Number.MAX_VALUE : distance(place.at, to);
}

/** A move is made at the gentlest pace that gets as far as any. */
export async function tryOut(seat: Seat, plan: Plan): Promise<Tried> {
  const attempt = async (verb: string, text: string) => ({ ...(await ask(seat, text)), plan, verb, text });
  if (!isMove(plan)) return attempt(plan.option.order, plan.text);
  const [first = "march", ...faster] = plan.verbs;
  if (first === "place") return placed(seat, plan);
  let best = await attempt(first, moveText(plan, first));
  for (const verb of faster) {
    if (shortfall(best, plan) < NEAR_ENOUGH) break;
    const other = await attempt(verb, moveText(plan, verb));
    if (shortfall(other, plan) < shortfall(best, plan) - NEAR_ENOUGH) best = other;
  }
  return best;
}

/** A hint's order is worded for people, so the server says whom it concerns. */
export async function hinted(seat: Seat, text: string): Promise<Listed | undefined> {
  const { unit, target } = await ask(seat, text);
  return unit ? { unit, target, text, option: { order: "hint", label: withRoundPlaces(text) } } : undefined;
}

/** Keeps one trial under way, always of the newest plan. While a ghost is dragged, the last answer stands in. */
export function useTrial(seat: Seat, plan: Plan | undefined): Tried | undefined {
  const [tried, setTried] = useState<Tried>();
  const asking = useRef(false);
  useEffect(() => {
    if (!plan) return setTried(undefined);
    if (asking.current || tried?.plan === plan) return;
    asking.current = true;
    tryOut(seat, plan).then((answer) => {
      asking.current = false;
      setTried(answer);
    });
  }, [plan, tried]);
  const standsIn = isMove(plan) && isMove(tried?.plan) && tried.plan.unit === plan.unit;
  return standsIn || tried?.plan === plan ? tried : undefined;
}
