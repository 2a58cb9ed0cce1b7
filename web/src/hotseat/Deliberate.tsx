import type { ComponentChildren } from "preact";
import { useLasting } from "../components/lasting";

/** Longer than the gap in a double tap. */
const PAUSE_MS = 600;

/** A button that may appear under a finger, and so takes no tap that was meant for what stood there before. */
export function Deliberate({ onPress, children }: { onPress(): unknown; children: ComponentChildren }) {
  const armed = useLasting(true, PAUSE_MS);
  return (
    <button type="button" class="primary" disabled={!armed} onClick={({ detail }) => detail < 2 && onPress()}>
      {children}
    </button>
  );
}
