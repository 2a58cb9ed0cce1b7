/** What is laid over the map: the knobs of the selection, and marks on whatever has a problem. */
import { useContext } from "preact/hooks";
import type { Piece, Point } from "../api/scene";
import { LensContext } from "../map/camera";
import { between, corners, distance, edges, outline } from "../map/geometry";
import { Handle, Pin } from "../map/overlays";

/** In pixels. A shorter edge has no room for a knob in its middle. */
const LEAST_EDGE = 56;

export function AreaHandles({ area }: { area: Point[] }) {
  const { scale } = useContext(LensContext);
  return (
    <>
      <path class="editor-outline" d={outline(area)} />
      {edges(area).map(
        ([from, to], index) =>
          distance(from, to) * scale > LEAST_EDGE && (
            <Pin key={index} at={between(from, to)}>
              <g class="editor-edge" data-handle={`edge ${index}`}>
                <circle r="16" fill="transparent" />
                <circle r="4" class="knob" />
              </g>
            </Pin>
          ),
      )}
      {area.map((corner, index) => (
        <Handle key={index} at={corner} name={`corner ${index}`} />
      ))}
    </>
  );
}

export function ObjectiveHandle({ at, index, selected }: { at: Point; index: number; selected: boolean }) {
  return (
    <Pin at={at}>
      <circle
        r="20"
        class={selected ? "editor-outline" : undefined}
        fill="transparent"
        data-handle={`objective ${index}`}
      />
    </Pin>
  );
}

export function FaultMark({ piece }: { piece: Piece }) {
  if (!piece.place) return null;
  const box = corners(piece.place);
  return (
    <g class="editor-fault">
      <path d={outline(box)} />
      <Pin at={box[1] as Point}>
        <circle r="9" />
        <text y="4.5">!</text>
      </Pin>
    </g>
  );
}
