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
let hushed = false;

export const causeOf = (failure: unknown): Trouble["cause"] =>
  (failure as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";

export const isAnythingUnsaved = () => Object.values(troubles).some((trouble) => trouble?.unsaved);

function tellWatchers() {
  for (const watcher of watchers) watcher();
}

const holdBack = (event: Event) => event.preventDefault();

/** With no trouble, that store is saving again. */
export function reportTrouble(store: Store, trouble?: Trouble) {
  if (JSON.stringify(trouble) === JSON.stringify(troubles[store])) return;
  troubles[store] = trouble;
  if (isAnythingUnsaved()) addEventListener("beforeunload", holdBack);
  else removeEventListener("beforeunload", holdBack);
  tellWatchers();
}

/** Another tab changed something that this one held unsaved, so there are now two of it. */
export function reportParting() {
  parted = true;
  tellWatchers();
}

export interface SavingNews {
  about: `${Store} ${Trouble["cause"]}` | "parting";
  /** Work is at stake, so it cannot be dismissed. */
  stays: boolean;
}

/** The gravest thing that the user should know. */
export function savingNews(): SavingNews | undefined {
  const { indexedDB: games, localStorage: rest } = troubles;
  if (games) return { about: `indexedDB ${games.cause}`, stays: true };
  if (rest && (rest.unsaved || !hushed)) return { about: `localStorage ${rest.cause}`, stays: rest.unsaved };
  return parted ? { about: "parting", stays: false } : undefined;
}

export function dismissNews() {
  if (savingNews()?.about === "parting") parted = false;
  else hushed = true;
  tellWatchers();
}

/** Gives the way to stop. */
export function watchSaving(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}
