/** Keeps what is saved in the browser's storage, and tells the user what happened to it. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/text";
import { merged } from "./merge";
import { NOTHING_SAVED, readSaved, type Saved } from "./saved";
import { useOtherTabs } from "./tabs";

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

function storedText(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

interface Shown {
  saved: Saved;
  notice?: Notice;
}

function load(text: string | null): Shown {
  try {
    return { saved: text ? readSaved(text) : NOTHING_SAVED };
  } catch (failure) {
    // A newer page may still read it, so it must outlive the next save.
    localStorage.setItem(`${STORAGE_KEY}-unread`, text ?? "");
    const reason = t("What this browser had saved could not be read, and is set aside. {reason}", {
      reason: (failure as Error).message,
    });
    return { saved: NOTHING_SAVED, notice: { text: reason, grave: true } };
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
  /** The storage as this tab last saw it. */
  const seen = useRef<string | null>(null);
  const [state, setState] = useState(() => {
    seen.current = storedText();
    return load(seen.current);
  });
  const latest = useRef(state);
  const show = (saved: Saved, notice?: Notice) => {
    latest.current = { saved, notice };
    setState(latest.current);
  };
  const dismiss = () => show(latest.current.saved);

  const catchUp = () => {
    const text = storedText();
    if (text === seen.current) return;
    // What this tab has no room to keep is not lost.
    const mine = { base: load(seen.current).saved, ...latest.current };
    const theirs = load(text);
    seen.current = text;
    show(merged(mine.base, mine.saved, theirs.saved), theirs.notice ?? mine.notice);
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
    show(saved, keep(saved) ?? (done ? { text: done, undo: () => change(saved, before) } : undefined));
    seen.current = storedText();
  };
  const save = (changes: Partial<Saved>, done?: string) => change(state.saved, { ...state.saved, ...changes }, done);
  const warn = (text: string) => show(latest.current.saved, { text, grave: true });
  return <StoreContext.Provider value={{ ...state, save, warn, dismiss }}>{children}</StoreContext.Provider>;
}
