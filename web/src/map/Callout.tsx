/** A panel beside a spot on the map, wherever it hides least. On a narrow map it lies along an edge. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../api/scene";
import type { Camera } from "./camera";
import { ahead, clamp, least, minus, plus, times } from "./geometry";
import { overlap } from "./labels/layout";

export interface Spot {
  at: Point;
  weight: number;
}

export interface CalloutProps {
  at: Point;
  /** How far it keeps from the spot, in the field's units. */
  clear: number;
  /** What it should not cover. It also keeps off any element marked `data-over-map`. */
  spare: Spot[];
  content: ComponentChildren;
}

const MARGIN = 8;
/** Room for a label or a handle. */
const ELBOW = 44;
const BEARINGS = [90, 270, 135, 225, 45, 315, 180, 0];
const KEPT_CLEAR = "[data-over-map], [data-handle=turn], .map-tag:is([data-mark=selected], [data-mark=aimed])";
const FORBIDDEN = 100;

const boxAt = (corner: Point, size: Point) => ({ middle: plus(corner, times(size, 0.5)), size });

/** The weight of the spots that lie under a panel, or nearly so. */
export function covered(camera: Camera, spots: Spot[], corner: Point, size: Point): number {
  const panel = boxAt(corner, size);
  const under = spots.filter(({ at }) => overlap(panel, { middle: camera.pixelAt(at), size: [2 * ELBOW, ELBOW] }));
  return under.reduce((sum, { weight }) => sum + weight, 0);
}

function bestCorner(camera: Camera, { at, clear, spare }: CalloutProps, size: Point): Point {
  const gap = clear * camera.scale + ELBOW;
  const [right, bottom] = minus(camera.size, plus(size, [MARGIN, MARGIN]));
  const corners = [1, 1.8].flatMap((reach) =>
    BEARINGS.map((bearing): Point => {
      const [dx, dy] = ahead([0, 0], bearing, 1).map(Math.round) as Point;
      const middle = plus(ahead(camera.pixelAt(at), bearing, gap * reach), [(dx * size[0]) / 2, (dy * size[1]) / 2]);
      const [x, y] = minus(middle, times(size, 0.5));
      return [clamp(x, MARGIN, right), clamp(y, MARGIN, bottom)];
    }),
  );
  const panels = [...document.querySelectorAll(KEPT_CLEAR)].map((panel) => {
    const { left, top, width, height } = panel.getBoundingClientRect();
    return boxAt(camera.pixelOf({ clientX: left, clientY: top }), [width, height]);
  });
  const spots = [...spare, { at, weight: FORBIDDEN }];
  const clashes = (corner: Point) => panels.filter((panel) => overlap(panel, boxAt(corner, size))).length;
  return least(corners, (corner) => covered(camera, spots, corner, size) + clashes(corner) * FORBIDDEN);
}

export function Callout({ camera, ...props }: CalloutProps & { camera: Camera }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const panel = element.current as HTMLElement;
    function place() {
      const [left, top] = bestCorner(camera, props, [panel.offsetWidth, panel.offsetHeight]);
      const lowest = Math.max(camera.size[1] / 2, camera.size[1] - panel.offsetHeight - ELBOW);
      panel.classList.toggle("high", camera.pixelAt(props.at)[1] > lowest);
      panel.style.setProperty("--left", `${Math.round(left)}px`);
      panel.style.setProperty("--top", `${Math.round(top)}px`);
    }
    const observer = new ResizeObserver(place);
    observer.observe(panel);
    return () => observer.disconnect();
  });
  return (
    <div class="map-callout" ref={element}>
      {props.content}
    </div>
  );
}
