/** Acts out a log entry: a volley in flight, a clash, losses floating away. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Entry, Place, Point, Position } from "../api/scene";
import { ACTED_OUT } from "./acted";
import { ahead, bearing, distance, line, xy } from "./geometry";
import { Pin } from "./overlays";
import { contact } from "./pieces/Pieces";
import { BURST } from "./pieces/signs";
import { pieceIn } from "./position";

type Effect =
  | { kind: "volley" | "spell"; from: Place; to: Point }
  | { kind: "clash"; at: Point }
  | { kind: "loss"; at: Point; models: number };

const MOST_AT_ONCE = 12;
const ARROWS = [-0.4, -0.27, -0.13, 0, 0.13, 0.27, 0.4];

function effectsOf(entry: Entry, before: Position, after: Position): Effect[] {
  const earlier = new Map(before.pieces.map((piece) => [piece.id, piece]));
  const losses = after.pieces.flatMap(({ id, models, place, status }): Effect[] => {
    const was = earlier.get(id);
    const lost = was?.place && status !== "fled" ? was.models - models : 0;
    return was?.place && lost > 0 ? [{ kind: "loss", at: (place ?? was.place).at, models: lost }] : [];
  });
  const [from, to] = [entry.unit, entry.other].map((id) => pieceIn(after, id)?.place);
  const kind = ACTED_OUT[entry.type];
  if (!from || !to || !kind) return losses;
  return [
    ...losses,
    kind === "volley" || kind === "spell" ? { kind, from, to: to.at } : { kind: "clash", at: contact(from, to) },
  ];
}

function regainsModels(before: Position, after: Position): boolean {
  return after.pieces.some(({ id, models }) => before.pieces.some((was) => was.id === id && was.models < models));
}

function Shown({ effect }: { effect: Effect }) {
  if (effect.kind === "loss")
    return (
      <Pin at={effect.at}>
        <text class="loss">−{effect.models}</text>
      </Pin>
    );
  if (effect.kind === "clash")
    return (
      <Pin at={effect.at}>
        <path class="clash" d={BURST} />
      </Pin>
    );
  const { from, to } = effect;
  const across = bearing(from.at, to) + 90;
  const flight = (share: number) => {
    const [start, end] = [ahead(from.at, across, share * from.width), ahead(to, across, share * from.width * 0.7)];
    const bend = ahead(ahead(start, across - 90, distance(start, end) / 2), across, share * from.width * 1.5);
    return effect.kind === "spell" ? line(start, end) : `M${xy(start)}Q${xy(bend)} ${xy(end)}`;
  };
  return (
    <g class={effect.kind} stroke-width={from.depth / (effect.kind === "spell" ? 3 : 20)}>
      {(effect.kind === "spell" ? [0] : ARROWS).map((share, index) => (
        <path key={share} d={flight(share)} pathLength="100" style={{ animationDelay: `${(index * 53) % 130}ms` }} />
      ))}
    </g>
  );
}

/** Each effect runs its course, however soon the next entry comes, unless its losses are taken back. */
export function Acting({ entry, position }: { entry?: Entry; position: Position }) {
  const [effects, setEffects] = useState<{ key: number; effect: Effect }[]>([]);
  const last = useRef({ entry, position, key: 0 }).current;
  useEffect(() => {
    const fresh = entry && entry !== last.entry ? effectsOf(entry, last.position, position) : [];
    const undone = regainsModels(last.position, position);
    Object.assign(last, { entry, position });
    if (undone) setEffects([]);
    else if (fresh.length)
      setEffects((old) => [...old, ...fresh.map((effect) => ({ key: last.key++, effect }))].slice(-MOST_AT_ONCE));
  }, [entry, position]);
  const ended = (key: number) => (event: Event) => {
    if (event.target === event.currentTarget) setEffects((old) => old.filter((other) => other.key !== key));
  };
  return (
    <g class="map-acting">
      {effects.map(({ key, effect }) => (
        <g key={key} onAnimationEnd={ended(key)}>
          <Shown effect={effect} />
        </g>
      ))}
    </g>
  );
}
