/** The JSON of `hetman sim` and `hetman sweep`, which docs/odds.md describes. */
import type { SideIndex } from "../api/scene";
import { figure, percent, words } from "../components/format";
import { formatNumber, t } from "../language/text";

export interface Estimate {
  value: number;
  low: number | null;
  high: number | null;
}

export interface Specimen {
  battle: number;
  winner: string | null;
  turns: number;
  scores: [number, number];
}

export interface Counts {
  wins: Record<string, number>;
  draws: number;
}

export interface Summary extends Counts {
  battles: number;
  win_shares: Record<string, Estimate>;
  draw_share: Estimate;
  replays: { typical: Specimen; best: Record<string, Specimen>; shortest: Specimen };
}

export interface UnitRecord {
  name: string;
  points: number;
  mustered: number;
  survives: number;
  breaks: number;
  earns_its_points: number | null;
  models_left: number;
  points_earned: number;
}

export interface Simulation extends Summary {
  seed: number;
  turns_are_cycles: boolean;
  turns: Estimate;
  lengths: { turns: number; battles: number }[];
  sides: { name: string; score: Estimate; units: UnitRecord[] }[];
  arrangements: (Counts & { edges_changed: boolean; first_turn: string })[];
}

export type Setting = string | number;

export interface SweepPoint extends Summary {
  settings: Record<string, Setting>;
  /** Of the units whose points follow from the settings. */
  unit_points?: Record<string, number>;
}

export interface Sweep {
  turns_are_cycles: boolean;
  seed: number;
  battles: number;
  points: SweepPoint[];
}

export type Sides = [string, string];

export interface Outcome {
  side: SideIndex | "draw";
  name: string;
  count: number;
}

/** The first side, a draw, the second side: the order of every chart. */
export function outcomesOf({ wins, draws }: Counts, sides: Sides): Outcome[] {
  const won = (side: SideIndex) => ({ side, name: sides[side], count: wins[sides[side]] ?? 0 });
  return [won(0), { side: "draw", name: t("Draw"), count: draws }, won(1)];
}

export type Share = Record<keyof Estimate, number>;

export function shareOf(summary: Summary, { side, name }: Outcome): Share {
  const { value, low, high } = (side !== "draw" && summary.win_shares[name]) || summary.draw_share;
  return { value, low: low ?? 0, high: high ?? 1 };
}

export function intervalText({ low, high }: Share): string {
  return t("{low} to {high}", { low: percent(low), high: percent(high) });
}

export function meanText({ value, low, high }: Estimate): string {
  const rounded = (number: number) => formatNumber(number, Math.abs(value) < 100 ? 2 : 0);
  return low === null || high === null ? rounded(value) : `${rounded(value)}\u00a0±\u00a0${rounded((high - low) / 2)}`;
}

export function settingText(value: Setting | undefined): string {
  if (value === "true" || value === "false") return value === "true" ? t("On") : t("Off");
  return typeof value === "number" ? figure(value) : words(value ?? "");
}
