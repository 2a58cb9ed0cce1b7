/** The drafts that this browser keeps. Each has a place of its own in the storage, so that none overwrites another. */
import { type Facts, isFacts } from "../referee/facts";
import { forget, keep, keepInTab, recall, recallInTab, storedKeys } from "../store/storage";
import { reportParting } from "../store/unsaved";

/** Every place begins with this. By itself it is the place of 0.2.0's one draft. */
const SHELF = "hetman.draft";
export const OPEN = "hetman.open-draft";

export interface Shelved {
  place: string;
  draft: Facts;
}

export const newPlace = () => `${SHELF}.${Date.now()}.${crypto.getRandomValues(new Uint32Array(1))}`;

export const isPlace = (key: string) => key.startsWith(SHELF);

export function shelvedAt(place: string): Shelved | undefined {
  const draft = recall(place);
  return isFacts(draft) ? { place, draft } : undefined;
}

/** The newest first. */
export function allShelved(): Shelved[] {
  const places = storedKeys().filter(isPlace);
  return places
    .sort()
    .reverse()
    .flatMap((place) => shelvedAt(place) ?? []);
}

export function lastShelved(): Shelved | undefined {
  const last = shelvedAt(String(recallInTab(OPEN))) ?? allShelved()[0];
  if (last) workOn(last.place);
  return last;
}

export const workOn = (place: string) => keepInTab(OPEN, place);

/** Two tabs' changes to one draft may not make sense together, so the other's becomes a draft of its own. */
function keepBoth(_base: unknown, mine: unknown, theirs: unknown) {
  keep(newPlace(), theirs, keepBoth);
  reportParting();
  return mine;
}

export const shelve = ({ place, draft }: Shelved) => keep(place, draft, keepBoth);

/** From a backup. It keeps its place, and so its age, unless another draft has that. */
export function addDraft(place: string, draft: unknown) {
  if (!isFacts(draft) || allShelved().some((own) => JSON.stringify(own.draft) === JSON.stringify(draft))) return;
  shelve({ place: shelvedAt(place) ? newPlace() : place, draft });
}

export const unshelve = (place: string) => forget(place);
