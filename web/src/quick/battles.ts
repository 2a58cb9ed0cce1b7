/** The latest quick battles, made or in the making. Each has an address, so that a reload or Back finds it again. */
import * as v from "valibot";
import { type BattleRequest, type NewBattle, startBattleJob } from "../api/generate";
import { stopJob } from "../odds/job";
import { isFacts } from "../referee/facts";
import { forget, jot, recall, storedKeys } from "../store/storage";

const PREFIX = "hetman.battle.";
const MOST_KEPT = 10;

const kept = v.object({
  id: v.string(),
  /** With its seed, so that a job that was lost gives the same battle when it is begun again. */
  request: v.custom<BattleRequest>(isFacts),
  job: v.string(),
  /** The address at which it was asked for, to which Cancel returns. */
  from: v.pipe(v.string(), v.regex(/^(#|$)/)),
  made: v.optional(v.custom<NewBattle>(isFacts)),
  warnings: v.optional(v.array(v.string())),
  /** Whose secrets the user has asked to see. */
  seat: v.optional(v.picklist(["first", "second", "umpire", "spectator"])),
});

export type KeptBattle = v.InferOutput<typeof kept>;
export type MadeBattle = KeptBattle & Required<Pick<KeptBattle, "made">>;

export const isMade = (battle: KeptBattle): battle is MadeBattle => battle.made !== undefined;

export const battleLink = ({ id }: KeptBattle) => `#quick/${id}`;

export function keptBattle(id: string): KeptBattle | undefined {
  const found = v.safeParse(kept, recall(PREFIX + id));
  return found.success ? found.output : undefined;
}

export const keepBattle = (battle: KeptBattle) => jot(PREFIX + battle.id, battle);

/** The newest first. */
export function keptBattles(): KeptBattle[] {
  const ids = storedKeys().flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  return ids
    .sort()
    .reverse()
    .flatMap((id) => keptBattle(id) ?? []);
}

let latestJob: string | undefined;

/** A job that the user has walked away from must not hold this one up. */
export async function startJob(request: BattleRequest): Promise<Pick<KeptBattle, "job" | "request">> {
  if (latestJob) stopJob(latestJob);
  const { job, seed } = await startBattleJob(request);
  latestJob = job;
  return { job, request: { ...request, seed } };
}

/** Goes to the battle's own address. Throws Refused. */
export async function beginBattle(request: BattleRequest) {
  const from = location.hash;
  const battle = { id: `${Date.now()}`, from, ...(await startJob(request)) };
  // Those that failed or were left unfinished do not crowd out those that were made.
  const earlier = keptBattles();
  for (const alike of [earlier.filter(isMade), earlier.filter((each) => !isMade(each))])
    for (const { id } of alike.slice(MOST_KEPT - 1)) forget(PREFIX + id);
  keepBattle(battle);
  location.hash = battleLink(battle);
}

/** It waits for nothing. */
export function cancelBattle({ id, job, from }: KeptBattle) {
  stopJob(job);
  forget(PREFIX + id);
  location.replace(from || "#");
}
