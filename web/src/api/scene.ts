/**
 * A game as one seat sees it; include/hetman/scene.h makes these. Lengths are in the scenario's own unit. Side 0 owns
 * the edge y = 0, and a facing is in degrees clockwise from +y.
 */
import type { Facts } from "../referee/facts";
import type { Answer } from "../referee/referee";
import type { Board } from "./board";

export type Point = [x: number, y: number];
export type SideIndex = 0 | 1;
export type Role = "first" | "second" | "umpire" | "spectator";

/** One of the several commanders of a side. */
export interface Commander {
  /** "Saxons" or "Saxons/left". */
  name: string;
  label: string;
  side: SideIndex;
  /** Absent for the side's own commander, who has every wing that has none. */
  wing?: string;
  player: string;
  awaited: boolean;
}

export interface Terrain {
  /** For a kind of the scenario's own, the one that it is like. */
  kind: string;
  label: string;
  /** What to write on it. Of a wall's stretches, only one has a name. */
  name?: string;
  area: Point[];
  /** If it is a line, `area` is its outline. */
  line?: Point[];
  width?: number;
  /** Of a stretch of wall: those of its ends at which the wall turns or stops. */
  bends?: Point[];
  /** Its number among the walls or gates of its name, as the log gives it. */
  part?: number;
}

export interface Ground {
  width: number;
  depth: number;
  unit: "in" | "cm";
  terrain: Terrain[];
  objectives: { name: string; at: Point; radius: number; points: number }[];
}

export interface Place {
  at: Point;
  facing: number;
  width: number;
  depth: number;
}

export interface Wing {
  /** Tells a side's wings apart: 1 to 4 are left, centre, right and reserve. */
  index: number;
  /** As a scenario or an order writes it. */
  name: string;
  /** In the reader's language, such as "Left wing". */
  label: string;
  place?: "left" | "centre" | "right" | "reserve";
}

/** What is left of a unit's plan: to wait until turn `from`, go `to` a place, and then act on its `intent`. */
export interface Plan {
  /** Such as "wait until turn 3, then attack". */
  text: string;
  from?: number;
  to?: Point;
  intent?: "attack" | "hold" | "outflank" | "feign_flight" | "support";
  author: "scenario" | "person" | "computer";
}

export interface Piece {
  /** Stays the same all game, tells nothing of other units, and names the unit in any order or command. */
  id: string;
  name: string;
  side: SideIndex;
  status: "reserve" | "steady" | "fleeing" | "destroyed" | "fled" | "surrendered" | "rear";
  emblem: "foot" | "horse" | "beast" | "hero" | "machine";
  models: number;
  mustered: number;
  /** Only while it stands on a field. */
  place?: Place;
  /** Conditions in words, such as "frenzied". */
  states?: string[];
  shoots?: boolean;
  general?: boolean;
  hidden?: boolean;
  /** The regiment that a character has joined. */
  host?: string;
  fighting?: string[];
  card?: string;
  /** The enemy's wings and plans are unknown until the battle is over. */
  wing?: Wing;
  plan?: Plan;
  /** In `pool`, where `models` are blocks: 1 to 3, or absent while it is fresh. */
  wear?: number;
  /** In `company`: the name of its company, and what it counts as there. */
  company?: string;
  role?: "platoon" | "transport" | "warrior" | "independent";
}

export interface Position {
  turn: number;
  night: boolean;
  pieces: Piece[];
  /** Enemies that have gone out of sight. */
  last_seen: { id: string; name: string; side: SideIndex; at: Point }[];
  /** The walls and gates that have been hit, each by its index in the ground's `terrain`. With none left, it is breached. */
  barriers?: { area: number; left: number; hits: number }[];
  /** Who holds each objective. */
  holders: (SideIndex | null)[];
  /** Until the end, for the losses and objectives that the seat knows of; in `company`, both 0. */
  scores: [number, number];
}

/** What an entry did to the position: pieces that are new or changed, in full, and those no longer known. */
export interface Shift extends Partial<Omit<Position, "pieces">> {
  pieces?: Piece[];
  gone?: string[];
}

export interface Throw {
  count: number;
  sides: number;
  /** The dice, their follow-ups and then any re-rolls, up to 120. Empty if only the result was given. */
  faces: number[];
  /** The successes or the total; for a test, 1 or 0. */
  result?: number;
  /** For a test, or a single die that needs a number. */
  passed?: boolean;
  /** Whether each face counted, where dice count singly. */
  hits?: boolean[];
  /** Such as "6 or less". */
  needs?: string;
  chance?: number;
  modifiers: { text: string; amount?: number; rule?: string }[];
  source: "secret" | "table" | "umpire" | "seed";
}

export interface Entry {
  turn: number;
  type: string;
  text: string;
  /** 0 for a heading, 1 for an event, 2 for a check. */
  depth: 0 | 1 | 2;
  rule?: string;
  unit?: string;
  other?: string;
  roll?: Throw;
  shift?: Shift;
  /** In a game from 0.2.0: `unit` was about to meet `other`, and this had been stated of each. */
  in_hand?: [Facts, Facts];
}

