/** The scenario's own keys, and its house rules. */
import { useId } from "preact/hooks";
import type { Ruleset } from "../api/drafts";
import { Row } from "../components/Form";
import { words } from "../components/format";
import { useServices } from "../components/services";
import { t } from "../language/text";
import type { Catalogue, Key } from "../referee/catalogue";
import { asText, type Facts } from "../referee/facts";
import { HouseRules, settingsOf } from "../start/HouseRules";
import { Toggle } from "../start/Toggle";
import { useBench } from "./bench";
import { factsAt, SIDES, unitsOf, withMap, withValue } from "./draft";
import { PartForm, Problems, useProblems } from "./forms";
import { changeDraft } from "./history";

const ELSEWHERE = ["about", "name", "rules", "house_rules", "field", "terrain", "objectives", "sides"];

function keptBy(keys: { name: string }[], facts: Facts): Facts {
  return Object.fromEntries(Object.entries(facts).filter(([name]) => keys.some((key) => key.name === name)));
}

/** With only the keys that the other ruleset has. */
function converted(draft: Facts, to: Ruleset, catalogue: Catalogue): Facts {
  const sides = SIDES.map((side) => ({
    ...keptBy(to.sides, factsAt(draft, ["sides", side])),
    units: unitsOf(draft, side).map((unit) => keptBy(to.units, unit)),
  }));
  const kept = { ...keptBy([...to.scenario, { name: "about" }], draft), rules: to.name, sides };
  const ruled = withMap(kept, ["house_rules"], keptBy(settingsOf(catalogue, to), factsAt(draft, ["house_rules"])));
  return to.has_field ? ruled : withValue(ruled, ["field"], undefined);
}

function RulesetRow({ rulesets }: { rulesets: Ruleset[] }) {
  const { ruleset } = useBench();
  const { catalogue } = useServices();
  const id = useId();
  return (
    <Row id={id} name={t("Rules")} help={t("A change drops what the new rules lack. Undo brings it back")}>
      <select
        id={id}
        value={ruleset.name}
        onChange={({ currentTarget }) =>
          changeDraft((old) => converted(old, rulesets[currentTarget.selectedIndex] as Ruleset, catalogue))
        }
      >
        {rulesets.map(({ name }) => (
          <option key={name} value={name}>
            {words(name)}
          </option>
        ))}
      </select>
    </Row>
  );
}

function FieldRows() {
  const { ruleset, ground } = useBench();
  const help = ground?.unit === "cm" ? t("In centimetres") : t("In inches");
  const sized = (key: Key) => ({ ...key, help, default: key.name === "width" ? ground?.width : ground?.depth });
  return (
    <>
      <Toggle
        name={t("Real miniatures")}
        help={t("No map: you move and measure on your own table")}
        on={!ground}
        onChange={(on) => changeDraft((old) => withValue(old, ["field"], on ? "none" : undefined))}
      />
      {ground && <PartForm path={["field"]} keys={ruleset.field.map(sized)} />}
    </>
  );
}

export function BattlePanel({ rulesets }: { rulesets: Ruleset[] }) {
  const { draft, ruleset, verdict } = useBench();
  const keys = ruleset.scenario.map((key) => (key.name === "turns" ? { ...key, default: ruleset.usual_turns } : key));
  const describe = (about: string) => changeDraft((old) => withValue(old, ["about"], about || undefined), "about");
  return (
    <>
      <Problems
        problems={verdict.problems.filter(
          ({ at }) => !["sides", "terrain", "objectives", "house_rules"].includes(at[0] as string),
        )}
      />
      <textarea
        rows={4}
        aria-label={t("Description")}
        placeholder={t("A few words about this battle")}
        value={asText(draft.about)}
        onInput={(event) => describe(event.currentTarget.value)}
      />
      <RulesetRow rulesets={rulesets} />
      {ruleset.has_field && <FieldRows />}
      <PartForm path={[]} keys={keys} except={ELSEWHERE} always={keys.map(({ name }) => name)} />
    </>
  );
}

export function HouseRulesPanel() {
  const { draft, ruleset } = useBench();
  const problems = useProblems(["house_rules"]);
  return (
    <>
      <Problems problems={problems} />
      <HouseRules
        ruleset={ruleset}
        rules={factsAt(draft, ["house_rules"])}
        faultAt={problems[0]?.at.slice(1).map(String)}
        onChange={(rules, name) => changeDraft((old) => withMap(old, ["house_rules"], rules), name && `rule ${name}`)}
      />
    </>
  );
}
