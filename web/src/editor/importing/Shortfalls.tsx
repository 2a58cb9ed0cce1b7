/** What a side's imports lost or approximated, with a choice of trait for each lost rule. Build and Odds both show it. */
import { useId } from "preact/hooks";
import type { Ruleset } from "../../api/drafts";
import { Row } from "../../components/Form";
import { words } from "../../components/format";
import { language, t } from "../../language/text";
import type { Facts } from "../../referee/facts";
import { useTraitNames } from "../../start/HouseRules";
import { factsAt, sideName, valueAt } from "../draft";
import { changeDraft } from "../history";
import { type Shortfall, shortfallsOf, takesTrait, withPick } from "./ledger";
import { rememberPick } from "./mappings";
import "./importing.css";

interface Props {
  draft: Facts;
  ruleset: Ruleset;
  side: number;
}

function useTraits({ draft, ruleset }: Props): string[] {
  const others = useTraitNames(ruleset, factsAt(draft, ["house_rules"]));
  const key = ruleset.units.find(({ name }) => name === "traits");
  const all = new Set([...(key?.choices ?? []), ...(key?.takes_others ? others : [])]);
  return [...all].sort((one, other) => words(one).localeCompare(words(other), language()));
}

function Line({ item, traits }: { item: Shortfall; traits: string[] }) {
  const id = useId();
  const pick = (trait: string) => {
    const draft = changeDraft((old) => withPick(old, item.name, trait));
    rememberPick({ rule: item.name, trait, effects: valueAt(draft, ["house_rules", "traits", trait]) });
  };
  return (
    <Row
      id={id}
      name={item.fate === "approximated" && item.as ? `${item.name} → ${item.as}` : item.name}
      help={[item.units.join(", "), ...item.reasons].join(" · ")}
    >
      {takesTrait(item) && traits.length > 0 && (
        <select
          id={id}
          aria-label={t("Trait for {rule}", { rule: item.name })}
          value={item.trait ?? ""}
          onChange={(event) => pick(event.currentTarget.value)}
        >
          <option value="">{t("No trait")}</option>
          {traits.map((trait) => (
            <option key={trait} value={trait}>
              {words(trait)}
            </option>
          ))}
        </select>
      )}
    </Row>
  );
}

export function Shortfalls(props: Props) {
  const { draft, side } = props;
  const traits = useTraits(props);
  const all = shortfallsOf(draft, side);
  const lost = all.filter(({ fate }) => fate === "lost");
  const rough = all.filter(({ fate }) => fate === "approximated");
  const left = lost.filter(({ trait }) => !trait);
  const lines = (items: Shortfall[]) => items.map((item, index) => <Line key={index} item={item} traits={traits} />);
  if (all.length === 0) return null;
  return (
    <section class="shortfalls" aria-label={t("What the import lost of {side}", { side: sideName(draft, side) })}>
      {lost.length > 0 && (
        <details class="fold">
          <summary>
            {t("Lost in the import")} <span class={left.length > 0 ? "tag strong" : "tag"}>{left.length}</span>
            <small>{left.map(({ name }) => name).join(", ") || t("Each now has a trait")}</small>
          </summary>
          <small>
            {t("A trait that you pick goes to every unit with that rule, and is remembered for your next import.")}
          </small>
          {lines(lost)}
        </details>
      )}
      {rough.length > 0 && (
        <details class="fold">
          <summary>
            {t("Approximated")} <span class="tag">{rough.length}</span>
          </summary>
          {lines(rough)}
        </details>
      )}
    </section>
  );
}
