/** What this browser keeps between visits: the links of its games. */
import * as v from "valibot";
import { peopleOf, type SeatName, type Seats } from "../api/home";
import { jot, recall } from "../store/storage";

export const GAMES = "hetman.games";
const MOST_GAMES = 30;

const game = v.object({
  token: v.string(),
  seats: v.record(v.string(), v.string()),
  here: v.optional(v.array(v.custom<SeatName>((seat) => typeof seat === "string"))),
  seen: v.optional(v.record(v.string(), v.number())),
});
const games = v.fallback(v.array(game), []);

export interface RememberedGame {
  /** The seat that this browser took. Where people share the device, it is the spectators'. */
  token: string;
  seats: Seats;
  /** The people who share this device. */
  here?: SeatName[];
  /** How many entries of his log each of them has been shown. */
  seen?: Partial<Record<SeatName, number>>;
}

export type HotSeatGame = RememberedGame & { here: SeatName[] };

/** The latest first. */
export function rememberedGames(): RememberedGame[] {
  return v.parse(games, recall(GAMES));
}

export function holdsSeat(game: { seats: Seats }, token: string): boolean {
  return Object.values(game.seats).includes(token);
}

/** It goes first, in place of all that was known of that game. */
function remember(latest: RememberedGame) {
  const others = rememberedGames().filter(({ token }) => token !== latest.token && !holdsSeat(latest, token));
  jot(GAMES, [latest, ...others].slice(0, MOST_GAMES));
}

export function rememberedGame(token: string): RememberedGame | undefined {
  return rememberedGames().find((game) => game.token === token || holdsSeat(game, token));
}

/** `seats` are the game's other links, where they are known. */
export function rememberGame(token: string, seats: Seats = {}) {
  remember(rememberedGame(token) ?? { token, seats });
}

/** Gives the token for the game's address. `seats` must be all that it has. */
export function shareDevice(seats: Seats, here = peopleOf(seats)): string {
  const token = seats.spectator as string;
  remember({ token, seats, here });
  return token;
}

/** For a game from a file: a solo player takes his seat, and several people begin at the hand-over screen. */
export function takeUpGame(seats: Seats): string {
  const [only = "umpire", other] = peopleOf(seats);
  if (other) return shareDevice(seats);
  rememberGame(seats[only] as string, seats);
  return seats[only] as string;
}

/** This browser keeps the seat of `token`, and the others go elsewhere. */
export function stopSharingDevice({ seats }: HotSeatGame, token: string) {
  remember({ token, seats });
}

/** The game of a token, if people play it together on this device. A friend elsewhere keeps his own link. */
export function hotSeatGame(token: string): HotSeatGame | undefined {
  const game = rememberedGame(token);
  if (!game?.here) return undefined;
  const { seats, here } = game;
  return peopleOf(seats).some((seat) => seats[seat] === token && !here.includes(seat)) ? undefined : { ...game, here };
}

export function rememberSeen(token: string, seat: SeatName, count: number) {
  const game = hotSeatGame(token);
  if (game) remember({ ...game, seen: { ...game.seen, [seat]: count } });
}

export function forgetGame(token: string) {
  jot(
    GAMES,
    rememberedGames().filter((game) => game.token !== token),
  );
}
