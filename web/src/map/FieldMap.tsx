/** The field and its units. It fills its parent, which must have a height. */
import type { ComponentChildren, Ref } from "preact";
import { useEffect, useImperativeHandle, useMemo, useRef } from "preact/hooks";
import type { Entry, Ground, Point, Position } from "../api/scene";
import { Icon } from "../components/Icon";
import { t } from "../language/text";
import { Acting } from "./Acting";
import { Callout, type CalloutProps } from "./Callout";
import { type Camera, LensContext, useCamera } from "./camera";
import { type Gestures, type Pointer, useGestures } from "./gestures";
import { Landscape } from "./ground/Landscape";
import { Labels } from "./labels/Labels";
import { Goal, goalOf } from "./overlays";
import { Objectives, Pieces } from "./pieces/Pieces";
import type { Mark } from "./pieces/Tray";
import { pieceIn } from "./position";
import "./map.css";

export type { Drag, Pointer } from "./gestures";

export interface FieldMapProps extends Gestures {
  ground: Ground;
  position: Position;
  /** Seen from the second side's edge. */
  flipped?: boolean;
  selected?: string;
  /** A tap on a piece, or on none. */
  onSelect?(id: string | undefined): void;
  marks?: Record<string, Mark | "selected">;
  /** The log entry to act out: the one that led to `position`. */
  acting?: Entry;
  /** A picture only, with no pan or zoom, and no labels unless it asks for them. */
  preview?: boolean | "labelled";
  /** Hears keys first, and keeps one from the map by preventDefault(). */
  onKeyDown?(event: KeyboardEvent): void;
  callout?: CalloutProps;
  camera?: Ref<Camera>;
  /** SVG in field coordinates, under the pieces. */
  under?: ComponentChildren;
  /** SVG in field coordinates, over everything. Put text and handles in a Pin. */
  children?: ComponentChildren;
}

const ZOOM_STEP = 1.4;
const PAN_STEP = 80;

/** Which way each arrow key points on the screen. */
export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function steer(camera: Camera, event: KeyboardEvent) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  if (arrow) camera.move(1, undefined, [-arrow[0] * PAN_STEP, -arrow[1] * PAN_STEP]);
  else if (event.key === "+" || event.key === "=") camera.move(ZOOM_STEP);
  else if (event.key === "-") camera.move(1 / ZOOM_STEP);
  else if (event.key === "0") camera.showAll();
  else return;
  event.preventDefault();
}

function ZoomButtons({ camera }: { camera: Camera }) {
  return (
    <div class="map-zoom">
      <button type="button" aria-label={t("Zoom in")} onClick={() => camera.move(ZOOM_STEP)}>
        <Icon name="plus" />
      </button>
      <button type="button" aria-label={t("Zoom out")} onClick={() => camera.move(1 / ZOOM_STEP)}>
        <Icon name="minus" />
      </button>
      <button type="button" aria-label={t("Show the whole field")} onClick={camera.showAll}>
        <Icon name="whole" />
      </button>
    </div>
  );
}

export function FieldMap(props: FieldMapProps) {
  const { ground, position, flipped = false, selected, marks, preview } = props;
  const element = useRef<HTMLDivElement>(null);
  const camera = useCamera(element, ground, flipped);
  const { lens, origin } = camera;
  const measured = camera.size[0] > 0;
  useImperativeHandle(props.camera ?? null, () => camera);

  function onTap(pointer: Pointer) {
    props.onTap?.(pointer);
    if (!pointer.handle) props.onSelect?.(pointer.piece);
  }
  const { dragging, listeners } = useGestures(camera, { ...props, onTap });

  function onKeyDown(event: KeyboardEvent) {
    props.onKeyDown?.(event);
    steer(camera, event);
  }

  useEffect(() => {
    const place = pieceIn(position, selected)?.place;
    if (place && measured && !dragging) camera.reveal(place.at);
  }, [selected]);

  const armies = useMemo(() => {
    const chosen = pieceIn(position, selected);
    const all = chosen ? { ...marks, [chosen.host ?? chosen.id]: "selected" as const } : { ...marks };
    const shown = { ground, position, marks: all };
    return preview === true ? (
      <Pieces {...shown} />
    ) : (
      <Labels {...shown}>
        <Pieces {...shown} />
      </Labels>
    );
  }, [ground, position, selected, marks, preview]);
  const landscape = useMemo(
    () => <Landscape ground={ground} night={position.night} barriers={position.barriers} rim={camera.rim} />,
    [ground, position.night, position.barriers, camera.rim],
  );
  const goal = goalOf(pieceIn(position, selected));
  const [width, height] = [ground.width * lens.scale, ground.depth * lens.scale];
  const { scale } = lens;
  const field = flipped ? `matrix(${-scale} 0 0 ${scale} ${width} 0)` : `matrix(${scale} 0 0 ${-scale} 0 ${height})`;
  const placing = `translate(${Math.round(origin[0])}px, ${Math.round(origin[1])}px) scale(${camera.scale / scale})`;
  const layer = (name: string, content: ComponentChildren) => (
    <svg class={`map-layer ${name}`} width={width} height={height} role="presentation">
      <g transform={field}>{content}</g>
    </svg>
  );
  const controls = preview
    ? { role: "img" as const }
    : { role: "application" as const, tabIndex: 0, onKeyDown, ...listeners };

  return (
    <div class="map" ref={element} data-dragging={dragging || undefined}>
      <div class="map-view" {...controls} {...{ "aria-label": t("The battlefield") }}>
        <LensContext.Provider value={lens}>
          <div class="map-top" style={{ transform: placing }}>
            {measured && landscape}
            {layer(
              "map-ground",
              <>
                <Objectives ground={ground} position={position} />
                {goal && <Goal {...goal} />}
                {props.under}
              </>,
            )}
            {layer("map-field", measured && armies)}
            {layer(
              "map-over",
              <>
                <Acting entry={props.acting} position={position} />
                {props.children}
              </>,
            )}
          </div>
        </LensContext.Provider>
      </div>
      {!preview && <ZoomButtons camera={camera} />}
      {props.callout && <Callout camera={camera} {...props.callout} />}
    </div>
  );
}
