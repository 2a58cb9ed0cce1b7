import { percent } from "../../components/format";
import { formatNumber, t, tn } from "../../language/text";

/** The odds of a question that only trials can answer. */
export interface Trials {
  trials: number;
  units: { name: string; losses: number; flees: number; destroyed: number }[];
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
            <td>{percent(unit.flees)}</td>
            <td>{percent(unit.destroyed)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
