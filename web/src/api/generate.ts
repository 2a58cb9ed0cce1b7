/** Generated battles: the job of kind "new", and what it may ask for. */
import type { Facts } from "../referee/facts";
import { post } from "./client";

export interface Choice {
  /** As a request gives it. */
  name: string;
  title: string;
  about: string;
}

export interface Range {
  least: number;
  most: number;
}

export interface RulesChoice {
  name: string;
  /** Whether its lengths are centimetres, and not inches. */
  centimetres: boolean;
  width: Range;
  depth: Range;
}

export interface Choices {
  rulesets: RulesChoice[];
  grounds: Choice[];
  missions: Choice[];
  points: Range & { usual: number };
  handicap: Range & { usual: number };
}

/** A bundled list, or the text of a list or of a player's own army. `name` is its file's. */
export type ArmyRequest = { list: string } | { text: string; name?: string };

/** Whatever is left out is drawn. */
export interface BattleRequest {
  seed?: number;
  rules?: string;
  points?: number;
  armies?: [ArmyRequest | null, ArmyRequest | null];
  /** In place of `rules` and `armies`: a scenario's text, whose sides and house rules are kept. */
  scenario?: string;
  ground?: string;
  mission?: string;
  /** A side's name, or "1" or "2". */
  attacker?: string;
  /** In the ruleset's measure. Without it, the field suits the armies. */
  field?: { width: number; depth: number };
  /** The first side's share of the wins, in a hundred. By default 50. */
  handicap?: number;
  house_rules?: string[];
}

export interface NewSide {
  name: string;
  points: number;
  /** Whether it is a player's own army, and not filled from a list. */
  own: boolean;
  attacks: boolean;
}

/** The result of the job. One that is stopped has none. */
export interface NewBattle {
  seed: number;
  /** All that were played to make it. */
  battles: number;
  /** The scenario's file, and the same with no comment. */
  text: string;
  scenario: Facts;
  name: string;
  rules: string;
  points: number;
  ground: string;
  mission: string;
  sides: [NewSide, NewSide];
  /** `wins` is by each side's name. `share` is the first side's part of all wins, from 0 to 1. */
  odds: {
    battles: number;
    wins: Record<string, number>;
    draws: number;
    share: { value: number; low: number; high: number };
  };
  handicap: number;
  /** Whether the share is within 7 in a hundred of the handicap. If not, the job also has a warning. */
  as_asked: boolean;
  /** How far the battle leans to the first side, from -100 to 100, to give those odds. */
  tilt: number;
  /** The odds in words, and any that remain against a side. */
  verdict: string;
  /** The command that makes it again. */
  command?: string;
}

/** A request of which no battle can be made is refused at once. */
export function startBattleJob(request: BattleRequest): Promise<{ job: string; seed: number }> {
  return post("jobs", { kind: "new", ...request });
}
