/** Picks one key of a sweep, and its values. */
import { useId } from "preact/hooks";
import { IconButton } from "../components/controls";
import { NumberInput } from "../components/NumberInput";
import { t } from "../language/text";
import type { Axis, Range, Subject } from "./axes";
import { settingText } from "./study";

interface ValuesProps<Values> {
  values: Values;
  onChange(values: Values): void;
}

function RangeFields({ values, onChange }: ValuesProps<Range>) {
  const id = useId();
  const field = (part: keyof Range, label: string) => (
    <label for={id + part}>
      <small>{label}</small>
      <NumberInput
        id={id + part}
        required
        value={values[part]}
        onChange={(value) => onChange({ ...values, [part]: value })}
      />
    </label>
  );
  return (
    <div class="side-by-side">
      {field("from", t("From"))}
      {field("to", t("To"))}
      {field("step", t("Step"))}
    </div>
  );
}

function ChoiceChips({ values, choices, onChange }: ValuesProps<string[]> & { choices: string[] }) {
  const toggle = (choice: string) => onChange(choices.filter((each) => values.includes(each) !== (each === choice)));
  return (
    <div class="chips">
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          class="chip"
          aria-pressed={values.includes(choice)}
          onClick={() => toggle(choice)}
        >
          {settingText(choice)}
        </button>
      ))}
    </div>
  );
}

interface Props {
  title: string;
  axis: Axis;
  subjects: Subject[];
  onChange(axis: Axis | undefined): void;
  onRemove(): void;
}

export function AxisFields({ title, axis, subjects, onChange, onRemove }: Props) {
  const chosen = subjects.findIndex(({ variables }) => variables.some(({ key }) => key === axis.key));
  const variables = subjects[chosen]?.variables ?? [];
  const usual = variables.find(({ key }) => key === axis.key)?.values;
  const setValues = (values: Axis["values"]) => onChange({ ...axis, values });
  const optionsOf = (group: string) =>
    subjects.map(
      (subject, index) =>
        subject.group === group && (
          <option key={index} value={index}>
            {subject.name}
          </option>
        ),
    );
  return (
    <fieldset class="axis" aria-label={title}>
      <header>
        <b>{title}</b>
        <IconButton icon="close" label={t("Do not vary this")} onClick={onRemove} />
      </header>
      <div class="side-by-side">
        <select
          aria-label={t("Unit or rules")}
          value={chosen}
          onChange={(event) => onChange(subjects[Number(event.currentTarget.value)]?.variables[0])}
        >
          {[...new Set(subjects.map(({ group }) => group))].map((group) => (
            <optgroup key={group} label={group}>
              {optionsOf(group)}
            </optgroup>
          ))}
        </select>
        <select
          aria-label={t("Key")}
          value={axis.key}
          onChange={(event) => onChange(variables[event.currentTarget.selectedIndex])}
        >
          {variables.map(({ key, name }) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {Array.isArray(axis.values) ? (
        <ChoiceChips values={axis.values} choices={Array.isArray(usual) ? usual : []} onChange={setValues} />
      ) : (
        <RangeFields values={axis.values} onChange={setValues} />
      )}
    </fieldset>
  );
}
