/** An army that is being built. Each change is reviewed by the routes, and saved among the user's armies. */
import { useRef, useState } from "preact/hooks";
import { checkArmy, fillPicks, type ListReview, type ListSource, type Pick, reviewPicks } from "../api/lists";
import { typedNumber } from "../components/rows";
import { t } from "../language/text";
import { asFacts, type Facts } from "../referee/facts";
import { armyFileText } from "../store/armyFile";
import { type Army, type Saved, unusedId, withItem } from "../store/saved";
import { useStore } from "../store/store";
import { listSource } from "./known";

/** A pick as its fields hold it. */
export interface TypedPick extends Required<Omit<Pick, "models">> {
  models: string;
}

export interface Picking {
  name: string;
  points: string;
  picks: TypedPick[];
}

export interface Opened {
  source: ListSource;
  review: ListReview;
  /** The saved army that changes go to. With none, the first change makes one. */
  id?: number;
  /** The saved army's units are not just as its list gives them, so it must stay as it is. */
  isCopy?: boolean;
}

const picksOf = ({ picks }: ListReview): TypedPick[] =>
  picks.map(({ entry, models, options, name = "" }) => ({ entry, models: `${models}`, options, name }));

const requestOf = ({ name, points, picks }: Picking) => ({
  name: name.trim() || undefined,
  points: typedNumber(points),
  picks: picks.map((pick) => ({ ...pick, models: typedNumber(pick.models), name: pick.name.trim() || undefined })),
});

/** A route refuses a size that it cannot read by the request's key, which does not tell the user where to look. */
function sizeFault({ picks }: Picking, { entries }: ListReview): Error | undefined {
  for (const pick of picks) {
    const entry = entries.find(({ id }) => id === pick.entry);
    if (!entry) continue;
    const [fewest, most] = entry.models;
    const models = typedNumber(pick.models) ?? fewest;
    if (Number.isInteger(models) && models >= fewest && models <= most) continue;
    const name = pick.name.trim() || entry.name;
    return new Error(t("{name}: give from {fewest} to {most} models.", { name, fewest, most }));
  }
}

export const savedArmyLink = (id: number) => `#army/${id}`;

export async function openList(key: string, { lists }: Saved): Promise<Opened> {
  const source = listSource(key, lists);
  if (!source) throw new Error(t("This browser has no such army list."));
  return { source, review: await reviewPicks(source) };
}

/** A list names mounts and powers in the language of the day, which an army may not have been built in. */
const namelessText = (units: Facts[]) => JSON.stringify(units, (key, value) => (key === "name" ? undefined : value));

export async function openArmy(id: number, saved: Saved): Promise<Opened> {
  const army = saved.armies.find((each) => each.id === id);
  if (!army?.list) throw new Error(t("This browser has no such army."));
  const review = await checkArmy(armyFileText(army, saved));
  const isCopy = namelessText(review.army.units) !== namelessText(army.units.map(({ facts }) => facts));
  return { source: { list: army.list }, review, id: isCopy ? undefined : id, isCopy };
}

/** The list's traits join the house rules too, where questions look for them. */
function withBuilt(saved: Saved, id: number, { rules, army: { units, ...file } }: ListReview): Partial<Saved> {
  const army: Army = { ...file, id, rules, units: units.map((facts, place) => ({ id: place, facts })) };
  const own = saved.houseRules[rules];
  const traits = file.traits && { [rules]: { ...own, traits: { ...file.traits, ...asFacts(own?.traits) } } };
  const isNew = !saved.armies.some((each) => each.id === id);
  return {
    armies: isNew ? [army, ...saved.armies] : withItem(saved.armies, army),
    houseRules: { ...saved.houseRules, ...traits },
  };
}

export function useBuilding(opened: Opened) {
  const store = useRef(useStore());
  store.current = useStore();
  const { army, points_limit } = opened.review;
  const first = { name: army.name, points: `${points_limit}`, picks: picksOf(opened.review) };
  const [{ picking, earlier }, setSteps] = useState({ picking: first, earlier: [] as Picking[] });
  const [reviewed, setReviewed] = useState<{ of: Picking; review: ListReview; failure?: Error }>({
    of: picking,
    review: opened.review,
  });
  const latest = useRef(picking);
  const id = useRef(opened.id);
  const address = useRef(location.hash);

  function keep(review: ListReview) {
    const { saved, save } = store.current;
    if (id.current === undefined && review.picks.length === 0) return;
    id.current ??= unusedId(saved.armies);
    save(withBuilt(saved, id.current, review));
    if (location.hash === address.current) history.replaceState(null, "", savedArmyLink(id.current));
  }

  /** It is saved even if the screen is left meanwhile. */
  async function show(next: Picking, before: Picking[]) {
    latest.current = next;
    setSteps({ picking: next, earlier: before });
    try {
      const review = await reviewPicks({ ...opened.source, ...requestOf(next) });
      if (latest.current !== next) return;
      keep(review);
      setReviewed({ of: next, review });
    } catch (refusal) {
      const failure = sizeFault(next, opened.review) ?? (refusal as Error);
      if (latest.current === next) setReviewed((old) => ({ ...old, of: next, failure }));
    }
  }

  const change = (changes: Partial<Picking>) => show({ ...latest.current, ...changes }, [...earlier, latest.current]);

  async function fill(kept: TypedPick[]) {
    const filled = await fillPicks({ ...opened.source, ...requestOf({ ...picking, picks: kept }) });
    if (latest.current === picking) await change({ picks: picksOf(filled) });
  }

  const last = earlier.at(-1);
  return {
    picking,
    review: reviewed.review,
    failure: reviewed.failure,
    /** Whether the review is of the army as it now stands. */
    isCurrent: reviewed.of === picking && !reviewed.failure,
    id: id.current,
    change,
    fill,
    undo: last && (() => show(last, earlier.slice(0, -1))),
  };
}

export type Building = ReturnType<typeof useBuilding>;
