/** Whether the browser is saving. What it will not save is held in memory, and offered to it again and again. */

export const RETRY_MS = 2000;

export interface Trouble {
  cause: "blocked" | "full";
  /** Some of the user's work is in memory alone. */
  unsaved: boolean;
}

/** The browser's two stores, either of which may fail alone. */
type Store = "localStorage" | "indexedDB";

const troubles: Partial<Record<Store, Trouble>> = {};
const watchers = new Set<() => void>();
let parted = false;

export const causeOf = (failure: unknown): Trouble["cause"] =>
  (failure as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";

export const presentTrouble = () => troubles.indexedDB ?? troubles.localStorage;

export const isAnythingUnsaved = () => Object.values(troubles).some((trouble) => trouble?.unsaved);

const holdBack = (event: Event) => event.preventDefault();

/** With no trouble, that store is saving again. */
export function reportTrouble(store: Store, trouble?: Trouble) {
  if (JSON.stringify(trouble) === JSON.stringify(troubles[store])) return;
  troubles[store] = trouble;
  if (isAnythingUnsaved()) addEventListener("beforeunload", holdBack);
  else removeEventListener("beforeunload", holdBack);
  for (const watcher of watchers) watcher();
}

/** Another tab changed something that this one held unsaved, so there are now two of it. False once the user knows. */
export function reportParting(isNews = true) {
  parted = isNews;
  for (const watcher of watchers) watcher();
}

export const hasParted = () => parted;

/** Gives the way to stop. */
export function watchSaving(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}
