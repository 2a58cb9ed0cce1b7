/** What differs between the games with no field, by the name that a scene gives its board. */
import type { Piece } from "../../api/scene";
import { t } from "../../language/text";

interface BoardKind {
  /** Its own words for a unit's status, which then say all that its states would. */
  statuses?: () => Partial<Record<Piece["status"], string>>;
  /** The keys that the umpire's form suggests for a new unit. */
  newUnit: string;
}

const KINDS: Record<string, BoardKind> = {
  detachments: {
    statuses: () => ({ fleeing: t("Broken"), fled: t("Out"), rear: t("Merged") }),
    newUnit: "units=10 value=3 command=3",
  },
  companies: { newUnit: "" },
};

export function boardKind(name: string | null | undefined): BoardKind {
  return KINDS[name ?? ""] ?? { newUnit: "models=10" };
}
