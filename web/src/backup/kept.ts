/** A backup's share of what the browser keeps besides games: armies, house rules, drafts, mappings, links and settings. */
import { get, KEY } from "../api/client";
import { FITTING } from "../api/prices";
import { CAMPAIGNS } from "../campaign/standing";
import { addMappings, MAPPINGS } from "../editor/importing/mappings";
import { addDraft, isPlace, OPEN } from "../editor/shelf";
import { RUN } from "../odds/job";
import { asFacts, type Value } from "../referee/facts";
import { GAMES } from "../start/remembered";
import { PERSISTENCE } from "../store/persistence";
import { parseJson } from "../store/saved";
import { jot, jotText, recall, storedKeys, storedText } from "../store/storage";
import { isTakenIn, takeIn } from "../store/takeIn";

const MOST_LINKS = 30;

/** Other sites may share the origin. And the rest mean something only to this browser, or only just now. */
const isCarried = (key: string) => /^hetman[.-]/.test(key) && ![KEY, OPEN, RUN, FITTING, PERSISTENCE].includes(key);

export function allKept(): Record<string, string> {
  const keys = storedKeys().filter(isCarried);
  return Object.fromEntries(keys.sort().map((key) => [key, storedText(key) ?? ""]));
}

const listed = (value: unknown): Value[] => (Array.isArray(value) ? value : []);

/** To a list of the games or campaigns that this browser has opened. A link that leads nowhere from here is dropped. */
async function addLinks(key: string, links: unknown, routeOf: (link: Value) => string) {
  for (const link of listed(links).slice(0, MOST_LINKS)) {
    const route = routeOf(link);
    const isNew = /^[\w/]+$/.test(route) && !listed(recall(key)).some((own) => routeOf(own) === route);
    if (isNew && (await get(route).catch(() => false))) jot(key, [...listed(recall(key)), link]);
  }
}

/** Adds one of those to what is here, which stands. `tokens` gives each of the backup's links as it now is. */
export async function addKept(oldKey: string, oldText: string, tokens: ReadonlyMap<string, string>) {
  const relinked = (text: string) => text.replace(/\b[0-9a-f]{44}\b/g, (token) => tokens.get(token) ?? token);
  const [key, text] = [relinked(oldKey), relinked(oldText)];
  if (!isCarried(key)) return;
  if (isTakenIn(key)) await takeIn(text);
  else if (isPlace(key)) addDraft(key, parseJson(text));
  else if (key === MAPPINGS) addMappings(parseJson(text));
  else if (key === GAMES) await addLinks(key, parseJson(text), (game) => `seats/${asFacts(game).token}/revision`);
  else if (key === CAMPAIGNS) await addLinks(key, parseJson(text), (token) => `campaigns/${token}`);
  else if (storedText(key) === null) jotText(key, text);
}
