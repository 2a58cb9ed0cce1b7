/** The browser's storage is shared by all its tabs. */
import { useLayoutEffect } from "preact/hooks";

/** Calls `catchUp` whenever another tab may have written. A page that was left, or put to sleep, has missed the events. */
export function useOtherTabs(catchUp: () => void) {
  useLayoutEffect(() => {
    const events = ["storage", "pageshow", "focus"];
    for (const event of events) addEventListener(event, catchUp);
    return () => {
      for (const event of events) removeEventListener(event, catchUp);
    };
  });
}
