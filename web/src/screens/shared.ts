import { useServices } from "../components/services";
import { named, t } from "../language/text";
import { departsFromDefault, type Key } from "../referee/catalogue";
import { asFacts, asList, asText, type Facts, isFacts } from "../referee/facts";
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

/** "models 20 · morale 8 · command leader, standard" */
export function unitSummary(facts: Facts, keys: Key[]): string {
  const parts = keys
    .filter((key) => departsFromDefault(key, facts))
    .map(({ name, choices }) => {
      const value = facts[name];
      const shown = isFacts(value) ? Object.keys(value).length > 0 : asList(value).length > 0 && value !== false;
      const items = value === true ? [] : asList(value).map(asText).filter(Boolean);
      return (
        !["name", "points"].includes(name) &&
        shown &&
        `${named(name)} ${(choices ? items.map(named) : items).join(", ")}`.trim()
      );
    });
  return parts.filter(Boolean).join(" · ");
}
