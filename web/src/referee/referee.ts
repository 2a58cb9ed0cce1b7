/** A question with no game, and its answer. */
import { post, Refused } from "../api/client";
import { t } from "../language/text";
import type { Facts } from "./facts";

export interface Reason {
  rule: string;
  text: string;
}

export interface Refusal {
  error: string;
  /** The path of the fact at fault. */
  at?: string[];
  /** The next throw, when a table's dice ran out. */
  needs?: { count: number; sides: number; purpose: string };
  /** The referee was not reached, so the same request may yet be granted. */
  unheard?: boolean;
}

export interface Query {
  ask: string;
  facts: Facts;
  rules?: Facts;
  seed?: number;
  dice?: (number | string)[];
}

export interface Spread {
  first: number;
  chances: number[];
}

export interface Answer {
  question: string;
  outcomes: Record<string, number>;
  values: Record<string, number>;
  why: Reason[];
  /** How many trials the odds were sampled from, if they are not exact. */
  trials?: number;
  spreads?: Record<string, Spread>;
  seed?: number;
  result?: string;
  result_values?: Record<string, number>;
  story?: Reason[];
}

const PATIENCE_MS = 30_000;

function refusalOf(failure: unknown): Refusal {
  if (!(failure instanceof Refused)) return { error: t("Hetman did not finish its answer."), unheard: true };
  return { ...failure.body, error: failure.message, unheard: [0, 429, 503].includes(failure.status) };
}

export function askReferee(query: Query): Promise<Answer | Refusal> {
  return post<Answer>("referee/ask", query, AbortSignal.timeout(PATIENCE_MS)).catch(refusalOf);
}

export function isRefusal(reply: object | undefined): reply is Refusal {
  return reply !== undefined && "error" in reply;
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
