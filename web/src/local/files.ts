/**
 * The folder of games and campaigns, as the browser keeps it. The tab has all of it in memory too, and so plays on when
 * the database is blocked or full. What it could not save is saved when the database allows.
 */
import { askToPersist } from "../store/persistence";
import { causeOf, RETRY_MS, reportParting, reportTrouble, type Trouble } from "../store/unsaved";
import { readSince, swap } from "./database";

/** The file from which all links derive. */
const SECRET = "secret";

/** Each file's stamp, by its name. A file gets a new stamp, which none has had before, whenever it is saved. */
export type Stamps = ReadonlyMap<string, string>;

export interface KeptFile {
  name: string;
  stamp: string;
  /** When it was saved, as Date.now() gives it. */
  changed: number;
  bytes: Uint8Array;
}

/** A file that a request made, changed or, with no bytes, removed. */
export interface Change {
  name: string;
  bytes?: Uint8Array;
}

export interface Difference {
  newer: KeptFile[];
  gone: string[];
}

/** Neither call is ever rejected. */
export interface Files {
  /** How the folder now differs from one with these stamps. */
  since(known: Stamps): Promise<Difference>;
  /**
   * Saves all the changes, and gives the stamps of the files written. If any of those files no longer has its stamp in
   * `known`, it saves nothing and gives undefined.
   */
  save(known: Stamps, changes: Change[]): Promise<Stamps | undefined>;
}

const folder = new Map<string, KeptFile>();
/** What the database held when this tab last looked. */
const stored = new Map<string, string>();
/** The files that are not in the database as they are in `folder`. */
const unsaved = new Set<string>();
let cause: Trouble["cause"] | undefined;
let retry: number | undefined;

const drawMark = () => (crypto.getRandomValues(new Uint32Array(1))[0] as number).toString(16).padStart(8, "0");
const drawStamp = () => `${Date.now()}-${drawMark()}`;

function noteFailure(failure: unknown): undefined {
  cause = causeOf(failure);
}

/** Another tab has saved its own version, so this tab's goes under the name that a restored version would get. */
function setApart(file: KeptFile) {
  const name = file.name.replace(/(~.*)?(?=\.\w+$)/, `~${drawMark()}`);
  folder.set(name, { ...file, name });
  unsaved.add(name);
  reportParting();
}

function takeStored(file: KeptFile) {
  const mine = folder.get(file.name);
  const wasUnsaved = unsaved.delete(file.name);
  stored.set(file.name, file.stamp);
  // The links on screen must go on working.
  if (mine && file.name === SECRET) return;
  if (mine && (wasUnsaved || file.bytes.length === 0) && mine.stamp !== file.stamp) setApart(mine);
  folder.set(file.name, file);
}

async function catchUp() {
  const { newer = [], gone = [] } = (await readSince(stored).catch(noteFailure)) ?? {};
  // No request changes the secret. If it has gone, the browser has cleared the database, and nobody removed the games.
  const wasCleared = gone.includes(SECRET) || (stored.has(SECRET) && newer.some(({ name }) => name === SECRET));
  const secret = folder.get(SECRET);
  if (wasCleared && secret) {
    // It goes back with a new stamp, by which the other tabs will know too.
    folder.set(SECRET, { ...secret, stamp: drawStamp() });
    // What another tab has put back may be older than what this one has.
    for (const name of [...gone, ...newer.map((file) => file.name)]) if (folder.has(name)) unsaved.add(name);
  }
  for (const name of gone) {
    stored.delete(name);
    if (!unsaved.has(name)) folder.delete(name);
  }
  for (const file of newer) takeStored(file);
}

/** False if another tab has changed one of the files. A change is held if it is refused, or goes on from one that is held. */
async function write(changes: Map<string, KeptFile | undefined>): Promise<boolean> {
  const swapped = await swap(stored, changes).catch(noteFailure);
  if (swapped === false && ![...changes.keys()].some((name) => unsaved.has(name))) return false;
  for (const [name, file] of changes) {
    if (file) folder.set(name, file);
    else folder.delete(name);
    if (swapped && file) stored.set(name, file.stamp);
    else if (swapped) stored.delete(name);
    if (swapped || !(file || stored.has(name))) unsaved.delete(name);
    else unsaved.add(name);
  }
  return true;
}

async function saveHeld() {
  retry = undefined;
  cause = undefined;
  do {
    await catchUp();
    for (const name of [...unsaved]) if (!cause) await write(new Map([[name, folder.get(name)]]));
  } while (unsaved.size > 0 && !cause);
}

function takeStock() {
  reportTrouble("indexedDB", cause && { cause, unsaved: [...unsaved].some((name) => name !== SECRET) });
  if ((cause || unsaved.size > 0) && !retry) retry = window.setTimeout(() => inTurn(saveHeld), cause ? RETRY_MS : 0);
}

let latest: Promise<unknown> = Promise.resolve();

/** One at a time, since each reads and changes all of the above. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = latest.then(work).finally(takeStock);
  latest = result;
  return result;
}

async function since(known: Stamps): Promise<Difference> {
  await catchUp();
  return {
    newer: [...folder.values()].filter(({ name, stamp }) => known.get(name) !== stamp),
    gone: [...known.keys()].filter((name) => !folder.has(name)),
  };
}

async function save(known: Stamps, changes: Change[]): Promise<Stamps | undefined> {
  if (changes.some(({ name }) => folder.get(name)?.stamp !== known.get(name))) return undefined;
  const changed = Date.now();
  const stamp = drawStamp();
  if (!(await write(new Map(changes.map(({ name, bytes }) => [name, bytes && { name, stamp, changed, bytes }])))))
    return undefined;
  // Firefox asks the user, who will see the point once he has made a move.
  if (!cause && changes.some(({ name }) => known.has(name))) askToPersist();
  return new Map(changes.filter(({ bytes }) => bytes).map(({ name }) => [name, stamp]));
}

export async function openFiles(): Promise<Files> {
  return {
    since: (known) => inTurn(() => since(known)),
    save: (known, changes) => inTurn(() => save(known, changes)),
  };
}
