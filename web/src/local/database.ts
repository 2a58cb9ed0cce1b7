/** The folder in IndexedDB, which all tabs and all copies of the page at one origin share. Any call may be rejected. */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Difference, KeptFile, Stamps } from "./files";

const NAME = "hetman";
const PATIENCE_MS = 8000;

/** The stamps stand apart so that a look reads no file, and one to a record so that a removal needs no room. */
interface Schema extends DBSchema {
  files: { key: string; value: KeptFile };
  stamps: { key: string; value: { name: string; stamp: string } };
}

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, ["files", "stamps"], Mode>;

let connection: { opened: Promise<IDBPDatabase<Schema>>; overdue: Promise<never> } | undefined;

function disconnect() {
  connection?.opened.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

async function open() {
  return openDB<Schema>(NAME, 1, {
    upgrade(database) {
      database.createObjectStore("files", { keyPath: "name" });
      database.createObjectStore("stamps", { keyPath: "name" });
    },
    blocking: disconnect,
    terminated: disconnect,
  });
}

/** A browser may never answer a request to open. It is waited for only once, but is used if it does answer. */
function connect(): Promise<IDBPDatabase<Schema>> {
  if (!connection) {
    connection = { opened: open(), overdue: new Promise((_, reject) => setTimeout(reject, PATIENCE_MS)) };
    connection.opened.catch(disconnect);
  }
  return Promise.race([connection.opened, connection.overdue]);
}

/** All of `work` is on the disk, or none of it. */
async function transact<Mode extends "readonly" | "readwrite", Result>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  const database = await connect();
  let transaction: Transaction<Mode> | undefined;
  try {
    transaction = database.transaction(["files", "stamps"], mode, { durability: "strict" });
    return (await Promise.all([work(transaction), transaction.done]))[0];
  } catch (failure) {
    disconnect();
    if (transaction?.error) throw transaction.error;
    transaction?.abort();
    throw failure;
  }
}

const readStamps = () => transact("readonly", async (transaction) => transaction.objectStore("stamps").getAll());

/**
 * A browser keeps a large record in a file of its own, which it may lose. That game then comes empty, to be listed as
 * damaged, so that it keeps nobody from the others.
 */
async function readFile(name: string, stamp: string): Promise<KeptFile | undefined> {
  const read = () => transact("readonly", async (transaction) => transaction.objectStore("files").get(name));
  return read().catch(async () => {
    // The fault may be the whole database's, or the connection's.
    await readStamps();
    return read().catch(() => ({ name, stamp, changed: Date.now(), bytes: new Uint8Array() }));
  });
}

export async function readSince(known: Stamps): Promise<Difference> {
  const stamps = await readStamps();
  const names = new Set(stamps.map(({ name }) => name));
  const changed = stamps.filter(({ name, stamp }) => known.get(name) !== stamp);
  const newer = await Promise.all(changed.map(({ name, stamp }) => readFile(name, stamp)));
  return {
    newer: newer.filter((file) => file !== undefined),
    gone: [...known.keys()].filter((name) => !names.has(name)),
  };
}

/** Writes or removes each file, unless any of them no longer has its stamp in `known`. */
export function swap(known: Stamps, changes: ReadonlyMap<string, KeptFile | undefined>): Promise<boolean> {
  return transact("readwrite", async (transaction) => {
    const [files, stamps] = [transaction.objectStore("files"), transaction.objectStore("stamps")];
    for (const name of changes.keys()) if ((await stamps.get(name))?.stamp !== known.get(name)) return false;
    for (const [name, file] of changes) {
      await (file ? files.put(file) : files.delete(name));
      await (file ? stamps.put({ name, stamp: file.stamp }) : stamps.delete(name));
    }
    return true;
  });
}
