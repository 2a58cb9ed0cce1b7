/** The army lists that can be chosen: the user's own, and the bundled ones. */
import type { BundledList, ListSummary } from "../api/lists";
import { useAnswer } from "../api/useAnswer";
import type { OwnList } from "../store/saved";
import { useStore } from "../store/store";

export const POINTS_STEP = 100;

export interface KnownList extends Omit<ListSummary, "id"> {
  /** Names it in an address, or among remembered choices. */
  key: string;
}

const OWN = "own-list:";
const BUNDLED = "list:";

export const ownListKey = ({ id }: OwnList) => OWN + id;
export const bundledListKey = ({ id }: BundledList) => BUNDLED + id;
export const isBundledListKey = (key: string) => key.startsWith(BUNDLED);

/** As a route takes it. Nothing if the key is not a list's, or the list has been removed. */
export function listSource(key: string, own: OwnList[]): { list: string } | { text: string } | undefined {
  if (isBundledListKey(key)) return { list: key.slice(BUNDLED.length) };
  const text = own.find((list) => ownListKey(list) === key)?.text;
  return text === undefined ? undefined : { text };
}

export const builderLink = (key: string) => `#army?${new URLSearchParams({ list: key })}`;

export function useBundledLists() {
  const { reply, failure } = useAnswer<{ lists: BundledList[] }>("lists");
  return { bundled: reply?.lists, failure };
}

/** Nothing, until the bundled ones have come. */
export function useKnownLists(): KnownList[] | undefined {
  const { bundled } = useBundledLists();
  const own = useStore().saved.lists.map((list) => ({ ...list, key: ownListKey(list) }));
  return bundled && [...own, ...bundled.map((list) => ({ ...list, key: bundledListKey(list) }))];
}
