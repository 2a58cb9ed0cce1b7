import { useServices } from "../components/services";
import { t } from "../language/text";
import type { Key } from "../referee/catalogue";
import { asFacts, asText, type Facts } from "../referee/facts";
import { useStore } from "../store/store";

export function nameOf(unit: { facts: Facts } | undefined): string {
  return asText(unit?.facts.name) || t("Unnamed");
}

/** The traits of a rulebook's library and of the user's house rules. */
export function useTraits(rulebook: string): string[] {
  const library = useServices().catalogue.rulebooks.find(({ name }) => name === rulebook)?.traits ?? [];
  return [...library, ...Object.keys(asFacts(useStore().saved.houseRules[rulebook]?.traits))];
}

/** The keys that any of these states. */
export function statedKeys(keys: Key[], examples: Facts[]): string[] {
  return keys.map(({ name }) => name).filter((name) => examples.some((facts) => name in facts));
}
