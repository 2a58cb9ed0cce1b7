/** A panel that stands beside a spot on the table, and stays in view. On a narrow table it lies along the bottom. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../api/scene";
import type { Camera } from "./camera";
import { clamp } from "./geometry";

export interface CalloutProps {
  at: Point;
  /** How far it keeps from the spot, in the field's units. */
  clear: number;
  /** It takes the other side from this, if there is room. */
  from: Point;
  content: ComponentChildren;
}

const MARGIN = 8;
/** Room for a label or a handle. */
const ELBOW = 44;

export function Callout({ camera, at, clear, from, content }: CalloutProps & { camera: Camera }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { offsetWidth, style } = element.current as HTMLElement;
    const [x, y] = camera.pixelAt(at);
    const gap = clear * camera.scale + ELBOW;
    const sides = [x + gap, x - gap - offsetWidth];
    if (camera.pixelAt(from)[0] > x + 1) sides.reverse();
    const within = (left: number) => clamp(left, MARGIN, camera.size[0] - offsetWidth - MARGIN);
    style.setProperty("--left", `${Math.round(within(sides.find((left) => within(left) === left) ?? x + gap))}px`);
    style.setProperty("--top", `${Math.round(y)}px`);
    style.setProperty("--height", `${camera.size[1]}px`);
  });
  return (
    <div class="map-callout" ref={element}>
      {content}
    </div>
  );
}
