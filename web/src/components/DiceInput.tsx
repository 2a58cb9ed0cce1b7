export interface TypedDice {
  typed: string;
  onChange(typed: string): void;
  onEnter(): void;
}

/** Where real dice are typed in. A phone's numeric keys have no space, so they suit only a single figure. */
export function DiceInput({
  label,
  single,
  typed,
  onChange,
  onEnter,
}: TypedDice & { label: string; single?: boolean }) {
  return (
    <input
      type="text"
      inputMode={single ? "numeric" : undefined}
      autocomplete="off"
      aria-label={label}
      placeholder={label}
      value={typed}
      onInput={(event) => onChange(event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && onEnter()}
    />
  );
}
