/** The scenario's own keys, and its house rules. */
import { useId } from "preact/hooks";
import type { Ruleset } from "../api/drafts";
import { Row } from "../components/Form";
import { words } from "../components/format";
import { useServices } from "../components/services";
import { t } from "../language/text";
import type { Key } from "../referee/catalogue";
import { asFacts, asText, type Facts } from "../referee/facts";
import { HouseRules, useTraitNames } from "../start/HouseRules";
import { Toggle } from "../start/Toggle";
import { useBench } from "./bench";
import { withMiniatures, withoutMiniatures, withRules } from "./conversion";
import { factsAt, isOfGround, withMap, withValue } from "./draft";
import { BriefingField, PartForm, Problems, useProblems } from "./forms";
import { changeDraft } from "./history";
import { withoutTraits } from "./references";

const ELSEWHERE = [
  "about",
  "briefing",
  "name",
  "rules",
  "house_rules",
  "field",
  "terrain_kinds",
  "terrain",
  "objectives",
  "sides",
];

function RulesetRow({ rulesets }: { rulesets: Ruleset[] }) {
  const { ruleset } = useBench();
  const { catalogue } = useServices();
  const id = useId();
  return (
    <Row id={id} name={t("Rules")} help={t("What the new rules lack is set aside until you change back")}>
      <select
        id={id}
        value={ruleset.name}
        onChange={({ currentTarget }) =>
          changeDraft((old) => withRules(old, ruleset, rulesets[currentTarget.selectedIndex] as Ruleset, catalogue))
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
        onChange={(on) => changeDraft(on ? withMiniatures : withoutMiniatures)}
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
        problems={verdict.problems.filter(({ at }) => !isOfGround(at) && at[0] !== "sides" && at[0] !== "house_rules")}
      />
      <textarea
        rows={4}
        aria-label={t("Description")}
        placeholder={t("A few words about this battle")}
        value={asText(draft.about)}
        onInput={(event) => describe(event.currentTarget.value)}
      />
      <BriefingField path={[]} label={t("Briefing")} help={t("What both sides are told before the battle")} />
      <RulesetRow rulesets={rulesets} />
      {ruleset.has_field && <FieldRows />}
      <PartForm path={[]} keys={keys} except={ELSEWHERE} always={keys.map(({ name }) => name)} />
    </>
  );
}

export function HouseRulesPanel() {
  const { draft, ruleset } = useBench();
  const library = useTraitNames(ruleset, {});
  const ruled = (old: Facts, rules: Facts) => {
    const isGone = (name: string) => !library.includes(name) && !(name in asFacts(rules.traits));
    const gone = Object.keys(factsAt(old, ["house_rules", "traits"])).filter(isGone);
    return withMap(withoutTraits(old, gone), ["house_rules"], rules);
  };
  const problems = useProblems(["house_rules"]);
  return (
    <>
      <Problems problems={problems} />
      <HouseRules
        ruleset={ruleset}
        rules={factsAt(draft, ["house_rules"])}
        faultAt={problems[0]?.at.slice(1).map(String)}
        onChange={(rules, name) => changeDraft((old) => ruled(old, rules), name && `rule ${name}`)}
      />
    </>
  );
}
