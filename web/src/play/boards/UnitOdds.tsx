import { percent } from "../../components/format";
import { formatNumber, t, tn } from "../../language/text";

/** What a game adds to a question's answer. */
export interface GameOdds {
  exact: boolean;
  /** 0 if they are exact. */
  trials: number;
  units?: { name: string; losses: number; flees: number; destroyed: number }[];
}

export function Exactness({ exact, trials }: GameOdds) {
  return (
    <p class="advice">
      {exact ? t("Exact odds.") : tn("Sampled from {count} trial.", "Sampled from {count} trials.", trials)}
    </p>
  );
}

export function UnitOdds({ units = [] }: GameOdds) {
  return (
    <table class="unit-odds">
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
