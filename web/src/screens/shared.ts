import { useServices } from "../components/services";
import { named, t } from "../language/text";
import { departsFromDefault, type Key } from "../referee/catalogue";
import { asFacts, asList, asText, type Facts, isFacts, type Value } from "../referee/facts";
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

function valueSummary(value: Value, key: Key): string {
  if (Array.isArray(value)) return value.map((item) => valueSummary(item, key.item ?? key)).join(", ");
  if (!isFacts(value)) return key.choices ? asList(value).map(asText).map(named).join(", ") : asText(value);
  const parts = [asText(value.name), unitSummary(value, key.keys ?? [], ", ")].filter(Boolean);
  return parts.length > 0 ? `(${parts.join(", ")})` : "";
}

/** "models 20 · command leader, standard · weapon (kind bow, range 24)" */
export function unitSummary(facts: Facts, keys: Key[], separator = " · "): string {
  const parts = keys
    .filter((key) => departsFromDefault(key, facts) && !["name", "points"].includes(key.name))
    .map((key) => {
      const value = facts[key.name] as Value;
      const shown = isFacts(value) ? Object.keys(value).length > 0 : asList(value).length > 0 && value !== false;
      return shown && `${named(key.name)} ${value === true ? "" : valueSummary(value, key)}`.trim();
    });
  return parts.filter(Boolean).join(separator);
}
