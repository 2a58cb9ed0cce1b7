import type { Role } from "./scene";

export type SeatName = Role | `${"first" | "second"}/${string}`;

export function seatName(side: number, wing?: string): SeatName {
  const role = side === 0 ? "first" : "second";
  return wing === undefined ? role : `${role}/${wing}`;
}

/** A token for each seat that the asker may take or hand on. */
export type Seats = Partial<Record<SeatName, string>>;

/** The seats of sides and wings, as against the umpire's and the spectators'. */
export function peopleOf(seats: Seats): SeatName[] {
  return (Object.keys(seats) as SeatName[]).filter((seat) => seat !== "umpire" && seat !== "spectator");
}

export interface Example {
  name: string;
  title: string;
  rules: string;
  about: string;
}

export interface SavedGame {
  id: string;
  /** For a damaged file, which has only its `id`, `name`, `file` and `changed` besides. */
  error?: string;
  name: string;
  file: string;
  rules: string;
  verdict: string;
  waiting: string;
  over: boolean;
  has_field: boolean;
  free_play: boolean;
  players: [string, string];
  sides: [string, string];
  changed: string;
  seats: Seats;
}

/** A damaged one has an error, and no token. */
export interface SavedCampaign {
  id: string;
  name: string;
  file: string;
  changed: string;
  token?: string;
  error?: string;
}

/** The route, for a screen that lists no saved file. Each that is listed has to be opened. */
export const HOME_ALONE = "home?latest=0";

export interface Home {
  version: string;
  host: boolean;
  /** Whether the asker may start games. */
  guest: boolean;
  lan: boolean;
  /** Where others reach the server, if there is one. */
  address?: string;
  examples: Example[];
  games: SavedGame[];
  campaigns: SavedCampaign[];
  /** How many there are, listed or not. */
  saved: { games: number; campaigns: number };
}
