/** A sweep of one key: a line for each outcome, in the band of its interval. */
import { percent } from "../components/format";
import { t } from "../language/text";
import { pointsText } from "../prices/Price";
import type { Axis } from "./axes";
import type { SweepChartProps } from "./SweepResults";
import { intervalText, type Outcome, outcomesOf, type SweepPoint, settingText, shareOf } from "./study";
import { across, OutcomeHeads, OutcomeName } from "./Winners";

const HEIGHT = 260;
const GRID = [0, 0.25, 0.5, 0.75, 1];
const MOST_LABELS = 8;
const MOST_MARKS = 40;

const down = (share: number) => (1 - share) * HEIGHT;

function Series({ points, outcome }: { points: SweepPoint[]; outcome: Outcome }) {
  const shares = points.map((point) => shareOf(point, outcome));
  const through = (part: "value" | "low" | "high") =>
    shares.map((share, index) => `${index + 0.5},${down(share[part])}`);
  return (
    <g data-side={outcome.side}>
      <svg viewBox={`0 0 ${points.length} ${HEIGHT}`} height={HEIGHT} preserveAspectRatio="none" role="presentation">
        <polygon class="band" points={[...through("high"), ...through("low").reverse()].join(" ")} />
        <polyline class="trend" points={through("value").join(" ")} />
      </svg>
      {points.length <= MOST_MARKS &&
        outcome.side !== "draw" &&
        shares.map(({ value }, index) => (
          <rect
            key={index}
            class="dot"
            x={across((index + 0.5) / points.length)}
            y={down(value)}
            width="10"
            height="10"
            rx={outcome.side === 1 ? 5 : 1}
          />
        ))}
    </g>
  );
}

function PointTable({ points, sides, axis, chosen, onChoose }: SweepChartProps & { axis: Axis }) {
  const outcomes = points[0] ? outcomesOf(points[0], sides) : [];
  return (
    <table class="points" aria-label={t("Who wins at each value")}>
      <OutcomeHeads first={axis.label} outcomes={outcomes} />
      <tbody>
        {points.map((point, index) => (
          <tr key={index}>
            <th scope="row">
              <button type="button" class="chip" aria-pressed={index === chosen} onClick={() => onChoose(index)}>
                {settingText(point.settings[axis.key])}
              </button>
              <small>
                {Object.values(point.unit_points ?? {})
                  .map(pointsText)
                  .join(", ")}
              </small>
            </th>
            {outcomes.map((outcome) => (
              <td key={outcome.side}>
                {percent(shareOf(point, outcome).value)} <small>{intervalText(shareOf(point, outcome))}</small>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SweepLines(props: SweepChartProps & { axis: Axis }) {
  const { points, sides, axis, chosen, onChoose } = props;
  const outcomes = points[0] ? outcomesOf(points[0], sides) : [];
  const every = Math.ceil(points.length / MOST_LABELS);
  const column = (point: SweepPoint, index: number) => (
    // biome-ignore lint/a11y/noStaticElementInteractions: the table below has a button for each point
    <g key={index} class="column" data-chosen={index === chosen || undefined} onClick={() => onChoose(index)}>
      <rect x={across(index / points.length)} width={across(1 / points.length)} height={HEIGHT + 24} rx="4" />
      {index % every === 0 && (
        <text x={across((index + 0.5) / points.length)} y={HEIGHT + 17}>
          {settingText(point.settings[axis.key])}
        </text>
      )}
    </g>
  );
  return (
    <>
      <small>{t("Bands are 95% intervals. Choose a value to watch its battles.")}</small>
      <p class="legend">
        {outcomes.map((outcome) => (
          <OutcomeName key={outcome.side} outcome={outcome} />
        ))}
      </p>
      <svg class="chart sweep-lines" height={HEIGHT + 44} aria-hidden="true">
        {points.map(column)}
        {GRID.map((share) => (
          <g key={share} class="grid">
            <line class={share === 0.5 ? "half" : "base"} x2="100%" y1={down(share)} y2={down(share)} />
            <text x="-6" y={down(share) + 4}>
              {percent(share)}
            </text>
          </g>
        ))}
        {outcomes.map((outcome) => (
          <Series key={outcome.side} points={points} outcome={outcome} />
        ))}
        <text class="value" x="50%" y={HEIGHT + 40}>
          {axis.label}
        </text>
      </svg>
      <details class="fold">
        <summary>{t("The figures")}</summary>
        <PointTable {...props} />
      </details>
    </>
  );
}
