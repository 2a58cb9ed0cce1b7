/** How many battles ended in each turn. */
import { figure, percent } from "../components/format";
import { t } from "../language/text";
import { meanText, type Simulation } from "./study";
import { across } from "./Winners";

const HEIGHT = 190;
const TOP = 20;
const MOST_LABELS = 8;

export function Lengths({ simulation }: { simulation: Simulation }) {
  const { lengths, battles, turns, turns_are_cycles: cycles } = simulation;
  const mean = meanText(turns);
  const last = lengths.at(-1)?.turns ?? 1;
  const first = Math.min(lengths[0]?.turns ?? 1, Math.max(1, last - MOST_LABELS + 1));
  const span = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const tallest = Math.max(...lengths.map((length) => length.battles));
  const every = Math.ceil(span.length / MOST_LABELS);
  const at = (turn: number, part: number) => across((turn - first + part) / span.length);
  const column = ({ turns: turn, battles: count }: Simulation["lengths"][number]) => {
    const height = Math.max(1, (count / tallest) * (HEIGHT - TOP));
    return (
      <g key={turn}>
        <rect class="bar" x={at(turn, 0.1)} width={at(first, 0.8)} y={HEIGHT - height} height={height} rx="2" />
        {(every === 1 || count === tallest) && (
          <text class="value" x={at(turn, 0.5)} y={HEIGHT - height - 5}>
            {percent(count / battles)}
          </text>
        )}
      </g>
    );
  };
  return (
    <section class="panel" aria-label={t("When it ends")}>
      <h2>{t("When it ends")}</h2>
      <small>
        {cycles
          ? t("The last cycle of each battle. The mean is {mean}.", { mean })
          : t("The last turn of each battle. The mean is {mean}.", { mean })}
      </small>
      <svg class="chart lengths" height={HEIGHT + 22} aria-hidden="true">
        {lengths.map(column)}
        <line class="base" x2="100%" y1={HEIGHT} y2={HEIGHT} />
        {span
          .filter((turn) => (last - turn) % every === 0)
          .map((turn) => (
            <text key={turn} x={at(turn, 0.5)} y={HEIGHT + 17}>
              {turn}
            </text>
          ))}
      </svg>
      <div class="spoken">
        <table>
          <tbody>
            <tr>
              <th scope="col">{cycles ? t("Cycle") : t("Turn")}</th>
              <th scope="col">{t("Battles")}</th>
            </tr>
            {lengths.map((length) => (
              <tr key={length.turns}>
                <th scope="row">{length.turns}</th>
                <td>{figure(length.battles)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
