/** POST /api/prices, whose answer docs/prices.md describes. */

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
