/** Where the panels go, so as to hide as little of the battle as they can. */
import type { Point } from "../../api/scene";
import { covered, type Spot } from "../../map/Callout";
import type { Camera } from "../../map/camera";
import { between, bounds, distance, least, minus, plus, times } from "../../map/geometry";
import { standing } from "../../map/pieces/Pieces";
import { pieceIn } from "../../map/position";
import type { Seat } from "../seat";

const CARD_SIZE: Point = [340, 260];

/** What a panel had better not cover: the selected piece above all, then any other, then the terrain. */
export function spotsToSpare({ scene, shown, selected }: Seat): Spot[] {
  const pieces = standing(shown.position).map(({ id, place }) => ({ at: place.at, weight: id === selected ? 20 : 1 }));
  const terrain = scene.ground?.terrain.map(({ area }) => ({ at: between(...bounds(area)), weight: 0.1 })) ?? [];
  return [...pieces, ...terrain];
}

/** The corner for the unit's card, as its classes. */
export function clearestCorner(camera: Camera | null, seat: Seat): string {
  if (!camera) return "";
  const [right, bottom] = minus(camera.size, CARD_SIZE);
  const corners: Record<string, Point> = {
    "": [0, bottom],
    right: [right, bottom],
    top: [0, 0],
    "top right": [right, 0],
  };
  const spots = spotsToSpare(seat);
  const chosen = camera.pixelAt(pieceIn(seat.scene.position, seat.selected)?.place?.at ?? [0, 0]);
  // Among corners that hide nothing, one that is not hard by the unit.
  const crowds = (corner: Point) => (distance(plus(corner, times(CARD_SIZE, 0.5)), chosen) < CARD_SIZE[0] ? 2 : 0);
  return least(Object.entries(corners), ([, corner]) => covered(camera, spots, corner, CARD_SIZE) + crowds(corner))[0];
}
