/** The types of log entry that are acted out between their two units. */
export const ACTED_OUT: Record<string, "volley" | "spell" | "clash"> = {
  shot: "volley",
  shot_at: "volley",
  used: "spell",
  melee: "clash",
  melee_roll: "clash",
  charged: "clash",
  charged_home: "clash",
};
