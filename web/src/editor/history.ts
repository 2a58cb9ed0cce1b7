/** The one draft that this browser is working on, with its undo. It outlives the editor's screen. */
import { useEffect, useState } from "preact/hooks";
import type { Facts } from "../referee/facts";
import { rememberDraft, rememberedDraft } from "../start/remembered";
import { blankDraft } from "./draft";

const MOST_STEPS = 200;

interface History {
  past: Facts[];
  draft: Facts;
  future: Facts[];
  /** Changes in a row with one such name, as in typing, are one step. */
  run?: string;
  /** The browser had no room to keep it. */
  unkept?: boolean;
}

let history: History | undefined;
let onChange: ((history: History) => void) | undefined;

function current(): History {
  history ??= { past: [], draft: rememberedDraft() ?? blankDraft(), future: [] };
  return history;
}

function become(next: History) {
  history = { ...next, unkept: !rememberDraft(next.draft) };
  onChange?.(history);
}

export function changeDraft(change: (draft: Facts) => Facts, run?: string) {
  const { past, draft, run: last } = current();
  become({
    past: run && run === last ? past : [...past, draft].slice(-MOST_STEPS),
    draft: change(draft),
    future: [],
    run,
  });
}

export function undo() {
  const { past, draft, future } = current();
  const earlier = past.at(-1);
  if (earlier) become({ past: past.slice(0, -1), draft: earlier, future: [draft, ...future] });
}

export function redo() {
  const { past, draft, future } = current();
  if (future[0]) become({ past: [...past, draft], draft: future[0], future: future.slice(1) });
}

export function openInEditor(draft: Facts) {
  changeDraft(() => draft);
  location.hash = "edit";
}

export function useHistory(): History {
  const [shown, show] = useState(current);
  useEffect(() => {
    onChange = show;
    show(current());
    return () => {
      onChange = undefined;
    };
  }, []);
  return shown;
}
