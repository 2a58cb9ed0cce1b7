import type { ComponentChildren } from "preact";
import type { Seat } from "./seat";

interface Props {
  seat: Seat;
  onPress(): unknown;
  kind?: "primary" | "quiet" | "chip";
  disabled?: boolean;
  label?: string;
  children: ComponentChildren;
}

/** A button that changes the game. The server may answer within a double click, so its second half is ignored. */
export function Move({ seat, onPress, kind, disabled, label, children }: Props) {
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      disabled={disabled}
      aria-disabled={seat.busy}
      onClick={({ detail }) => detail !== 2 && !seat.busy && onPress()}
    >
      {children}
    </button>
  );
}
