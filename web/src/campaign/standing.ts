/** A campaign as the server gives it, and what this browser keeps of one. */
import * as v from "valibot";
import type { Source } from "../start/source";
import { forget, jot, recall } from "../store/storage";

export interface Member {
  name: string;
  models: number;
  full: number;
  status: "ready" | "missing" | "destroyed" | "merged";
  battles: number;
  fights_won: number;
  grade?: string;
}

export interface Army {
  name: string;
  units: Member[];
}

export interface Happening {
  type: string;
  text: string;
  /** How many battles had been fought by then. */
  battle?: number;
  side?: string;
  unit?: string;
}

export interface Standing {
  revision: number;
  show: { rules: string; battles: { name: string; verdict: string }[]; sides: Army[] };
  history: { events: Happening[] };
  news?: { events: Happening[] };
}

export interface Decree {
  decree: "replace" | "losses" | "return";
  side: string;
  unit?: string;
  models?: number;
}

/** Resolves to whether it was done. */
export type Change = (route: "decree" | "undo" | "apply", body?: object) => Promise<boolean>;

export const CAMPAIGNS = "hetman.campaigns";
const MOST_CAMPAIGNS = 30;

/** The latest first. */
export function rememberedCampaigns(): string[] {
  return v.parse(v.fallback(v.array(v.string()), []), recall(CAMPAIGNS));
}

export function rememberCampaign(token: string) {
  jot(CAMPAIGNS, [...new Set([token, ...rememberedCampaigns()])].slice(0, MOST_CAMPAIGNS));
}

export function forgetCampaign(token: string) {
  jot(
    CAMPAIGNS,
    rememberedCampaigns().filter((other) => other !== token),
  );
  forget(`${CAMPAIGNS}.${token}`);
}

export interface Notes {
  /** Its first battle as written, where 0.2.0 began it in this browser. Later campaigns hold their own. */
  founding?: Source;
  /** The latest game that was begun for it, and how many battles it had by then. */
  game?: { seat: string; umpire: string; after: number };
}

export function notesOn(token: string): Notes {
  return (recall(`${CAMPAIGNS}.${token}`) as Notes | null) ?? {};
}

export function note(token: string, changes: Notes) {
  jot(`${CAMPAIGNS}.${token}`, { ...notesOn(token), ...changes });
}
