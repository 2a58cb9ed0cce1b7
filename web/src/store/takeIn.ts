/** Adds what was kept elsewhere to what is here: an export, part of a backup, or what 0.2.0 left in this browser. */
import { get, post } from "../api/client";
import { HOME_ALONE, type Home, type Seats } from "../api/home";
import { t, tn } from "../language/text";
import { asFacts, type Facts, type Value } from "../referee/facts";
import { rememberGame } from "../start/remembered";
import { type Army, type Kept, nextId, readKept, type Saved } from "./saved";
import { keep, storedText } from "./storage";
import { load, type Notice, STORAGE_KEY } from "./store";
import { isAnythingUnsaved } from "./unsaved";

/** These are only ever read, since a copy of 0.2.0's pocket.html may still be in use. */
const OLD_KEY = "hetman-pocket";
/** For one damaged game, 0.2.0 set everything aside. */
const OLD_UNREAD_KEY = "hetman-pocket-unread";

/** Whether a backup's value for this key of localStorage is for takeIn(). */
export const isTakenIn = (key: string) => key === STORAGE_KEY;

const savedHere = () => load(storedText(STORAGE_KEY)).saved;

function keepHere(changes: Partial<Saved>) {
  keep(STORAGE_KEY, { ...savedHere(), ...changes });
  dispatchEvent(new Event("storage"));
}

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
const contentOf = ({ name, rules, units }: Army) => [name, rules, units.map(({ facts }) => facts)];

function withFresh<Item extends { id: number }>(
  here: Item[],
  theirs: Item[],
  content: (item: Item) => unknown,
): Item[] {
  const fresh = theirs.filter((item) => !here.some((own) => same(content(own), content(item))));
  return [...here, ...fresh.map((item, place) => ({ ...item, id: nextId(here) + place }))];
}

/** Each house rule is taken whole, and so is each trait. Where both have one, this browser's stands. */
function withHouseRules(here: Saved["houseRules"], theirs: Saved["houseRules"]) {
  const differing: string[] = [];
  const joined = (own: Facts, other: Facts, path: string): Facts => {
    const both = Object.entries(own).map(([name, value]): [string, Value] => {
      if (!Object.hasOwn(other, name) || same(value, other[name])) return [name, value];
      if (name === "traits" || !path) return [name, joined(asFacts(value), asFacts(other[name]), `${path}${name}.`)];
      differing.push(path + name);
      return [name, value];
    });
    return { ...other, ...Object.fromEntries(both) };
  };
  return { houseRules: joined(here, theirs, "") as Saved["houseRules"], differing };
}

/** Gives sentences for the user. */
function addSaved(theirs: Saved): string[] {
  const here = savedHere();
  const armies = withFresh(here.armies, theirs.armies, contentOf);
  const lists = withFresh(here.lists, theirs.lists, ({ text }) => text);
  const { houseRules, differing } = withHouseRules(here.houseRules, theirs.houseRules);
  const questions = { ...theirs.questions, ...here.questions };
  keepHere({ armies, lists, houseRules, questions, inherited: { ...theirs.inherited, ...here.inherited } });
  const added = armies.length - here.armies.length;
  return [
    added > 0 && tn("{count} army is added.", "{count} armies are added.", added),
    lists.length > here.lists.length && t("Army lists are added."),
    !same(houseRules, here.houseRules) && t("House rules are added."),
    differing.length > 0 &&
      t("You have set these house rules differently, and yours stand: {rules}.", { rules: differing.join(", ") }),
  ].filter((sentence) => sentence !== false);
}

/** It has either `seats` or an `error`. */
interface OldGame {
  key: string;
  /** It was not among the saved games already. */
  new?: boolean;
  seats?: Seats;
  error?: string;
}

/** One pasted name with a NUL, or half an emoji, would have the route refuse every game. */
const wellFormed = (_key: string, value: unknown) =>
  typeof value === "string" ? value.replace(/\p{Surrogate}|\0/gu, "\ufffd") : value;

