/** An army's prices, a moment after each change to it. */
import { useMemo } from "preact/hooks";
import type { PricedUnit, Prices } from "../api/prices";
import { useAnswer } from "../api/useAnswer";
import { usePaused } from "../api/usePaused";
import { useServices } from "../components/services";
import type { Facts } from "../referee/facts";

export interface PricedArmy {
  size: number;
  listsPoints: boolean;
  /** In the army's order. One that cannot be read, or is not yet priced, has none. */
  units: (PricedUnit | undefined)[];
  /** What a battle counts, once every unit is priced. */
  total?: number;
  /** The points that it lists for each point of price. */
  scale: number;
  /** False while it is of the army before the last change. */
  current: boolean;
}

function useHasPrices(rules: string): boolean {
  return useServices().catalogue.rulebooks.some((book) => book.name === rules && book.has_prices);
}

/** Undefined if the rules have no prices. */
export function usePricedArmy(rules: string, houseRules: Facts, units: Facts[]): PricedArmy | undefined {
  const hasPrices = useHasPrices(rules);
  const wanted = JSON.stringify({ rules, house_rules: houseRules, units });
  const paused = usePaused(wanted);
  const body = useMemo(() => JSON.parse(paused), [paused]);
  const { reply, current } = useAnswer<Prices>(hasPrices && units.length > 0 ? "prices" : undefined, body);
  if (!hasPrices) return undefined;
  // The last prices stand in for the next, unless they would be put against other units.
  const known = reply?.units.length === units.length ? reply : undefined;
  const priced = known?.units.map((unit) => ("error" in unit ? undefined : unit)) ?? [];
  return {
    size: units.length,
    listsPoints: units.some(({ points }) => points !== undefined),
    units: priced,
    total: priced.includes(undefined) ? undefined : known?.armies[0].fielded_points,
    scale: known?.armies[0].scale ?? 1,
    current: current && paused === wanted,
  };
}
