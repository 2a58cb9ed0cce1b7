/** Keeps what is saved in the browser's storage, and tells the user what happened to it. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/text";
import { NOTHING_SAVED, readSaved, type Saved } from "./saved";

const STORAGE_KEY = "hetman-pocket";
const NOTICE_MS = 8000;

interface Notice {
  text: string;
  /** It stays until it is dismissed. */
  grave?: boolean;
  undo?: () => void;
}

interface Store {
  saved: Saved;
  /** With `done`, the user is told so and may undo it. */
  save(changes: Partial<Saved>, done?: string): void;
  notice?: Notice;
  warn(text: string): void;
  dismiss(): void;
}

const StoreContext = createContext<Store | null>(null);

export function useStore(): Store {
  return useContext(StoreContext) as Store;
}

function load(): { saved: Saved; notice?: Notice } {
  let text: string | null = null;
  try {
    text = localStorage.getItem(STORAGE_KEY);
    return { saved: text ? readSaved(text) : NOTHING_SAVED };
  } catch (failure) {
    // A newer page may still read it, so it must outlive the next save.
    if (text) localStorage.setItem(`${STORAGE_KEY}-unread`, text);
    const reason = t("What this browser had saved could not be read, and is set aside. {reason}", {
      reason: (failure as Error).message,
    });
    return { saved: NOTHING_SAVED, notice: text ? { text: reason, grave: true } : undefined };
  }
}

function keep(saved: Saved): Notice | undefined {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(saved));
    return undefined;
  } catch {
    return { text: t("This browser is not saving your changes. Export them under Settings."), grave: true };
  }
}

export function StoreProvider({ children }: { children: ComponentChildren }) {
  const [state, setState] = useState(load);
  const latest = useRef(state.saved);
  const show = (saved: Saved, notice?: Notice) => {
    latest.current = saved;
    setState({ saved, notice });
  };
  const dismiss = () => show(latest.current);

  useEffect(() => {
    const followOtherTab = (event: StorageEvent) => {
      if (event.key !== STORAGE_KEY) return;
      const { saved, notice } = load();
      show(saved, notice);
    };
    addEventListener("storage", followOtherTab);
    const timer = state.notice && !state.notice.grave ? setTimeout(dismiss, NOTICE_MS) : undefined;
    return () => {
      removeEventListener("storage", followOtherTab);
      clearTimeout(timer);
    };
  });

  const save = (changes: Partial<Saved>, done?: string) => {
    const before = latest.current;
    const saved = { ...before, ...changes };
    show(saved, keep(saved) ?? (done ? { text: done, undo: () => save(before) } : undefined));
  };
  const warn = (text: string) => show(latest.current, { text, grave: true });
  return <StoreContext.Provider value={{ ...state, save, warn, dismiss }}>{children}</StoreContext.Provider>;
}
