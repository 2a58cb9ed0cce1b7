/** What the panels and the boards with no map need of a scene; src/session/scene/board.c makes it. */
import type { Key } from "../referee/catalogue";
import type { SideIndex } from "./scene";

export interface Detachment {
  most_wear: number;
  /** How many of its blocks are heroes. */
  heroes: number;
  value: number;
  category: string;
  acted: boolean;
}

export interface Company {
  name: string;
  side: SideIndex;
  members: { id: string; status: string }[];
  destroyed: number;
  fighting: number;
  test_due: boolean;
  losses_to_test: number;
}

/** A question that a game with miniatures takes. */
export interface Matter {
  name: string;
  /** Whether each party may be several units. */
  several: boolean;
  /** The facts that it takes when the game's own steps settle it, as they do if it is `always_staged`. */
  staged?: Key[];
  always_staged: boolean;
}

export interface Board {
  /** What the umpire may call for. */
  tests: string[];
  hits: boolean;
  detachments?: Record<string, Detachment>;
  companies?: Company[];
  matters?: Matter[];
  /** The facts of those questions that the game fills in. */
  known_facts?: string[];
}
