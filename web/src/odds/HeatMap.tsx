/** A sweep of two keys: a table, with each cell in the colour of the side that it favours. */
import { percent } from "../components/format";
import { t } from "../language/text";
import type { Axis } from "./axes";
import type { SweepChartProps } from "./SweepResults";
import { type Setting, type SweepPoint, settingText } from "./study";
import { OutcomeName } from "./Winners";

export function HeatMap({
  points,
  sides,
  rows,
  columns,
  chosen,
  onChoose,
}: SweepChartProps & Record<"rows" | "columns", Axis>) {
  const valuesOf = ({ key }: Axis) => [...new Set(points.map(({ settings }) => settings[key] as Setting))];
  const columnValues = valuesOf(columns);
  const cell = (point: SweepPoint, index: number) => {
    const merit = ((point.wins[sides[0]] ?? 0) + point.draws / 2) / point.battles;
    return (
      <button
        type="button"
        data-side={merit >= 0.5 ? 0 : 1}
        style={{ "--lead": Math.abs(2 * merit - 1) }}
        aria-pressed={index === chosen}
        onClick={() => onChoose(index)}
      >
        {percent(Math.round(merit * 100) / 100)}
      </button>
    );
  };
  // The last key changes fastest. A cancelled sweep lacks its last cells.
  const row = (value: Setting, at: number) => (
    <tr key={value}>
      <th scope="row">{settingText(value)}</th>
      {columnValues.map((column, offset) => {
        const index = at * columnValues.length + offset;
        return <td key={column}>{points[index] && cell(points[index], index)}</td>;
      })}
    </tr>
  );
  return (
    <>
      <small>
        {t("The share won by {side}, with a draw as half a win. Choose a cell to watch its battles.", {
          side: sides[0],
        })}
      </small>
      <p class="legend">
        <OutcomeName outcome={{ side: 1, name: sides[1] }} />
        <i class="heat-scale" />
        <OutcomeName outcome={{ side: 0, name: sides[0] }} />
      </p>
      <div class="heat">
        <table aria-label={t("Who wins at each value")}>
          <thead>
            <tr>
              <th scope="col" rowSpan={2}>
                {rows.label}
              </th>
              <th scope="colgroup" colSpan={columnValues.length}>
                {columns.label}
              </th>
            </tr>
            <tr>
              {columnValues.map((value) => (
                <th key={value} scope="col">
                  {settingText(value)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{valuesOf(rows).map(row)}</tbody>
        </table>
      </div>
    </>
  );
}
