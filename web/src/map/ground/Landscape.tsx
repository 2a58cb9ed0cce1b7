/** The mat and its terrain: all that never moves. */
import { useContext, useId, useMemo } from "preact/hooks";
import type { Ground, Point, Position } from "../../api/scene";
import { grain, LensContext, turned } from "../camera";
import { between, edges, outline, plus, times } from "../geometry";
import { isWork, paintRoads, paintWorks, type Work } from "./lines";
import { matTextures } from "./mat";
import { NATURE } from "./nature";
import { type Coat, type Painter, scatter, stamps, TUFT } from "./plot";
import { Rim } from "./Rim";
import { WORKS } from "./works";

const PAINTERS: Record<string, Painter> = { ...NATURE, ...WORKS };
const WATERS = ["deep_stream", "shallow_stream"];
/** What lies beneath comes first. Any other kind stands on top of these. */
const LOW = ["hill", "steep_slope", "snow", "sand", "mud", "marsh", "bank", ...WATERS];
/** How much of each shows over a road: a stream is forded, and impassable ground cuts it. */
const OVER_ROADS: Record<string, number> = { shallow_stream: 0.5, deep_stream: 0.6, impassable: 1 };
/** A line is drawn no thinner, however vast the field. */
const LEAST_WIDTH = 0.5;

function Coats({ coats }: { coats: Coat[] }) {
  return (
    <g>
      {coats.map(({ d, colour, width, dashes, butt, cast }, index) => (
        <path
          key={index}
          d={d}
          fill={width ? "none" : colour}
          stroke={width ? colour : undefined}
          stroke-width={width}
          stroke-dasharray={dashes}
          stroke-linecap={dashes || butt ? "butt" : undefined}
          transform={cast ? `translate(${cast} ${cast})` : undefined}
        />
      ))}
    </g>
  );
}

/** A river or hill that meets the map's edge carries on under the wood, with no bank there. */
function overhanging(area: Point[], size: Point): Point[] {
  return edges(area).flatMap(([from, to]) => {
    const side = (axis: 0 | 1) => {
      const [near, far] = [Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis])];
      // The end of a line may cross the edge aslant.
      const slack = 0.05 + Math.min((far - near) / 2, 1);
      return far < slack ? -3 : near > size[axis] - slack ? 3 : 0;
    };
    const out: Point = [side(0), side(1)];
    return out[0] || out[1] ? [from, plus(from, out), plus(to, out)] : [from];
  });
}

function Area({ kind, area, size }: { kind: string; area: Point[]; size: Point }) {
  return useMemo(() => {
    const paint = area.length > 2 ? PAINTERS[kind] : undefined;
    return <Coats coats={paint?.(kind in NATURE ? overhanging(area, size) : area) ?? []} />;
  }, [kind, `${area}`, `${size}`]);
}

/** It stands just inside its wall, whose first edge is the outer face. */
function PartNumber({ part, area, width = 1 }: Work) {
  const [outer, , inner] = edges(area).map((edge) => between(...edge)) as [Point, Point, Point];
  const [x, y] = between(outer, inner, 1 + 0.9 / width);
  return (
    <text class="map-part" x={x} y={y}>
      {part}
    </text>
  );
}

function Roads({ roads, across, size }: { roads: Work[]; across: Pick<Work, "kind" | "area">[]; size: Point }) {
  const clip = useId();
  return useMemo(
    () => (
      <g>
        <Coats coats={paintRoads(roads)} />
        <clipPath id={clip}>
          {roads.map(({ area }, index) => (
            <path key={index} d={outline(area)} />
          ))}
        </clipPath>
        {across.map(({ kind, area }, index) => (
          <g key={index} clip-path={`url(#${clip})`} opacity={OVER_ROADS[kind]}>
            <Area kind={kind} area={area} size={size} />
          </g>
        ))}
      </g>
    ),
    [JSON.stringify([roads, across, size])],
  );
}

function Works({ works }: { works: Work[] }) {
  const breaches = works.filter(({ ruin }) => ruin === 1).length;
  return useMemo(
    () => (
      <g data-breaches={breaches}>
        <Coats coats={paintWorks(works)} />
        {works.map((work, index) => (work.part ? <PartNumber key={index} {...work} /> : null))}
      </g>
    ),
    [JSON.stringify(works)],
  );
}

function Grass({ size: [width, depth] }: { size: Point }) {
  return useMemo(() => {
    const tufts = scatter(
      [
        [0, 0],
        [width, 0],
        [width, depth],
        [0, depth],
      ],
      2.6,
      0.4,
      1.6,
    );
    const flowers = tufts.filter((_, index) => index % 7 === 0);
    const coats = [
      { d: stamps(tufts, TUFT), colour: "#3f5a2659", width: 0.055 },
      { d: stamps(flowers, "m.6 .3h.01m.25 .2h.01m-.4 .15h.01"), colour: "#f0ebb899", width: 0.11 },
    ];
    return <Coats coats={coats} />;
  }, [width, depth]);
}

interface Props extends Pick<Position, "night" | "barriers"> {
  ground: Ground;
  rim: number;
}

export function Landscape({ ground, night, barriers, rim }: Props) {
  const lens = useContext(LensContext);
  const { scale, flipped } = lens;
  const size = times([ground.width, ground.depth], 1 / grain(ground));
  const placed = (at: Point) => times(turned(ground, flipped, at), 1 / grain(ground));
  const terrain = useMemo(() => {
    const level = (kind: string) => (LOW.includes(kind) ? LOW.indexOf(kind) : LOW.length);
    const banks = ground.terrain.filter(({ kind }) => WATERS.includes(kind)).map((each) => ({ ...each, kind: "bank" }));
    return [...[...ground.terrain, ...banks].entries()]
      .filter(([, each]) => !isWork(each))
      .sort(([, a], [, b]) => level(a.kind) - level(b.kind))
      .map(([index, { kind, area }]) => <Area key={index} kind={kind} area={area.map(placed)} size={size} />);
  }, [ground, flipped]);
  const works = useMemo(
    () =>
      ground.terrain.flatMap((each, index) => {
        const { left = 1, hits = 1 } = barriers?.find(({ area }) => area === index) ?? {};
        const shape = {
          area: each.area.map(placed),
          line: each.line?.map(placed),
          bends: each.bends?.map(placed),
          width: Math.max((each.width ?? 0) / grain(ground), LEAST_WIDTH),
        };
        return isWork(each) ? { ...each, ...shape, ruin: 1 - left / hits } : [];
      }),
    [ground, flipped, barriers],
  );
  const roads = works.filter(({ kind }) => kind === "road");
  const across = ground.terrain
    .filter(({ kind }) => kind in OVER_ROADS)
    .map(({ kind, area }) => ({ kind, area: area.map(placed) }));
  const pixels = { width: ground.width * scale, height: ground.depth * scale };
  return (
    <>
      <div class="map-mat" data-night={night || undefined} style={{ ...pixels, backgroundImage: matTextures() }}>
        <svg {...pixels} viewBox={`0 0 ${size.join(" ")}`} aria-hidden="true">
          <Grass size={size} />
          {terrain}
          {roads.length > 0 && <Roads roads={roads} across={across} size={size} />}
          <Works works={works} />
        </svg>
      </div>
      <Rim ground={ground} lens={lens} rim={rim} />
    </>
  );
}
