import type { Ground, Position } from "../../api/scene";
import { corners, outline } from "../geometry";

/** Still to act, a legal target, or the target now chosen. */
export type Mark = "ready" | "target" | "aimed";

export function Pieces(props: { ground: Ground; position: Position; selected?: string; marks?: Record<string, Mark> }) {
  return (
    <g>
      {props.position.pieces.map(
        ({ id, place, side }) =>
          place && <path key={id} data-piece={id} d={outline(corners(place))} fill={side ? "#f0922b" : "#1d4a91"} />,
      )}
    </g>
  );
}