async function inheritGames({ oldGames }: Kept, except: string[]): Promise<OldGame[]> {
  if (!oldGames) return [];
  if (!savedHere().salt) keepHere({ salt: crypto.getRandomValues(new Uint32Array(4)).join("-") });
  // By the time of this reply, two tabs that each drew one have the same.
  const { host } = await get<Home>(HOME_ALONE);
  const request = { export: JSON.stringify(oldGames, wellFormed), except, salt: savedHere().salt };
  const { games } = await post<{ games: OldGame[] }>("games/inherit", request);
  // A guest is shown no list of the server's games. A solo player must not sit as the umpire, who sees every card.
  for (const { seats } of host ? [] : games)
    if (seats) rememberGame((seats.second ? seats.umpire : seats.first) as string, seats);
  return games;
}

function tellOfGames(games: OldGame[]): string[] {
  const made = games.filter(({ error }) => !error).length;
  return [
    made > 0 &&
      tn(
        "{count} game from Hetman 0.2.0 is now a saved game. Find it under its tab in Referee, or under Play.",
        "{count} games from Hetman 0.2.0 are now saved games. Find them under their tabs in Referee, or under Play.",
        made,
      ),
    ...games.map(({ error }) => error ?? false),
  ].filter((sentence) => sentence !== false);
}

/** Nothing here is replaced, and nothing is added twice. Gives what to tell the user, or throws an Error for him. */
export async function takeIn(text: string): Promise<string> {
  const kept = readKept(text);
  const games = await inheritGames(kept, []);
  const news = [...tellOfGames(games.filter((game) => game.new !== false)), ...addSaved(kept.saved)];
  return news.join(" ") || t("All that it holds is here already.");
}

/** FNV-1a. The browser's own digests are not to be had on a page that another device serves. */
function fingerprint(value: unknown): string {
  const text = JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}-${(hash >>> 0).toString(16)}`;
}

const marksFor = (keys: string[]) => Object.fromEntries(keys.map((key) => [key, true as const]));
const markInherited = (keys: string[]) => keepHere({ inherited: { ...savedHere().inherited, ...marksFor(keys) } });

/** What came before stays out, since the user may have changed or removed it since. */
function notYetInherited(old: Saved): Saved {
  const { inherited } = savedHere();
  const marks: string[] = [];
  const isFresh = (part: unknown) => {
    marks.push(fingerprint(part));
    return !inherited[fingerprint(part)];
  };
  const fresh = (parts: Record<string, Facts>) => Object.fromEntries(Object.entries(parts).filter(isFresh));
  const parts = {
    armies: old.armies.filter(isFresh),
    houseRules: fresh(old.houseRules),
    questions: fresh(old.questions),
  };
  return { ...old, ...parts, inherited: marksFor(marks) };
}

/** Gives sentences for the user. What fails only for now is not marked, and so is tried again at the next opening. */
async function inheritFrom(key: string): Promise<string[]> {
  const text = storedText(key);
  const mark = fingerprint(text);
  if (!text || savedHere().inherited[mark]) return [];
  let old: Kept;
  try {
    old = readKept(text);
  } catch (failure) {
    markInherited([mark]);
    const reason = (failure as Error).message;
    // 0.2.0 has told of what it set aside.
    if (key === OLD_UNREAD_KEY) return [];
    return [t("What Hetman 0.2.0 kept in this browser could not be read, and is left as it is. {reason}", { reason })];
  }
  addSaved(notYetInherited(old.saved));
  try {
    const games = await inheritGames(old, Object.keys(savedHere().inherited));
    // Games that are held in memory alone must be made again.
    if (!isAnythingUnsaved()) markInherited([mark, ...games.filter(({ error }) => !error).map((game) => game.key)]);
    return tellOfGames(games);
  } catch (failure) {
    const reason = (failure as Error).message;
    return [t("Your games from Hetman 0.2.0 are safe in this browser, but cannot be opened yet. {reason}", { reason })];
  }
}

/** As the page opens. Gives what it should open with. */
export async function inheritOldStorage(): Promise<Notice | undefined> {
  const { notice } = load(storedText(STORAGE_KEY));
  const news = [...(await inheritFrom(OLD_KEY)), ...(await inheritFrom(OLD_UNREAD_KEY))];
  return news.length > 0 ? { text: [notice?.text ?? [], news].flat().join(" "), grave: true } : notice;
}
