/** The battles worth watching, and any other by its number. */

import { figure } from "../components/format";
import { Icon } from "../components/Icon";
import { NumberForm } from "../components/NumberForm";
import { t } from "../language/text";
import type { Sides, Specimen, Summary } from "./study";

function ending({ battle, winner, turns }: Specimen, cycles: boolean): string {
  if (cycles)
    return winner === null
      ? t("No. {battle}: a draw in cycle {turns}.", { battle, turns })
      : t("No. {battle}: won by {winner} in cycle {turns}.", { battle, winner, turns });
  return winner === null
    ? t("No. {battle}: a draw in turn {turns}.", { battle, turns })
    : t("No. {battle}: won by {winner} in turn {turns}.", { battle, winner, turns });
}

export function Specimens({
  summary,
  sides,
  cycles,
  onWatch,
}: {
  summary: Summary;
  sides: Sides;
  cycles: boolean;
  onWatch(battle: number): void;
}) {
  const { typical, best, shortest } = summary.replays;
  const specimen = (title: string, battle: Specimen | undefined) =>
    battle && (
      <li key={title}>
        <button type="button" class="entry" onClick={() => onWatch(battle.battle)}>
          <span>
            <b>{title}</b> <small>{ending(battle, cycles)}</small>
          </span>
          {battle.scores.some(Boolean) && (
            <span class="tag">{battle.scores.map((score) => figure(score)).join(" : ")}</span>
          )}
          <Icon name="play" />
        </button>
      </li>
    );
  return (
    <section class="panel specimens" aria-label={t("Watch a battle")}>
      <h2>{t("Watch a battle")}</h2>
      <ul class="list">
        {specimen(t("A typical battle"), typical)}
        {sides.map((side) => specimen(t("The best for {side}", { side }), best[side]))}
        {specimen(t("The shortest"), shortest)}
      </ul>
      <NumberForm
        label={t("Battle number")}
        help={t("From 0 to {last}", { last: figure(summary.battles - 1) })}
        action={t("Watch")}
        usual={0}
        least={0}
        most={summary.battles - 1}
        onSubmit={onWatch}
      />
    </section>
  );
}
