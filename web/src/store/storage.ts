/**
 * The one way to localStorage, which may be full, or throw on being touched. Nothing here throws: what cannot be
 * written is held in memory, read back from there, and written when the browser allows.
 */
import { isFacts } from "../referee/facts";
import { merged } from "./merge";
import { causeOf, RETRY_MS, reportTrouble, type Trouble } from "./unsaved";

/** Makes one value of this tab's and another's, which both go on from `base`. */
type Join = (base: unknown, mine: unknown, theirs: unknown) => unknown;

interface Held {
  text: string;
  /** What the storage had under the key when this tab last looked. */
  base: string | null;
  /** The user's work has one. A setting has none, and is no reason to stay on the page. */
  join?: Join;
  cause: Trouble["cause"];
}

const held = new Map<string, Held>();
let retry: number | undefined;

function orNull<Result>(use: () => Result): Result | null {
  try {
    return use();
  } catch {
    return null;
  }
}

const parsed = (text: string | null): unknown => orNull(() => JSON.parse(text ?? "null"));

/** Its lists and objects with nothing in them: what two values that were begun apart both go on from. */
function emptied(value: unknown): unknown {
  if (Array.isArray(value)) return [];
  if (!isFacts(value)) return undefined;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, emptied(part)]));
}

export function storedText(key: string): string | null {
  const stored = orNull(() => localStorage.getItem(key));
  const mine = held.get(key);
  if (mine?.join && stored !== null && stored !== mine.base) {
    const base = parsed(mine.base) ?? emptied(parsed(stored));
    mine.base = stored;
    mine.text = JSON.stringify(mine.join(base, parsed(mine.text), parsed(stored)));
  }
  return mine?.text ?? stored;
}

export function storedKeys(): string[] {
  return [...new Set([...(orNull(() => Object.keys(localStorage)) ?? []), ...held.keys()])];
}

function takeStock() {
  const all = [...held.values()];
  reportTrouble("localStorage", all[0] && { cause: all[0].cause, unsaved: all.some(({ join }) => join) });
  if (held.size > 0 && !retry) retry = window.setTimeout(writeHeld, RETRY_MS);
}

function write(key: string, text: string, join?: Join) {
  try {
    localStorage.setItem(key, text);
    held.delete(key);
  } catch (failure) {
    held.set(key, { text, join, base: orNull(() => localStorage.getItem(key)), cause: causeOf(failure) });
  }
  takeStock();
}

function writeHeld() {
  retry = undefined;
  for (const [key, { join }] of held) write(key, storedText(key) as string, join);
}

/** For the user's work, as JSON. */
export const keepText = (key: string, text: string) => write(key, text, merged);

export const keep = (key: string, value: unknown, join: Join = merged) => write(key, JSON.stringify(value), join);

/** For a setting or a convenience. */
export const jotText = (key: string, text: string) => write(key, text);

export const jot = (key: string, value: unknown) => write(key, JSON.stringify(value));

/** Null if there is nothing, or it is not JSON. */
export const recall = (key: string) => parsed(storedText(key));

export function forget(key: string) {
  held.delete(key);
  orNull(() => localStorage.removeItem(key));
  takeStock();
}

/** What this tab last kept under the key, even before a reload. A new tab takes up the latest of any. */
export function recallInTab(key: string): unknown {
  const text = held.get(key)?.text ?? orNull(() => sessionStorage.getItem(key)) ?? storedText(key);
  if (text) orNull(() => sessionStorage.setItem(key, text));
  return parsed(text);
}

export function keepInTab(key: string, value: unknown) {
  orNull(() => {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
  });
  jot(key, value);
}
