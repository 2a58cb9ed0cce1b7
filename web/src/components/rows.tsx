/** Rows of a form that the page has of its own, and not from a table of keys. */
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Key } from "../referee/catalogue";
import { asText } from "../referee/facts";
import { Row } from "./Form";
import { type InputProps, ScalarInput } from "./inputs";

interface RowProps {
  name: string;
  help?: string;
  value: string;
  onChange(value: string): void;
}

interface SelectProps extends Omit<RowProps, "help"> {
  /** Stands below the row, where a sentence has room. */
  about?: string;
  /** The options. */
  children: ComponentChildren;
}

export function SelectRow({ name, about, value, onChange, children }: SelectProps) {
  const id = useId();
  return (
    <div class="select-row">
      <Row id={id} name={name}>
        <select id={id} aria-label={name} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {children}
        </select>
      </Row>
      {about && <small>{about}</small>}
    </div>
  );
}

type Steps = Pick<Key, "min" | "max" | "default"> & Pick<InputProps, "step" | "placeholder">;

export function CountInput({
  name,
  value,
  onChange,
  id,
  step,
  placeholder,
  ...range
}: Omit<RowProps, "help"> & Steps & { id?: string }) {
  const key: Key = { name, type: "integer", help: "", takes: "", required: false, min: 0, ...range };
  return (
    <ScalarInput
      id={id}
      of={key}
      step={step}
      placeholder={placeholder}
      label={name}
      value={value || undefined}
      onChange={(to) => onChange(asText(to))}
    />
  );
}

export function CountRow({ help, ...input }: RowProps & Steps) {
  const id = useId();
  return (
    <Row id={id} name={input.name} help={help}>
      <CountInput id={id} {...input} />
    </Row>
  );
}

/** For a request: "1 500" and "1,500" are 1500. What is no number goes as it was typed, for the route to refuse. */
export function typedNumber(typed: string): number | undefined {
  const text = typed.trim();
  const plain = /^\d{1,3}([\s,.']\d{3})+$/.test(text) ? text.replace(/\D/g, "") : text;
  return plain === "" ? undefined : /^\d+(\.\d+)?$/.test(plain) ? Number(plain) : (text as unknown as number);
}
