import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { asSpoken, asWritten } from "../language/text";

interface Props extends Omit<JSX.IntrinsicElements["input"], "value" | "placeholder" | "onChange"> {
  value: string;
  placeholder?: string;
  onChange(value: string): void;
}

/**
 * A field for a number that may have a fraction. It shows the reader's decimal mark, takes either, and gives a point.
 * type="number" will not do: it follows the browser's language and not the page's, and may read "2,5" as 25.
 */
export function NumberInput({ value, placeholder = "", onChange, ...rest }: Props) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      inputMode="decimal"
      {...rest}
      type="text"
      placeholder={asSpoken(placeholder)}
      value={typed !== undefined && asWritten(typed) === value ? typed : asSpoken(value)}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(asWritten(currentTarget.value));
      }}
    />
  );
}
