/** Keeps what is saved in the browser's storage, and tells the user what happened to it. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/text";
import { merged } from "./merge";
import { NOTHING_SAVED, readKept, type Saved } from "./saved";
import { keep, keepText, storedText } from "./storage";
import { useOtherTabs } from "./tabs";

export const STORAGE_KEY = "hetman.referee";
const NOTICE_MS = 8000;

export interface Notice {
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

interface Shown {
  saved: Saved;
  notice?: Notice;
}

export function load(text: string | null): Shown {
  try {
    return { saved: text ? readKept(text).saved : NOTHING_SAVED };
  } catch (failure) {
    // A newer page may still read it, so it must outlive the next save.
    keepText(`${STORAGE_KEY}-unread`, text ?? "");
    const reason = t("What this browser had saved could not be read, and is set aside. {reason}", {
      reason: (failure as Error).message,
    });
    return { saved: NOTHING_SAVED, notice: { text: reason, grave: true } };
  }
}

/** `greeting` is a notice to open with. */
export function StoreProvider({ greeting, children }: { greeting?: Notice; children: ComponentChildren }) {
  /** The storage as this tab last saw it. */
  const seen = useRef<string | null>(null);
  const [state, setState] = useState<Shown>(() => {
    seen.current = storedText(STORAGE_KEY);
    return { notice: greeting, ...load(seen.current) };
  });
  const latest = useRef(state);
  const show = (saved: Saved, notice?: Notice) => {
    latest.current = { saved, notice };
    setState(latest.current);
  };
  const dismiss = () => show(latest.current.saved);

  const catchUp = () => {
    const text = storedText(STORAGE_KEY);
    if (text === seen.current) return;
    seen.current = text;
    const { saved, notice = latest.current.notice } = load(text);
    show(saved, notice);
  };
  useOtherTabs(catchUp);
  useEffect(() => {
    const timer = state.notice && !state.notice.grave ? setTimeout(dismiss, NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [state.notice]);

  /** Only the difference is written, since a screen may have worked it out before another change arrived. */
  const change = (from: Saved, to: Saved, done?: string) => {
    catchUp();
    const before = latest.current.saved;
    const saved = merged(from, to, before);
    keep(STORAGE_KEY, saved);
    show(saved, done ? { text: done, undo: () => change(saved, before) } : undefined);
    seen.current = storedText(STORAGE_KEY);
  };
  const save = (changes: Partial<Saved>, done?: string) => change(state.saved, { ...state.saved, ...changes }, done);
  const warn = (text: string) => show(latest.current.saved, { text, grave: true });
  return <StoreContext.Provider value={{ ...state, save, warn, dismiss }}>{children}</StoreContext.Provider>;
}
