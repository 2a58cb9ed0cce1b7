/** A campaign as the server gives it, and what this browser keeps of one. */
import * as v from "valibot";
import type { NewBattle } from "../api/generate";
import { rememberedGame } from "../start/remembered";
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
  /** These three are a war's. */
  points?: number;
  experience?: number;
  traits_earned?: string[];
}

export interface Army {
  name: string;
  units: Member[];
  /** For the two armies of a war: what is in the field, what is left to spend, and whether that would buy anything. */
  points?: number;
  treasury?: number;
  can_spend?: boolean;
}

export interface War {
  over: boolean;
  winner: string | null;
  /** The first army's victories less the second's. */
  lead: number;
  winning_lead: number;
  /** Of each battle; null for a draw. */
  winners: (string | null)[];
  /** Sentences: how it stands, how it is won, and what battle is to be generated. */
  front: string;
  terms?: string;
  next?: string;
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
  show: {
    name: string;
    rules: string;
    battles: { name: string; verdict: string }[];
    sides: Army[];
    war?: War;
    can_undo: boolean;
    can_begin_war: boolean;
  };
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
export type Change = (
  route: "decree" | "undo" | "apply" | "buy" | "spend" | "war" | "rename",
  body?: object,
) => Promise<boolean>;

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
  /** The umpire's token of every game that was begun for it. */
  begun?: string[];
  /** The side that the user last took. */
  mine?: number;
  /** The battle that was last generated for its war, and all that it was made from. */
  generated?: { from: string; made: NewBattle; warnings: string[] };
}

export function notesOn(token: string): Notes {
  return (recall(`${CAMPAIGNS}.${token}`) as Notes | null) ?? {};
}

export function note(token: string, changes: Notes) {
  jot(`${CAMPAIGNS}.${token}`, { ...notesOn(token), ...changes });
}

/** The campaign for which this browser began the game of that seat. */
export function campaignOfGame(seat: string): string | undefined {
  const umpire = rememberedGame(seat)?.seats.umpire ?? seat;
  return rememberedCampaigns().find((token) => {
    const { game, begun = [] } = notesOn(token);
    return game?.umpire === umpire || begun.includes(umpire);
  });
}

/** What every part of a campaign's screen is given. */
export interface CampaignProps {
  token: string;
  standing: Standing;
  change: Change;
}
