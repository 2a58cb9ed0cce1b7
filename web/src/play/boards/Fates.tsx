import { percent } from "../../components/format";
import { formatNumber, t, tn } from "../../language/text";

/** Odds found by trials, from an order or from a question. The two name their chances differently. */
export interface Trials {
  trials: number;
  units: { name: string; losses: number; fleeing?: number; flees?: number; gone?: number; destroyed?: number }[];
}

export function Fates({ trials, units }: Trials) {
  return (
    <table class="fates">
      <caption>{tn("From {count} trial.", "From {count} trials.", trials)}</caption>
      <thead>
        <tr>
          <td />
          <th>{t("Losses")}</th>
          <th>{t("Breaks")}</th>
          <th>{t("Destroyed")}</th>
        </tr>
      </thead>
      <tbody>
        {units.map((unit, index) => (
          <tr key={index}>
            <th>{unit.name}</th>
            <td>{formatNumber(unit.losses, 1)}</td>
            <td>{percent(unit.fleeing ?? unit.flees ?? 0)}</td>
            <td>{percent(unit.gone ?? unit.destroyed ?? 0)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
