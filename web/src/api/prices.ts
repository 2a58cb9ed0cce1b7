/** POST /api/prices, whose answer docs/prices.md describes, and the job that fits prices. */
import type { Facts } from "../referee/facts";
import { post } from "./client";

export interface PricePart {
  name: string;
  points: number;
  /** The unit is worth exactly as much without it. */
  idle: boolean;
}

export interface PricedUnit {
  /** Its price, whatever it lists. */
  points: number;
  listed_points: number | null;
  /** What a battle counts. */
  fielded_points: number;
  /** Its price at its army's scale. */
  fair_points: number;
  far_off: "low" | "high" | null;
  parts: PricePart[];
}

export interface Prices {
  armies: [{ points: number; fielded_points: number; scale: number }];
  units: (PricedUnit | { error: string })[];
}

/** Where a tab keeps its jobs that fit prices. */
export const FITTING = "hetman.fitting";

/** The result of the job that fits prices. One that is stopped has none. */
export interface Fitted {
  /** The house rule. */
  prices: Facts;
}

export function startFitJob(rules: string, settings: Facts, battles: number): Promise<{ job: string }> {
  return post("jobs", { kind: "fit", rules, settings, battles });
}
