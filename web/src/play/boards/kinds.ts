/** What differs between the games with no field, by the name that a scene gives its board. */
import type { Piece } from "../../api/scene";
import { t } from "../../language/text";

/** A board's own words for a unit's status, which then say all that its states would. */
export function statusesOn(board: string | null | undefined): Partial<Record<Piece["status"], string>> | undefined {
  if (board === "detachments") return { fleeing: t("Broken"), fled: t("Out"), rear: t("Merged") };
  return board === "troops" ? { fled: t("Lost") } : undefined;
}
