/** A scenario's house rules, by the settings of each rulebook that its ruleset uses. */
import type { Ruleset } from "../api/drafts";
import { Button } from "../components/controls";
import { Form } from "../components/Form";
import { words } from "../components/format";
import { useServices } from "../components/services";
import { t, tn } from "../language/text";
import { FitPrices } from "../prices/FitPrices";
import type { Catalogue, Key, Rulebook } from "../referee/catalogue";
import { asFacts, type Facts } from "../referee/facts";

function booksOf({ rulebooks }: Catalogue, ruleset: Ruleset): Rulebook[] {
  return ruleset.rulebooks.flatMap((name) => rulebooks.filter((book) => book.name === name));
}

export function settingsOf(catalogue: Catalogue, ruleset: Ruleset): Key[] {
  return booksOf(catalogue, ruleset).flatMap(({ settings }) => settings);
}

/** The library's traits, and the house's own. */
export function useTraitNames(ruleset: Ruleset, rules: Facts): string[] {
  const library = booksOf(useServices().catalogue, ruleset).flatMap(({ traits }) => traits);
  return [...library, ...Object.keys(asFacts(rules.traits))];
}

interface Props {
  ruleset: Ruleset;
  rules: Facts;
  faultAt?: string[];
  /** With the name of the rule that changed, if only one did. */
  onChange(rules: Facts, name?: string): void;
}

export function HouseRules({ ruleset, rules, faultAt, onChange }: Props) {
  const books = booksOf(useServices().catalogue, ruleset);
  const traits = useTraitNames(ruleset, rules);
  // A name that no book has is shown in the first, where it can be removed.
  const bookOf = (name: string) => books.find(({ settings }) => settings.some((key) => key.name === name)) ?? books[0];
  const part = (keep: (name: string) => boolean) =>
    Object.fromEntries(Object.entries(rules).filter(([name]) => keep(name)));
  return (
    <>
      {books.map((book) => {
        const isTyped = (name: string) => bookOf(name) === book && !(book.has_prices && name === "prices");
        const facts = part(isTyped);
        const count = Object.keys(facts).length;
        const change = (to: Facts) =>
          onChange(
            { ...part((name) => !isTyped(name)), ...to },
            Object.keys(to).find((name) => to[name] !== facts[name]),
          );
        return (
          <details class="fold" key={book.name}>
            <summary>
              {words(book.name)}{" "}
              {count > 0 && <span class="tag">{tn("{count} change", "{count} changes", count)}</span>}
              <small>{book.title}</small>
            </summary>
            <Form
              keys={book.settings}
              always={book.settings.map(({ name }) => name)}
              onChange={change}
              {...{ facts, faultAt, traits }}
            />
          </details>
        );
      })}
      {books[0]?.has_prices && (
        <FitPrices key={ruleset.name} rules={ruleset.name} houseRules={rules} onChange={onChange} />
      )}
      {Object.keys(rules).length > 0 && <Button onClick={() => onChange({})}>{t("Play by the book")}</Button>}
    </>
  );
}
