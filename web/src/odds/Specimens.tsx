/** The battles worth watching, and any other by its number. */
import { useId, useState } from "preact/hooks";
import { figure } from "../components/format";
import { Icon } from "../components/Icon";
import { t } from "../language/text";
import type { Sides, Specimen, Summary } from "./study";

function ending({ battle, winner, turns }: Specimen): string {
  return winner === null
    ? t("No. {battle}: a draw in turn {turns}.", { battle, turns })
    : t("No. {battle}: won by {winner} in turn {turns}.", { battle, winner, turns });
}

function ByNumber({ battles, onWatch }: { battles: number; onWatch(battle: number): void }) {
  const id = useId();
  const [number, setNumber] = useState("0");
  const submit = (event: Event) => {
    event.preventDefault();
    onWatch(Number(number));
  };
  return (
    <form class="row" onSubmit={submit}>
      <label for={id}>
        {t("Battle number")}
        <small>{t("From 0 to {last}", { last: figure(battles - 1) })}</small>
      </label>
      <input
        id={id}
        type="number"
        min={0}
        max={battles - 1}
        required
        value={number}
        onInput={(event) => setNumber(event.currentTarget.value)}
      />
      <button type="submit">{t("Watch")}</button>
    </form>
  );
}

export function Specimens({
  summary,
  sides,
  onWatch,
}: {
  summary: Summary;
  sides: Sides;
  onWatch(battle: number): void;
}) {
  const { typical, best, shortest } = summary.replays;
  const specimen = (title: string, battle: Specimen | undefined) =>
    battle && (
      <li key={title}>
        <button type="button" class="entry" onClick={() => onWatch(battle.battle)}>
          <span>
            <b>{title}</b> <small>{ending(battle)}</small>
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
      <ByNumber battles={summary.battles} onWatch={onWatch} />
    </section>
  );
}
