/**
 * What the latest jobs came to, kept so that it outlasts a reload. The same seed gives it again, so it is no loss worth a
 * warning if the browser will not store it.
 */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Reply } from "./module";

const MOST_KEPT = 8;
const PATIENCE_MS = 3000;

/** The last replies of `jobs/JOB` and `jobs/JOB/csv`. */
export interface Outcome {
  report: Reply;
  csv: Reply;
}

interface Schema extends DBSchema {
  outcomes: { key: string; value: Outcome & { ended: number }; indexes: { ended: number } };
}

const inMemory = new Map<string, Outcome>();

/** Nothing if the database is blocked or full, or does not answer. */
function inDatabase<Result>(use: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result | undefined> {
  const attempt = async () => {
    const database = await openDB<Schema>("hetman.odds", 1, {
      upgrade: (fresh) => fresh.createObjectStore("outcomes").createIndex("ended", "ended"),
    });
    return use(database).finally(() => database.close());
  };
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS);
    attempt().then(resolve, () => resolve(undefined));
  });
}

export async function keepOutcome(job: string, outcome: Outcome) {
  inMemory.set(job, outcome);
  for (const old of [...inMemory.keys()].slice(0, -MOST_KEPT)) inMemory.delete(old);
  await inDatabase(async (database) => {
    await database.put("outcomes", { ...outcome, ended: Date.now() }, job);
    const jobs = await database.getAllKeysFromIndex("outcomes", "ended");
    for (const old of jobs.slice(0, -MOST_KEPT)) await database.delete("outcomes", old);
  });
}

export async function recallOutcome(job: string): Promise<Outcome | undefined> {
  return inMemory.get(job) ?? inDatabase((database) => database.get("outcomes", job));
}
