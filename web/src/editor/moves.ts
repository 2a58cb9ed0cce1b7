/** What dragging and the arrow keys do to a unit, an area or an objective. Each gives the item as it would become. */
import type { Ground, Place, Point } from "../api/scene";
import { bearing, clamp, plus } from "../map/geometry";
import type { Facts } from "../referee/facts";
import { cornersOf } from "./draft";
import { snapped } from "./outlines";

const PLACE_STEP = 0.5;
const CORNER_STEP = 0.1;
const TURN_STEP = 5;

export function onField({ width, depth }: Ground, [x, y]: Point): Point {
  return snapped([clamp(x, 0, width), clamp(y, 0, depth)], PLACE_STEP);
}

export function slidArea(area: Facts, by: Point): Facts {
  return { ...area, area: cornersOf(area).map((corner) => snapped(plus(corner, snapped(by, CORNER_STEP)), 0.001)) };
}

/** With `added`, the corner is a new one, after that index. */
export function withCorner(area: Facts, index: number, added: boolean, at: Point): Facts {
  const corners = cornersOf(area);
  corners.splice(index + Number(added), Number(!added), snapped(at, CORNER_STEP));
  return { ...area, area: corners };
}

export function turnedUnit(unit: Facts, place: Place, facing: number): Facts {
  return { ...unit, at: place.at, facing: (Math.round(facing / TURN_STEP) * TURN_STEP + 720) % 360 };
}

export function facingPoint(unit: Facts, place: Place, point: Point): Facts {
  return turnedUnit(unit, place, bearing(place.at, point));
}
