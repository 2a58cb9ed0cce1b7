/** A sweep's chart, and below it the point that was chosen there. */
import { useState } from "preact/hooks";
import { t } from "../language/text";
import { pointsText } from "../prices/Price";
import type { Axis } from "./axes";
import { HeatMap } from "./HeatMap";
import type { Watch } from "./Results";
import { Specimens } from "./Specimens";
import { SweepLines } from "./SweepLines";
import { type Sides, type Sweep, type SweepPoint, settingText } from "./study";
import { Winners } from "./Winners";

export interface SweepChartProps {
  points: SweepPoint[];
  sides: Sides;
  chosen: number;
  onChoose(index: number): void;
}

/** A point at which one side wins this much more of the battles than the other is not called even. */
const ONE_SIDED = 0.2;

function gapAt({ wins, battles }: SweepPoint, [first, second]: Sides): number {
  return Math.abs((wins[first] ?? 0) - (wins[second] ?? 0)) / battles;
}

function mostEven(points: SweepPoint[], sides: Sides): number {
  const gaps = points.map((point) => gapAt(point, sides));
  return gaps.indexOf(Math.min(...gaps));
}

interface Props {
  sweep: Sweep;
  axes: Axis[];
  sides: Sides;
  onWatch: Watch;
}

export function SweepResults({ sweep: { points, turns_are_cycles }, axes, sides, onWatch }: Props) {
  const even = mostEven(points, sides);
  const [chosen, onChoose] = useState(even);
  const [first, second] = axes;
  const point = points[chosen];
  if (!first || !point) return null;
  const chart = { points, sides, chosen, onChoose };
  const isEven = gapAt(point, sides) < ONE_SIDED;
  const settings = axes.map(({ key }) => `${key}=${point.settings[key]}`);
  return (
    <>
      <section class="panel">
        <h2>{t("Who wins at each value")}</h2>
        {second ? <HeatMap {...chart} rows={first} columns={second} /> : <SweepLines {...chart} axis={first} />}
      </section>
      <div class="abreast">
        <section class="panel" aria-label={t("The chosen point")}>
          <p class="chips" aria-live="polite">
            {axes.map(({ key, label }) => (
              <span key={key} class="tag">{`${label} = ${settingText(point.settings[key])}`}</span>
            ))}
            {Object.entries(point.unit_points ?? {}).map(([name, points]) => (
              <span key={name} class="tag">{`${name}: ${pointsText(points)}`}</span>
            ))}
            {chosen === even && isEven && <span class="tag strong">{t("The most even")}</span>}
          </p>
          {chosen === even && !isEven && (
            <p class="aside">{t("None of these values makes it even. This one comes nearest.")}</p>
          )}
          <Winners summary={point} sides={sides} />
        </section>
        <Specimens
          summary={point}
          sides={sides}
          cycles={turns_are_cycles}
          onWatch={(battle) => onWatch(battle, settings)}
        />
      </div>
    </>
  );
}
