/** Joins two changes to one thing, as when two tabs have each made their own. */
import { isFacts, type Value } from "../referee/facts";

type Part = Value | undefined;
type Item = { id: number };

const same = (one: Part, other: Part) => one === other || JSON.stringify(one) === JSON.stringify(other);

function isListOfItems(value: Part): value is Item[] {
  return Array.isArray(value) && value.every((item) => isFacts(item) && typeof item.id === "number");
}

/** Items are matched by id. Where both have added one under the same id, mine gets another. */
function mergedItems(base: Item[], mine: Item[], theirs: Item[]): Value[] {
  const find = (items: Item[], id: number) => items.find((item) => item.id === id);
  const items = theirs.flatMap((item) => {
    const old = find(base, item.id);
    return (old ? merged<Item | undefined>(old, find(mine, item.id), item) : item) ?? [];
  });
  for (const [place, item] of mine.entries()) {
    const old = find(base, item.id);
    const theirsToo = find(theirs, item.id);
    if (old ? theirsToo || same(old, item) : same(theirsToo, item)) continue;
    const id = theirsToo ? Math.max(...[...items, ...mine].map((other) => other.id)) + 1 : item.id;
    items.splice(place, 0, { ...item, id });
  }
  return items;
}

function mergedParts(base: Part, mine: Part, theirs: Part): Part {
  if (same(base, mine)) return theirs;
  if (same(base, theirs)) return mine;
  if (isListOfItems(base) && isListOfItems(mine) && isListOfItems(theirs)) return mergedItems(base, mine, theirs);
  if (!isFacts(mine) || !isFacts(theirs)) return mine;
  const old = isFacts(base) ? base : {};
  const parts = Object.keys({ ...theirs, ...mine }).map((key) => [key, mergedParts(old[key], mine[key], theirs[key])]);
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}

/** `theirs`, with whatever was done to `base` to make `mine`. Where both changed one value, mine stands. */
export function merged<Whole>(base: Whole, mine: Whole, theirs: Whole): Whole {
  return mergedParts(base as Part, mine as Part, theirs as Part) as Whole;
}
