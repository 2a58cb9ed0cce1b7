/** The map's wooden edge, with its rulers and each side's own edge. It is measured in pixels. */
import type { Ground } from "../../api/scene";
import { type Lens, turned } from "../camera";

const GRAIN = ["#2c1a0e", "#7b5433", "#63412a", "#6e4a2d", "#5b3b23", "#6a462a", "#573821", "#3a2414"];
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

function multiples(step: number, most: number): number[] {
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}

export function Rim({ ground, lens: { scale, flipped }, rim }: { ground: Ground; lens: Lens; rim: number }) {
  const [width, height] = [ground.width * scale, ground.depth * scale];
  const step = STEPS.find((length) => length * scale >= 44) ?? 1000;
  const tick = STEPS.find((length) => length * scale >= 8 && step % length === 0) ?? step;
  const left = (x: number) => turned(ground, flipped, [x, 0])[0] * scale;
  const top = (y: number) => turned(ground, flipped, [0, y])[1] * scale;
  const notch = rim / 6;
  const ticks = [
    ...multiples(tick, ground.width).map((x) => `M${left(x)} 0v${-notch}M${left(x)} ${height}v${notch}`),
    ...multiples(tick, ground.depth).map((y) => `M0 ${top(y)}h${-notch}M${width} ${top(y)}h${notch}`),
  ];
  const out = rim * 0.58;
  const figures = [
    ...multiples(step, ground.width).flatMap((x) => [-out, height + out].map((y) => [x, left(x), y])),
    ...multiples(step, ground.depth).flatMap((y) => [-out, width + out].map((x) => [y, x, top(y)])),
  ];
  const band = rim / GRAIN.length;
  return (
    <svg class="map-rim" width={width} height={height} font-size={rim * 0.2 + 5} aria-hidden="true">
      {GRAIN.map((stroke, index) => {
        const far = rim - (index + 0.5) * band;
        const box = { x: -far, y: -far, width: width + 2 * far, height: height + 2 * far, rx: far / 3 };
        return <rect key={stroke} {...box} stroke={stroke} stroke-width={band + 0.7} />;
      })}
      <path class="ticks" d={ticks.join("")} />
      {figures.map(([length, x, y]) => (
        <text key={`${x} ${y}`} x={x} y={y}>
          {length}
        </text>
      ))}
      <path class="edge map-side-0" d={`M0 ${top(0) + (flipped ? 1.5 : -1.5)}h${width}`} />
      <path class="edge map-side-1" d={`M0 ${top(ground.depth) + (flipped ? -1.5 : 1.5)}h${width}`} />
    </svg>
  );
}