export interface Option {
  /** The verb, always in English: "charge", "march", "deploy" and so on. */
  order: string;
  label: string;
  /** The whole order, where it needs no target or place. */
  text?: string;
  targets?: { id: string; text: string }[];
  distance?: number;
  /** Opposite corners of where it may deploy. */
  zone?: [Point, Point];
  /** For a `split ID N`: the greatest N. */
  most?: number;
}

export interface Waiting {
  for: "orders" | "dice" | "nothing";
  side: SideIndex | null;
  text: string;
  /** Whether this seat can give what is awaited. */
  yours: boolean;
  /** The names of those awaited, where the side has several commanders and the seat may know of them. */
  commanders?: string[];
  /** The seat's orders that wait for an ally to finish an earlier phase. */
  queued?: string[];
  /** "deployment", "charges", "moves", "shooting" or "pairings"; or, for `unit` alone, "charged", "pursuit" or "breakthrough". */
  prompt?: string;
  unit?: string;
  other?: string;
  /** A `test` is passed or failed. `text` says what the roll is for. */
  dice?: { count: number; sides: number; test: boolean; text: string };
}

export interface Side {
  name: string;
  player: string;
  /** The game keeps no record of its units. */
  unlisted?: boolean;
}

/** What a scenario tells everyone, or with a `side` that side alone. Each line is a paragraph. */
export interface Briefing {
  side: SideIndex | null;
  title: string;
  text: string;
}

export interface Setting {
  name: string;
  rules: string;
  turns: number | null;
  turns_are_cycles: boolean;
  sides: [Side, Side];
  /** Null for a game with no field, and for `field: none`. */
  ground: Ground | null;
  /** In a game that never has a field, the member of its `board` that lists the units. */
  board_name: string | null;
  /** It only keeps track of a game played by other rules, so it has no scores and no hints. */
  is_tracker: boolean;
  /** It has no turns, and any unit may act at any time. */
  free_play: boolean;
  /** In a seat's scene, a preview and a replay: those that its reader may see. */
  briefings?: Briefing[];
}

export interface Sheet {
  /** Its profile, ready to show. `key` is the scenario format's. */
  profile: { key: string; label: string; value: string }[];
  traits: string[];
  /** For a keeper, where there is no field: its keys that are not at their defaults, as `set` takes them. */
  keys?: Facts;
  /** With miniatures: all that lasts of its state, in words. */
  states?: string[];
  /** The name of its commander, if he is among the scene's `commanders`. */
  commander?: string;
  /** Its standing orders and their alternatives, for a unit that the seat commands. */
  standing?: { label: string; choices: { label: string; text: string; chosen: boolean }[] }[];
}

/** A scenario as one seat would first know it. */
export interface Preview extends Setting {
  position: Position;
  sheets: Record<string, Sheet>;
}

export interface Scene extends Setting {
  role: Role;
  /** The name of the commander whose seat it is. */
  commander?: string;
  /** Those of each side that has several, as far as the seat may know. */
  commanders?: Commander[];
  /** It is the umpire's or a solo player's, and so may act for both sides. */
  keeper: boolean;
  /** Grows with every change that the seat can notice, undo included. A move must quote it. */
  revision: number;
  /** Orders may quote any revision from this on, since which only allies have acted. */
  orders_revision: number;
  own_dice: boolean;
  miniatures: boolean;
  position: Position;
  sheets: Record<string, Sheet>;
  options: Record<string, Option[]>;
  /** Orders for the side as a whole: "done", "end" and "close". */
  side_options?: Option[];
  board: Board;
  waiting: Waiting;
  can_undo: boolean;
  verdict: string;
  winner: SideIndex | null;
  secret_hash: string;
  /** Changes when an undo shortens the log. `log` begins at entry `log_from`. */
  log_epoch: number;
  log_from: number;
  log: Entry[];
}

/** Where a unit can go and what it can bear on, as outlines. */
export interface Reach {
  moves: { order: string; distance: number; outline: Point[] }[];
  arcs: { kind: "charge" | "shoot" | "flank_shoot" | "command"; label: string; outline: Point[] }[];
}

/** An order tried out on what the side knows. */
export interface Trial {
  refusal?: string;
  unit?: string;
  target?: string;
  /** For an order that moves the unit: the way, where it ends, and the movement spent of what it has. */
  path?: Point[];
  place?: Place;
  cost?: number;
  allowance?: number;
  /** For an order to a group: what each would do, and where it would end. One that is `refused` would not. */
  members?: { unit: string; order: string; target?: string; place?: Place; refused?: boolean }[];
  notes: string[];
  /** The chances that it would give up, by closing an earlier phase. */
  warnings?: string[];
  /** For an attack in `pool`: the exact odds. */
  odds?: Answer;
}

export interface Replay extends Setting {
  /** The language of its texts. */
  language: string;
  opening: Position;
  /** By piece, the models that it had lost before the battle, if any. */
  lost_before: Record<string, number>;
  sheets: Record<string, Sheet>;
  log: Entry[];
  verdict: string;
  winner: SideIndex | null;
  seed?: number;
  battle?: number;
  /** The title and text of each rule that the log cites. */
  cited: Record<string, { title: string; text: string }>;
}
