import { useServices } from "../components/services";
import { type PricedArmy, usePricedArmy } from "../prices/army";
import type { Facts } from "../referee/facts";
import { useStore } from "../store/store";
import { among } from "./muster";

/** By the referee's house rules. What only a question takes is left out. */
export function useRefereePrices(rules: string, units: Facts[]): PricedArmy | undefined {
  const keys = useServices().catalogue.tables.find((table) => table.rules === rules)?.unit ?? [];
  const houseRules = useStore().saved.houseRules[rules] ?? {};
  return usePricedArmy(
    rules,
    houseRules,
    units.map((unit) => among(keys, unit)),
  );
}
