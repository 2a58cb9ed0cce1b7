/** Which part of the map is in view. "Top" coordinates are the field's as the viewer sits: y runs toward him. */
import { createContext, type RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Ground, Point } from "../api/scene";
import { bounds, clamp, minus, plus, times } from "./geometry";

export interface Lens {
  /** Pixels to one of the field's units. */
  scale: number;
  flipped: boolean;
}

export const LensContext = createContext<Lens>({ scale: 1, flipped: false });

/** One inch, in the field's units. */
export const inch = (ground: Ground) => (ground.unit === "cm" ? 2.5 : 1);

/** The size of the scenery's detail: an inch, or more on a vast field. */
export const grain = (ground: Ground) => Math.max(inch(ground), Math.max(ground.width, ground.depth) / 100);

/** Field coordinates to top coordinates, and also back. */
export function turned({ width, depth }: Pick<Ground, "width" | "depth">, flipped: boolean, [x, y]: Point): Point {
  return flipped ? [width - x, y] : [x, depth - y];
}

/** A map of fewer pixels across is laid out for a phone; so too in the style sheets. */
export const NARROW = 600;
const CLOSEST = 90; // pixels to the inch
const LEGIBLE = 9; // pixels to the inch, below which a unit is hard to make out
const SHEET = 130; // pixels at the foot of a narrow map, which a card may cover
const BUTTONS = 30; // pixels at its head, under the zoom buttons
const LOW = 1.6; // times as wide as high, at which a narrow map has its card at the side
const SETTLE_MS = 130;
const WHOLE = { zoom: 1, centre: [0.5, 0.5] as Point };

function useSize(element: RefObject<HTMLElement>): Point {
  const [size, setSize] = useState<Point>([0, 0]);
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    const measure = () => setSize([box.clientWidth, box.clientHeight]);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(box);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** The zoom at which the map is drawn. While a wheel or pinch goes on, that picture is only stretched. */
function useSettled(zoom: number): number {
  const [settled, setSettled] = useState(zoom);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(zoom), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [zoom]);
  return settled;
}

/** The pixel of a map `extent` long to put in the middle of `room`: `wanted`, unless that would show the floor. */
function framed(wanted: number, extent: number, room: number, rim: number): number {
  const reach = Math.min(room / 2 - rim, extent / 2);
  return clamp(wanted, reach, extent - reach);
}

export type Camera = ReturnType<typeof useCamera>;

export function useCamera(element: RefObject<HTMLElement>, ground: Ground, flipped: boolean) {
  const size = useSize(element);
  const [view, setView] = useState(WHOLE);
  const { width, depth } = ground;
  /** The wooden edge, in pixels. */
  const rim = size[0] < NARROW ? 15 : 24;
  const hasSheet = size[0] < Math.min(NARROW, LOW * size[1]);
  const margin = 2 * rim + (size[0] < NARROW ? 0 : 20);
  const fit = Math.max(Math.min((size[0] - margin) / width, (size[1] - margin) / depth), 0.01);
  const scale = fit * view.zoom;
  const middle = times(size, 0.5);
  const origin = minus(middle, [view.centre[0] * width * scale, view.centre[1] * depth * scale]);
  const drawn = fit * useSettled(view.zoom);
  const lens = useMemo(() => ({ scale: drawn, flipped }), [drawn, flipped]);

  /** Zooms by `factor` about the pixel `about`, and then slides by `slide` pixels. */
  function move(factor: number, about = middle, slide: Point = [0, 0]) {
    setView((old) => {
      const zoom = clamp(old.zoom * factor, 1, Math.max(CLOSEST / inch(ground) / fit, 2));
      const arm = minus(about, middle);
      const [dx, dy] = minus(times(arm, 1 / (fit * old.zoom)), times(plus(arm, slide), 1 / (fit * zoom)));
      if (factor < 1 && zoom === 1) return WHOLE;
      return { zoom, centre: [clamp(old.centre[0] + dx / width, 0, 1), clamp(old.centre[1] + dy / depth, 0, 1)] };
    });
  }

  const pixelAt = (at: Point) => plus(origin, times(turned(ground, flipped, at), scale));

  /** Brings a point into view, at no fewer than `least` pixels to the inch. */
  function reveal(at: Point, least = 0) {
    const [x, y] = turned(ground, flipped, at);
    const [left, top] = pixelAt(at);
    const zoom = Math.max(view.zoom, least / inch(ground) / fit);
    const foot = hasSheet ? SHEET : 0;
    const seen = left > rim && left < size[0] - rim && top > rim && top < size[1] - rim - foot;
    if (seen && zoom === view.zoom) return;
    const pixels = fit * zoom;
    const across = framed(x * pixels, width * pixels, size[0], rim);
    const down = framed(y * pixels, depth * pixels, size[1] - foot, rim) + foot / 2;
    setView({ zoom, centre: [across / (width * pixels), down / (depth * pixels)] });
  }

  /** Shows as much of the field as is legible, with some points clear of the buttons, and of a card if there is one. */
  function frame(points: Point[], hasCard: boolean) {
    const [low, high] = bounds(points.map((at) => turned(ground, flipped, at)));
    const [head, foot] = hasSheet ? [BUTTONS, hasCard ? SHEET : 0] : [0, 0];
    const [across, down] = minus(size, [2 * rim, 2 * rim + head + foot]);
    const holdsAll = Math.min(across / (high[0] - low[0]), down / (high[1] - low[1]));
    const pixels = clamp(holdsAll, fit / 2, Math.max(fit, LEGIBLE / inch(ground)));
    const x = clamp((width * pixels) / 2, high[0] * pixels - middle[0] + rim, low[0] * pixels + middle[0] - rim);
    const y = clamp(
      (depth * pixels) / 2,
      high[1] * pixels - middle[1] + rim + foot,
      low[1] * pixels + middle[1] - rim - head,
    );
    setView({ zoom: pixels / fit, centre: [x / (width * pixels), y / (depth * pixels)] });
  }

  function pixelOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = (element.current as HTMLElement).getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  const fieldAt = (pixel: Point) => turned(ground, flipped, times(minus(pixel, origin), 1 / scale));
  const showAll = () => setView(WHOLE);
  return { lens, scale, size, origin, rim, move, reveal, frame, pixelOf, pixelAt, fieldAt, showAll };
}
