/** What the user has chosen for his quick battles, as the form holds it. Whatever is blank is drawn. */
import * as v from "valibot";
import { get } from "../api/client";
import type { DraftKeys } from "../api/drafts";
import type { ArmyRequest, BattleRequest } from "../api/generate";
import { typedNumber } from "../components/rows";
import { t } from "../language/text";
import { listSource } from "../lists/known";
import { assignments } from "../odds/keys";
import { armyFileText } from "../store/armyFile";
import { type Army, facts, type Saved } from "../store/saved";
import { jot, recall } from "../store/storage";

const WISHES = "hetman.quick";

const text = v.fallback(v.string(), "");
/** `key` is a list's, a saved army's, or UPLOADED for the file. */
const armyWish = v.fallback(
  v.object({ key: v.string(), file: v.optional(v.object({ name: v.string(), text: v.string() })) }),
  { key: "" },
);
/** A table is in its ruleset's measure, and house rules are of one ruleset, so each has its own. */
const ofRuleset = v.object({ width: text, depth: text, houseRules: v.fallback(facts, {}) });
const wishes = v.object({
  rules: text,
  points: text,
  armies: v.fallback(v.tuple([armyWish, armyWish]), [{ key: "" }, { key: "" }]),
  ground: text,
  mission: text,
  attacker: text,
  handicap: text,
  seed: text,
  byRuleset: v.fallback(v.record(v.string(), ofRuleset), {}),
});

export type Wishes = v.InferOutput<typeof wishes>;
export type ArmyWish = v.InferOutput<typeof armyWish>;
export type RulesetWishes = v.InferOutput<typeof ofRuleset>;

export const UPLOADED = "file";
export const NO_WISHES = v.parse(wishes, {});

export const savedArmyKey = (id: number) => `army:${id}`;

export const recalledWishes = (): Wishes => v.parse(v.fallback(wishes, NO_WISHES), recall(WISHES));

export const rememberWishes = (chosen: Wishes) => jot(WISHES, chosen);

export const rulesetWishes = ({ rules, byRuleset }: Wishes): RulesetWishes =>
  byRuleset[rules] ?? v.parse(ofRuleset, {});

/** A list or a saved army is of one ruleset, so it does not outlast a change to another. */
export function withRules(old: Wishes, rules: string): Wishes {
  const kept = (army: ArmyWish) => (rules === old.rules || army.key === UPLOADED ? army : { ...army, key: "" });
  return { ...old, rules, armies: [kept(old.armies[0]), kept(old.armies[1])] };
}

/** Opens the form with a saved army as the first, and an enemy to match it. */
export function fightWith(id: number, rules: string) {
  const old = withRules(recalledWishes(), rules);
  const [first, second] = old.armies;
  rememberWishes({ ...old, points: "", armies: [{ ...first, key: savedArmyKey(id) }, second] });
  location.hash = "quick";
}

/** A saved unit may hold facts that only a question takes, such as a banner nearby. */
async function fitForScenario(army: Army): Promise<Army> {
  const keys = (await get<DraftKeys>("drafts/keys")).rulesets.find(({ name }) => name === army.rules)?.units ?? [];
  const units = army.units.map(({ id, facts }) => ({
    id,
    facts: Object.fromEntries(Object.entries(facts).filter(([fact]) => keys.some(({ name }) => name === fact))),
  }));
  return { ...army, units };
}

async function armyRequest({ key, file }: ArmyWish, saved: Saved): Promise<ArmyRequest | null> {
  if (key === "") return null;
  const army = saved.armies.find(({ id }) => savedArmyKey(id) === key);
  if (army) return { text: armyFileText(await fitForScenario(army), saved) };
  const source = key === UPLOADED ? file && { text: file.text } : listSource(key, saved.lists);
  if (!source) throw new Error(t("An army or list that you chose has been removed since. Choose another."));
  return source;
}

/** Throws an Error for the user. */
export async function requestOf(chosen: Wishes, saved: Saved): Promise<BattleRequest> {
  const own = rulesetWishes(chosen);
  const [width, depth] = [typedNumber(own.width), typedNumber(own.depth)];
  if ((width === undefined) !== (depth === undefined))
    throw new Error(t("Give both the width and the depth of your table, or neither."));
  return {
    seed: typedNumber(chosen.seed),
    rules: chosen.rules || undefined,
    points: typedNumber(chosen.points),
    armies: [await armyRequest(chosen.armies[0], saved), await armyRequest(chosen.armies[1], saved)],
    ground: chosen.ground || undefined,
    mission: chosen.mission || undefined,
    attacker: chosen.attacker || undefined,
    field: width === undefined || depth === undefined ? undefined : { width, depth },
    handicap: typedNumber(chosen.handicap),
    house_rules: assignments(own.houseRules),
  };
}
