/** The charts of one simulation. */
import { figure, percent } from "../components/format";
import { formatNumber, t } from "../language/text";
import { Lengths } from "./Lengths";
import type { Watch } from "./Results";
import { Specimens } from "./Specimens";
import { type Counts, meanText, type Outcome, outcomesOf, type Sides, type Simulation, type UnitRecord } from "./study";
import { across, OutcomeHeads, Winners } from "./Winners";

function Metered({ share, text = percent(share), side }: { share: number; text?: string; side?: Outcome["side"] }) {
  return (
    <td data-side={side}>
      {text}
      <svg class="chart" height="6" aria-hidden="true">
        <rect class="track" width="100%" height="6" rx="3" />
        <rect class="bar" width={across(Math.min(share, 1))} height="6" rx="3" />
      </svg>
    </td>
  );
}

function ArrangementRow({ name, counts, sides }: { name: string; counts: Counts; sides: Sides }) {
  const outcomes = outcomesOf(counts, sides);
  const battles = outcomes.reduce((sum, { count }) => sum + count, 0);
  return (
    <tr>
      <th scope="row">{name}</th>
      {outcomes.map(({ side, count }) => (
        <Metered key={side} side={side} share={count / battles} />
      ))}
    </tr>
  );
}

function Arrangements({ simulation, sides }: { simulation: Simulation; sides: Sides }) {
  const name = ({ edges_changed, first_turn: side }: Simulation["arrangements"][number]) =>
    edges_changed ? t("Edges changed, {side} first", { side }) : t("Own edges, {side} first", { side });
  return (
    <section class="panel" aria-label={t("Army or ground")}>
      <h2>{t("Army or ground")}</h2>
      <small>{t("The same dice, from each edge and with each side moving first.")}</small>
      <table class="metered">
        <OutcomeHeads first={t("Arrangement")} outcomes={outcomesOf(simulation, sides)} />
        <tbody>
          {simulation.arrangements.map((counts, index) => (
            <ArrangementRow key={index} name={name(counts)} counts={counts} sides={sides} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

function UnitRow({ unit, priced }: { unit: UnitRecord; priced: boolean }) {
  const lost = Math.max(0, unit.mustered - unit.models_left);
  const outOf = (part: number, whole: number) => `${formatNumber(part, part < 100 ? 1 : 0)}/${figure(whole)}`;
  return (
    <tr>
      <th scope="row">{unit.name}</th>
      <Metered share={unit.survives} />
      <Metered share={unit.breaks} />
      <Metered share={lost / Math.max(unit.mustered, 1)} text={outOf(lost, unit.mustered)} />
      {priced && (
        <Metered
          share={unit.points && unit.points_earned / unit.points}
          text={outOf(Math.round(unit.points_earned), unit.points)}
        />
      )}
    </tr>
  );
}

function Army({ army: { name, score, units }, side }: { army: Simulation["sides"][number]; side: number }) {
  const priced = units.some(({ points }) => points > 0);
  return (
    <section class="panel" data-side={side} aria-label={name}>
      <h2>
        <i class="side-mark" /> {name}
      </h2>
      {score.value !== 0 && <small>{t("Its mean score is {mean}.", { mean: meanText(score) })}</small>}
      <table class="metered">
        <thead>
          <tr>
            <th scope="col">{t("Unit")}</th>
            <th scope="col">{t("Survives")}</th>
            <th scope="col">{t("Breaks")}</th>
            <th scope="col">{t("Mean losses")}</th>
            {priced && <th scope="col">{t("Earns / costs")}</th>}
          </tr>
        </thead>
        <tbody>
          {units.map((unit) => (
            <UnitRow key={unit.name} unit={unit} priced={priced} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function SimulationResults({
  simulation,
  sides,
  onWatch,
}: {
  simulation: Simulation;
  sides: Sides;
  onWatch: Watch;
}) {
  return (
    <>
      <section class="panel">
        <Winners summary={simulation} sides={sides} />
      </section>
      <div class="abreast">
        <Specimens summary={simulation} sides={sides} cycles={simulation.turns_are_cycles} onWatch={onWatch} />
        <Lengths simulation={simulation} />
      </div>
      {simulation.arrangements.length > 0 && <Arrangements simulation={simulation} sides={sides} />}
      {simulation.sides.map((army, side) => (
        <Army key={side} army={army} side={side} />
      ))}
    </>
  );
}
