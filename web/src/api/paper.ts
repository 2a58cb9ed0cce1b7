/** All that a scenario's paper says, in the reader's language. The page only lays it out. */

/** A grey, from 0 for black to 100 for white. */
type Grey = number;

/** Lengths are in the map's own measure, with y downward. */
export type Shape =
  | { kind: "path"; lines: number[][]; closed?: boolean; fill?: Grey; stroke?: Grey; width?: number; dash?: number }
  | { kind: "text"; text: string; x: number; y: number; size: number; grey: Grey; bold?: boolean; halo?: boolean };

export interface Drawing {
  width: number;
  height: number;
  /** The left, top, width and height that `ground` is clipped to. */
  field: [number, number, number, number];
  ground: Shape[];
  marks: Shape[];
}

/** One to cross off. */
export interface LossBox {
  text?: string;
  shaded?: boolean;
  heavy?: boolean;
}

export interface Table {
  kind: "table";
  /** The first is its head. */
  rows: string[][];
  centred: boolean[];
}

export type Item =
  | { kind: "title" | "heading"; text: string; aside?: string }
  | { kind: "text"; text: string; lead?: string; box?: LossBox }
  | Table
  | { kind: "stats"; stats: [label: string, value: string][] }
  | { kind: "track"; label: string; runs: LossBox[][] }
  | ({ kind: "map" } & Drawing)
  | { kind: "group"; items: Item[] };

export type PaperPart = "map" | "briefing" | "card" | "reference";

/** What is handed to someone, and so begins on a leaf of its own. */
export interface Handout {
  part: PaperPart;
  /** Whose secrets it holds, if anyone's. */
  side?: number;
  /** Stands at the head of each of its pages. */
  caption: string;
  layout: "flow" | "cut_out" | "one_page";
  items: Item[];
}

export interface Paper {
  title: string;
  sides: [string, string];
  handouts: Handout[];
}
