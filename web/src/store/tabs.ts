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

/** What this tab last kept under the key, even before a reload. A new tab takes up the latest of any. */
export function recallInTab(key: string): unknown {
  try {
    const text = sessionStorage.getItem(key) ?? localStorage.getItem(key);
    if (text) sessionStorage.setItem(key, text);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

export function keepInTab(key: string, value: unknown) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // It then lasts only as long as the page.
  }
}
