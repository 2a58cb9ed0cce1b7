import { useContext } from "preact/hooks";
import type { Ground } from "../../api/scene";
import { LensContext, turned } from "../camera";
import { outline } from "../geometry";

export function Landscape({ ground }: { ground: Ground; night: boolean; rim: number }) {
  const { scale, flipped } = useContext(LensContext);
  const { width, depth } = ground;
  return (
    <svg width={width * scale} height={depth * scale} viewBox={`0 0 ${width} ${depth}`} aria-hidden="true">
      <rect width={width} height={depth} fill="#93a862" />
      {ground.terrain.map(({ area }, index) => (
        <path key={index} d={outline(area.map((at) => turned(ground, flipped, at)))} fill="#0003" />
      ))}
    </svg>
  );
}
