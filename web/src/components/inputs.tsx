/** The control for a key that holds one value. Leaving it empty leaves the fact unstated. */

import { named, t } from "../language/text";
import type { Key } from "../referee/catalogue";
import { asList, asText, isOn, type Value } from "../referee/facts";
import { sentenceCase, words } from "./format";
import { Icon } from "./Icon";
import { NumberInput } from "./NumberInput";
import { useServices } from "./services";

export interface InputProps {
  of: Key;
  value: Value | undefined;
  onChange(value: Value | undefined): void;
  /** Its accessible name. */
  label: string;
  id?: string;
  invalid?: boolean;
  /** What a stepper's buttons add and take away. */
  step?: number;
  /** What an empty field means, if that is not the key's default. */
  placeholder?: string;
}

function TextInput({ of, value, onChange, label, id, invalid, placeholder }: InputProps) {
  const unsigned = of.min !== undefined && of.min >= 0 && !of.takes_dice;
  const fractional = of.type === "number" || of.type === "point";
  const field = {
    id,
    inputMode: unsigned ? (fractional ? "decimal" : "numeric") : "text",
    autocomplete: "off",
    spellcheck: false,
    "aria-label": label,
    "aria-invalid": invalid,
    title: of.takes,
    placeholder: placeholder ?? (asText(of.default) || (of.type === "text" ? "" : "–")),
    value: asText(value),
  };
  const change = (text: string) => onChange(text || undefined);
  return fractional ? (
    <NumberInput {...field} onChange={change} />
  ) : (
    <input {...field} type="text" onInput={(event) => change(event.currentTarget.value)} />
  );
}

/** Stepping below the least value unsets the fact, where it has no default to fall back on. */
function stepped({ of, value, step = 1 }: InputProps, by: number): Value | undefined {
  const { min = 0, max = Number.POSITIVE_INFINITY } = of;
  const now = Number.parseFloat(asText(value ?? of.default));
  if (Number.isNaN(now)) return by > 0 ? Math.max(Math.ceil(min), 0) : undefined;
  const next = Number((now + by * step).toFixed(3));
  if (next < min) return of.default === undefined ? undefined : now;
  return Math.min(next, max);
}

function Stepper(props: InputProps) {
  const step = (by: number, icon: "minus" | "plus", label: string) => (
    <button type="button" tabIndex={-1} aria-label={label} onClick={() => props.onChange(stepped(props, by))}>
      <Icon name={icon} />
    </button>
  );
  const followArrows = (event: KeyboardEvent) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    props.onChange(stepped(props, event.key === "ArrowUp" ? 1 : -1));
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys bubble up from the input
    <div class="stepper" onKeyDown={followArrows}>
      {step(-1, "minus", t("Lower {name}", { name: props.label }))}
      <TextInput {...props} />
      {step(1, "plus", t("Raise {name}", { name: props.label }))}
    </div>
  );
}

function Select({ of, value, onChange, label, id, invalid, options }: InputProps & { options: [string, string][] }) {
  const chosen = asText(value ?? of.default);
  const known = chosen === "" || options.some(([option]) => option === chosen);
  return (
    <select
      id={id}
      aria-label={label}
      aria-invalid={invalid}
      value={chosen}
      onChange={(event) => onChange(event.currentTarget.value || undefined)}
    >
      {of.default === undefined && <option value="">–</option>}
      {!known && <option>{chosen}</option>}
      {options.map(([option, shown]) => (
        <option key={option} value={option}>
          {shown}
        </option>
      ))}
    </select>
  );
}

function PointInput(props: InputProps) {
  const point = asList(props.value);
  const move = (axis: number, to: Value | undefined) => {
    const moved = [0, 1].map((index) => (index === axis ? to : point[index]) ?? "");
    props.onChange(moved.some((part) => part !== "") ? moved : undefined);
  };
  return (
    <div class="pair">
      {["x", "y"].map((name, axis) => (
        <TextInput
          key={name}
          of={props.of}
          label={`${props.label} ${name}`}
          value={point[axis]}
          onChange={(to) => move(axis, to)}
        />
      ))}
    </div>
  );
}

/** A key's choices; or, for a key that is written in a code, every code. */
function useOptions(key: Key): [string, string][] | undefined {
  const { catalogue } = useServices();
  if (key.choices) return key.choices.map((choice) => [choice, words(choice)]);
  if (key.takes_card) return Object.entries(catalogue.deck);
  if (key.name !== "platoon") return undefined;
  const kinds = catalogue.platoon_roles.map((role, index) => (index === 0 ? "" : `${role}:`));
  const codes = kinds.flatMap((kind) => catalogue.platoon_statuses.map((status) => kind + status));
  return codes.map((code) => [code, sentenceCase(code.split(":").map(named).join(", "))]);
}

export function ScalarInput(props: InputProps) {
  const { of, value, onChange, label, id } = props;
  const options = useOptions(of);
  if (options) return <Select {...props} options={options} />;
  if (of.type === "point") return <PointInput {...props} />;
  if (of.type === "text") return <TextInput {...props} />;
  if (of.type !== "flag") return <Stepper {...props} />;
  return (
    <input
      id={id}
      type="checkbox"
      class="switch"
      aria-label={label}
      checked={isOn(value ?? of.default)}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  );
}
