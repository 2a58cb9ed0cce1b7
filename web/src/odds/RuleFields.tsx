/** House rules on top of a scenario's own. */
import { useId, useState } from "preact/hooks";
import { Button, IconButton } from "../components/controls";
import { Row } from "../components/Form";
import { words } from "../components/format";
import { ScalarInput } from "../components/inputs";
import { t } from "../language/text";
import type { Key } from "../referee/catalogue";
import { type Value, withFact } from "../referee/facts";
import { type Book, type HouseRules, keyLabel } from "./keys";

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
  books: Book[];
  rules: HouseRules;
  onChange(rules: HouseRules): void;
}

export function RuleFields({ books, rules, onChange }: Props) {
  const [wanted, want] = useState("");
  const keys = books.flatMap((book) => book.keys);
  const isSet = ({ name }: Key) => Object.hasOwn(rules, name);
  const set = (key: Key, value: Value | undefined) => onChange(withFact(rules, key.name, value));
  const next = keys.find((key) => key.name === wanted && !isSet(key));
  const option = (key: Key) => (
    <option key={key.name} value={key.name} disabled={isSet(key)}>
      {keyLabel(key.name)}
    </option>
  );
  return (
    <div class="rule-fields">
      {keys.filter(isSet).map((key) => (
        <Rule key={key.name} of={key} value={rules[key.name]} onChange={(value) => set(key, value)} />
      ))}
      <div class="row">
        <select
          aria-label={t("House rule")}
          value={next?.name ?? ""}
          onChange={(event) => want(event.currentTarget.value)}
        >
          <option value="">{t("A house rule…")}</option>
          {books.map((book) => (
            <optgroup key={book.book} label={words(book.book)}>
              {book.keys.map(option)}
            </optgroup>
          ))}
        </select>
        <Button disabled={!next} onClick={() => next && set(next, next.default ?? "")}>
          {t("Change")}
        </Button>
      </div>
    </div>
  );
}
