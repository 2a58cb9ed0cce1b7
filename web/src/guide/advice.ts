/** What to do next on the map. The scene's options say what is allowed, and a trial says where it would lead. */
import { useEffect, useState } from "preact/hooks";
import type { Piece, Point } from "../api/scene";
import { distance, least } from "../map/geometry";
import { standing } from "../map/pieces/Pieces";
import { pieceIn } from "../map/position";
import { aimedOrders } from "../play/field/proposal";
import { tryOut } from "../play/field/trial";
import type { Seat } from "../play/seat";

export type Advice =
  | { order: "deploy" | "march"; unit: Piece; to: Point }
  | { order: "charge"; unit: Piece; target: Piece }
  | { order: "end" };

/** Places to try for deployment, as shares of the zone's width, and of its depth from the side's own edge. */
const ACROSS = [0.65, 0.35, 0.85, 0.15];
const FORWARD = 0.75;
/** A march of less than this share of the unit's depth is not worth a tip. */
const WORTH_MARCHING = 0.5;

/** The units that may be given an order, the selected one first. */
function ableTo({ scene, selected }: Seat, verb: string): Piece[] {
  return scene.position.pieces
    .filter(({ id }) => scene.options[id]?.some(({ order }) => order === verb))
    .sort((one, other) => Number(other.id === selected) - Number(one.id === selected));
}

async function endOf(seat: Seat, { id }: Piece, verb: string, to: Point): Promise<Point | undefined> {
  const { refusal, place } = await tryOut(seat, { subject: id, to, verbs: [verb] });
  return refusal ? undefined : place?.at;
}

async function deployment(seat: Seat): Promise<Advice | undefined> {
  const [unit] = ableTo(seat, "deploy");
  const zone = unit && seat.scene.options[unit.id]?.find((option) => option.zone)?.zone;
  if (!unit || !zone) return undefined;
  const [[left, bottom], [right, top]] = zone;
  const y = bottom + (top - bottom) * (unit.side === 0 ? FORWARD : 1 - FORWARD);
  for (const share of ACROSS) {
    const to = await endOf(seat, unit, "deploy", [left + (right - left) * share, y]);
    if (to) return { order: "deploy", unit, to };
  }
  return undefined;
}

function charge(seat: Seat): Advice | undefined {
  const [unit] = ableTo(seat, "charge");
  const nearest = unit && aimedOrders(seat.scene, unit.id).find(({ option }) => option.order === "charge");
  const target = pieceIn(seat.scene.position, nearest?.tray);
  return unit && target && { order: "charge", unit, target };
}

async function march(seat: Seat): Promise<Advice | undefined> {
  const enemies = standing(seat.scene.position).filter(({ side }) => side !== seat.side);
  for (const unit of ableTo(seat, "march")) {
    const { place } = unit;
    if (!place || enemies.length === 0) continue;
    const nearest = least(enemies, (enemy) => distance(enemy.place.at, place.at));
    const to = await endOf(seat, unit, "march", nearest.place.at);
    if (to && distance(to, place.at) > place.depth * WORTH_MARCHING) return { order: "march", unit, to };
  }
  return undefined;
}

async function advise(seat: Seat): Promise<Advice> {
  return (await deployment(seat)) ?? charge(seat) ?? (await march(seat)) ?? { order: "end" };
}

/** Undefined until the engine has answered for the present position. */
export function useAdvice(seat: Seat, wanted: boolean): Advice | undefined {
  const { revision } = seat.scene;
  const [last, setLast] = useState<{ revision: number; advice: Advice }>();
  useEffect(() => {
    let overtaken = false;
    if (wanted) advise(seat).then((advice) => overtaken || setLast({ revision, advice }));
    return () => {
      overtaken = true;
    };
  }, [wanted, revision, seat.selected, seat.online]);
  return last?.revision === revision ? last.advice : undefined;
}
