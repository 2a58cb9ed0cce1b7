/** What the panels and the boards with no map need of a scene; src/session/scene/scene.c makes it. */
import type { Key } from "../referee/catalogue";
import type { Facts } from "../referee/facts";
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
  /** The motivation of each command team that could take its test now. */
  teams: { commander: string; higher_command: string };
}

/** A question that a game with miniatures takes. */
export interface GameQuestion {
  name: string;
  /** Whether each party may be several units. */
  several: boolean;
  /** The facts that it takes, apart from its units, if they are not those of the question with no game. */
  facts?: Key[];
}

/** What a unit has been dealt, in words. */
export interface Dealt {
  unit: string;
  card?: string;
  manner?: string;
  personality?: string;
  rule?: string;
  ward?: string;
  wing: string;
  plan: string;
}

/** A unit that takes its orders from a card. While that is face down, it has none of what was dealt. */
export interface Role extends Partial<Dealt> {
  /** Whether it has had its order in this turn, and whether it still needs one. */
  ordered: boolean;
  due: boolean;
  /** As `set` takes them. */
  keys?: Facts;
}

export interface Board {
  /** What the umpire may call for. */
  tests: string[];
  hits: boolean;
  detachments?: Record<string, Detachment>;
  companies?: Company[];
  questions?: GameQuestion[];
  /** The facts of those questions that the game fills in. */
  known_facts?: string[];
  /** The facts that name the units of those questions. */
  parties?: string[];
  /** The scenario's own switches, such as `quick`. */
  switches?: Record<string, boolean>;
  /** For a keeper. */
  roles?: Record<string, Role>;
}
