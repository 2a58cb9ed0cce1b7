import { useEffect, useRef } from "preact/hooks";

/** For a frame with tabIndex -1. It takes the focus when the button that had it is gone or disabled. */
export function useFocusKeeper() {
  const frame = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement?.matches("body, :disabled")) frame.current?.focus({ preventScroll: true });
  });
  return frame;
}
