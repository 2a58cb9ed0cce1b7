/** Both armies, the objectives that they fight for, and what is known of enemies out of sight. */
import { useContext, useMemo } from "preact/hooks";
import type { Ground, Piece, Place, Point, Position } from "../../api/scene";
import { inch, LensContext } from "../camera";
import { between, corners, distance, edges, least, nearestOn } from "../geometry";
import { Pin } from "../overlays";
import { BURST } from "./signs";
import { type Mark, Tray } from "./Tray";

export type Standing = Piece & { place: Place };

/** Those with a tray of their own. A character who has joined a regiment is shown on its label. */
export function standing({ pieces }: Position): Standing[] {
  return pieces.filter((piece): piece is Standing => piece.place !== undefined && !piece.host);
}

/** Figures are drawn from this many pixels to the inch; in a great battle, only once most of it is out of view. */
function showsFigures(ground: Ground, scale: number, pieces: number): boolean {
  return scale * inch(ground) >= (pieces > 120 ? 16 : 9);
}

/** The middle of the faces by which two units touch. */
export function contact(a: Place, b: Place): Point {
  const nearest = (place: Place, to: Point) =>
    least(
      edges(corners(place)).map((edge) => nearestOn(edge, to)),
      (point) => distance(point, to),
    );
  return between(nearest(a, b.at), nearest(b, a.at));
}

function Melees({ pieces }: { pieces: Standing[] }) {
  const places = new Map(pieces.map(({ id, place }) => [id, place]));
  const firstSide = pieces.filter(({ side }) => side === 0);
  return (
    <g class="map-melees">
      {firstSide.flatMap(({ id, place, fighting = [] }) =>
        fighting.map((other) => {
          const theirs = places.get(other);
          return (
            theirs && (
              <Pin key={`${id} ${other}`} at={contact(place, theirs)}>
                <path d={BURST} transform="scale(.8)" />
              </Pin>
            )
          );
        }),
      )}
    </g>
  );
}

const FLAGS = { 0: "M0-23h17v12H0z", 1: "M0-23q20 1 20 6t-20 6z", none: "M0-23h18l-5 6 5 6H0z" };

export function Objectives({ ground, position }: { ground: Ground; position: Position }) {
  return (
    <svg width={ground.width} height={ground.depth} aria-hidden="true">
      {ground.objectives.map(({ at, radius }, index) => (
        <g key={index} class={`map-objective map-side-${position.holders[index] ?? "none"}`}>
          <circle class="range" cx={at[0]} cy={at[1]} r={radius} />
          <Pin at={at}>
            <ellipse rx="7" ry="4" />
            <path class="pole" d="M0 0v-23" />
            <path class="flag" d={FLAGS[position.holders[index] ?? "none"]} />
          </Pin>
        </g>
      ))}
    </svg>
  );
}

function LastSeen({ position }: { position: Position }) {
  return (
    <g>
      {position.last_seen.map(({ id, at, side }) => (
        <Pin key={id} at={at}>
          <g class={`map-last-seen map-side-${side}`}>
            <rect x="-13" y="-11" width="26" height="22" rx={side ? 11 : 2} />
            <text>?</text>
          </g>
        </Pin>
      ))}
    </g>
  );
}

function RestingTray(props: Parameters<typeof Tray>[0]) {
  return useMemo(() => <Tray {...props} />, [props.piece, props.detailed, props.mark, props.inch]);
}

interface PiecesProps {
  ground: Ground;
  position: Position;
  marks: Record<string, Mark | "selected">;
}

export function Pieces({ ground, position, marks }: PiecesProps) {
  const pieces = standing(position);
  const detailed = showsFigures(ground, useContext(LensContext).scale, pieces.length);
  return useMemo(
    () => (
      <g>
        <LastSeen position={position} />
        {pieces.map((piece) => (
          <RestingTray
            key={piece.id}
            piece={piece}
            place={piece.place}
            detailed={detailed}
            mark={marks[piece.id]}
            inch={inch(ground)}
          />
        ))}
        <Melees pieces={pieces} />
      </g>
    ),
    [ground, position, marks, detailed],
  );
}
