/** The draft that this tab is working on, with its undo. It outlives the editor's screen. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { Facts } from "../referee/facts";
import { useOtherTabs } from "../store/tabs";
import { blankDraft } from "./draft";
import { relinked } from "./references";
import { lastShelved, newPlace, type Shelved, shelve, shelvedAt, workOn } from "./shelf";

const MOST_STEPS = 200;
const OTHER_TAB = "other tab";

interface History {
  past: Shelved[];
  present: Shelved;
  future: Shelved[];
  /** Changes in a row with one such name, as in typing, are one step. */
  run?: string;
}

let history: History | undefined;
/** The present draft as this tab last saw it on the shelf. */
let seen: string | undefined;
const watchers = new Set<(history: History) => void>();

function show(next: History): History {
  history = next;
  seen = JSON.stringify(shelvedAt(next.present.place)?.draft);
  for (const watcher of watchers) watcher(next);
  return next;
}

function stepped({ past, present, run: last }: History, next: Shelved, run?: string): History {
  return { past: run && run === last ? past : [...past, present].slice(-MOST_STEPS), present: next, future: [], run };
}

/** What another tab has done to the same draft is a step here too, so it is never undone unseen. */
function current(): History {
  if (!history) {
    const present = lastShelved() ?? { place: newPlace(), draft: blankDraft() };
    return show({ past: [], present, future: [] });
  }
  const shelved = shelvedAt(history.present.place);
  return shelved && JSON.stringify(shelved.draft) !== seen ? show(stepped(history, shelved, OTHER_TAB)) : history;
}

function become(next: History) {
  workOn(next.present.place);
  shelve(next.present);
  show(next);
}

/** Whatever names a part that the change renames or removes follows it. Gives the draft as it now is. */
export function changeDraft(change: (draft: Facts) => Facts, run?: string): Facts {
  const now = current();
  const { place, draft: before } = now.present;
  const draft = relinked(before, change(before));
  become(stepped(now, { place, draft }, run));
  return draft;
}

/** A step to another draft finds it as it now is. */
function resumed(step: Shelved, from: Shelved): Shelved {
  return step.place === from.place ? step : (shelvedAt(step.place) ?? step);
}

export function undo() {
  const { past, present, future } = current();
  const earlier = past.at(-1);
  if (earlier) become({ past: past.slice(0, -1), present: resumed(earlier, present), future: [present, ...future] });
}

export function redo() {
  const { past, present, future } = current();
  if (future[0]) become({ past: [...past, present], present: resumed(future[0], present), future: future.slice(1) });
}

/** The one that was open stays on the shelf. */
export function openDraft(draft: Facts, place = newPlace()) {
  become(stepped(current(), { place, draft }));
}

export function openInEditor(draft: Facts) {
  openDraft(draft);
  location.hash = "edit";
}

export function useHistory(): History {
  const [shown, setShown] = useState(current);
  useOtherTabs(current);
  useLayoutEffect(() => {
    watchers.add(setShown);
    return () => watchers.delete(setShown);
  }, []);
  return shown;
}
