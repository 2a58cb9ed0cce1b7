/** House rules on top of a scenario's own. */
import { useId } from "preact/hooks";
import type { Ruleset } from "../api/drafts";
import { IconButton, Menu } from "../components/controls";
import { Row } from "../components/Form";
import { ScalarInput } from "../components/inputs";
import { useServices } from "../components/services";
import { t } from "../language/text";
import type { Key } from "../referee/catalogue";
import { type Value, withFact } from "../referee/facts";
import { type HouseRules, houseRuleKeys, keyLabel } from "./keys";

function Rule({ of, value, onChange }: { of: Key; value?: Value; onChange(value: Value | undefined): void }) {
  const id = useId();
  const label = keyLabel(of.name);
  return (
    <Row id={id} name={label} help={of.help}>
      <ScalarInput id={id} of={of} label={label} value={value} onChange={(to) => onChange(to ?? "")} />
      <IconButton icon="close" label={t("Remove {name}", { name: label })} onClick={() => onChange(undefined)} />
    </Row>
  );
}

interface Props {
  ruleset: Ruleset;
  rules: HouseRules;
  onChange(rules: HouseRules): void;
}

export function RuleFields({ ruleset, rules, onChange }: Props) {
  const keys = houseRuleKeys(useServices().catalogue, ruleset)
    .flatMap((book) => book.keys)
    .filter(({ type }) => type !== "set");
  const isSet = ({ name }: Key) => Object.hasOwn(rules, name);
  const set = (key: Key, value: Value | undefined) => onChange(withFact(rules, key.name, value));
  const offer = (key: Key) => ({ label: keyLabel(key.name), pick: () => set(key, key.default ?? "") });
  return (
    <div class="rule-fields">
      {keys.filter(isSet).map((key) => (
        <Rule key={key.name} of={key} value={rules[key.name]} onChange={(value) => set(key, value)} />
      ))}
      <Menu label={t("Change a house rule")} choices={keys.filter((key) => !isSet(key)).map(offer)} />
    </div>
  );
}
