/** What this browser keeps between visits: the links of its games. */
import * as v from "valibot";
import type { Seats } from "../api/home";
import { jot, recall } from "../store/storage";

const GAMES = "hetman.games";
const MOST_GAMES = 30;

const games = v.fallback(v.array(v.object({ token: v.string(), seats: v.record(v.string(), v.string()) })), []);

export interface RememberedGame {
  /** The seat that this browser took. */
  token: string;
  seats: Seats;
}

/** The latest first. */
export function rememberedGames(): RememberedGame[] {
  return v.parse(games, recall(GAMES));
}

export function holdsSeat(game: { seats: Seats }, token: string): boolean {
  return Object.values(game.seats).includes(token);
}

/** `seats` are the game's other links, where they are known. */
export function rememberGame(token: string, seats: Seats = {}) {
  const all = rememberedGames();
  const known = all.find((game) => game.token === token || holdsSeat(game, token));
  jot(GAMES, [known ?? { token, seats }, ...all.filter((game) => game !== known)].slice(0, MOST_GAMES));
}

export function forgetGame(token: string) {
  jot(
    GAMES,
    rememberedGames().filter((game) => game.token !== token),
  );
}
