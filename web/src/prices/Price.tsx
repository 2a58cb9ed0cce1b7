/** A unit's price in a list and in its form, and what is said of a whole army's. */
import type { PricedUnit } from "../api/prices";
import { Button } from "../components/controls";
import { sentenceCase } from "../components/format";
import { formatNumber, t, tn } from "../language/text";
import type { Key } from "../referee/catalogue";
import { type Facts, withFact } from "../referee/facts";
import type { PricedArmy } from "./army";
import "./prices.css";

export const pointsText = (points: number) => tn("{count} point", "{count} points", points);

const farOffText = ({ far_off }: PricedUnit) => (far_off === "low" ? t("Far too low") : t("Far too high"));

/** "79 points of 1,060" */
export function runningTotal(army: PricedArmy | undefined, index: number): string {
  const unit = army?.units[index];
  if (!unit) return "";
  const points = pointsText(unit.fielded_points);
  return army.total === undefined ? points : t("{points} of {total}", { points, total: formatNumber(army.total) });
}

/** With no points a unit follows its price as it is changed. */
export const withNoPoints = (unit: Facts) => withFact(unit, "points", undefined);

/** An empty field for points shows what the unit is then worth. */
export function withPriceAsDefault(keys: Key[], unit: PricedUnit | undefined): Key[] {
  const usual = unit?.listed_points === null ? unit.fielded_points : unit?.points;
  return keys.map((key) => (key.name === "points" ? { ...key, default: usual } : key));
}

export function PriceFigure({ unit, listed }: { unit: PricedUnit | undefined; listed: number | undefined }) {
  const points = listed ?? unit?.fielded_points;
  if (points === undefined) return null;
  return (
    <span class="price-figure" data-listed={listed !== undefined}>
      {formatNumber(points)}
      {unit?.far_off && <span class="tag strong">{farOffText(unit)}</span>}
    </span>
  );
}

function remarkOn(unit: PricedUnit | undefined): string {
  if (!unit) return "";
  if (unit.listed_points !== null) return t("Listed at {points}", { points: formatNumber(unit.listed_points) });
  return unit.fielded_points === unit.points ? t("It is worth its price") : "";
}

function ScaleNote({ scale }: { scale: number }) {
  if (scale === 1) return null;
  const times = Number(scale.toPrecision(2));
  return (
    <small>
      {t("This army lists about {times} times its prices, so each unit is judged at that scale.", { times })}
    </small>
  );
}

interface UnitProps {
  army: PricedArmy;
  index: number;
  onChange(change: (unit: Facts) => Facts): void;
}

/** It keeps its height, so that the form below does not move under a finger. */
export function UnitPrice({ army: { units, scale, current }, index, onChange }: UnitProps) {
  const unit = units[index];
  const take = (facts: Facts) => (scale === 1 ? withNoPoints(facts) : withFact(facts, "points", unit?.fair_points));
  const isTaken = !unit || unit.listed_points === null || (scale !== 1 && unit.listed_points === unit.fair_points);
  return (
    <section class="unit-price" aria-label={t("Price")} aria-busy={!current}>
      <div class="row">
        <p>
          <b>{t("Price: {price}", { price: unit ? formatNumber(unit.points) : "–" })}</b>
          <small>
            {remarkOn(unit)} {unit?.far_off && <span class="tag strong">{farOffText(unit)}</span>}
          </small>
        </p>
        <Button disabled={isTaken || (scale !== 1 && !current)} onClick={() => onChange(take)}>
          {scale === 1 || isTaken
            ? t("Take the price")
            : t("Take {points}, to scale", { points: formatNumber(unit.fair_points) })}
        </Button>
      </div>
      <details class="menu">
        <summary>{t("What its parts cost")}</summary>
        <dl>
          {unit?.parts.map(({ name, points, idle }, place) => (
            <div key={place}>
              <dt>
                {sentenceCase(name)} {idle && <small>{t("makes no difference on open ground")}</small>}
              </dt>
              <dd>{formatNumber(points)}</dd>
            </div>
          ))}
        </dl>
        <ScaleNote scale={scale} />
      </details>
    </section>
  );
}

/** The button stays when it has nothing to do, so that a second tap finds no other in its place. */
export function ArmyPrices({ army, onTakeAll }: { army: PricedArmy | undefined; onTakeAll(): void }) {
  if (!army?.size) return null;
  return (
    <div class="army-prices">
      <Button kind="quiet" disabled={!army.listsPoints} onClick={onTakeAll}>
        {t("Give every unit its price")}
      </Button>
      <ScaleNote scale={army.scale} />
    </div>
  );
}
