/** What the guide points at on the map. */
import type { RefObject } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Point } from "../api/scene";
import { type Camera, LensContext } from "../map/camera";
import { ahead, bearing, corners, distance, line } from "../map/geometry";
import { Pin } from "../map/overlays";
import type { Command } from "../play/field/command";
import type { Tip } from "./tips";

/** In pixels. */
const PLACE_RING = 18;
const CLEARANCE = 4;

/** A finger may take a `piece` anywhere in its ring. */
function Ring({ at, radius, piece }: { at: Point; radius: number; piece?: string }) {
  return (
    <Pin at={at}>
      <circle class="casing" r={radius} />
      <circle class={piece ? "unit" : "place"} data-piece={piece} r={radius} />
      <circle class="ripple" r={radius} />
    </Pin>
  );
}

/** They go under the pieces, so as to hide no unit or name. */
export function Marks({ tip: { piece, to } }: { tip: Tip }) {
  const { scale } = useContext(LensContext);
  const place = piece?.place;
  const radius = place ? (Math.hypot(place.width, place.depth) / 2) * scale + CLEARANCE : 0;
  const edgeOf = (at: Point, toward: Point, pixels: number) => ahead(at, bearing(at, toward), pixels / scale);
  const isApart = place && to && distance(place.at, to) * scale > radius + PLACE_RING;
  return (
    <g class="guide-marks">
      {isApart && <path d={line(edgeOf(place.at, to, radius), edgeOf(to, place.at, PLACE_RING))} />}
      {place && <Ring at={place.at} radius={radius} piece={piece.id} />}
      {to && <Ring at={to} radius={PLACE_RING} />}
    </g>
  );
}

/** Keeps what a tip points at in view, and clear of a unit's card. The map stays still while an order is considered. */
export function useFraming(camera: RefObject<Camera>, { seat, piece, proposal, group }: Command, tip: Tip | undefined) {
  const hasCard = piece !== undefined || group.units !== undefined;
  const pieces = hasCard ? [tip?.piece, piece] : seat.scene.position.pieces;
  const points = [...pieces.flatMap((each) => (each?.place ? corners(each.place) : [])), ...(tip?.to ? [tip.to] : [])];
  useEffect(() => {
    if (tip && !proposal && points.length) camera.current?.frame(points, hasCard);
  }, [tip?.text, points.join(), hasCard, proposal === undefined]);
}
