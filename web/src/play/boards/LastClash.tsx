import type { Entry } from "../../api/scene";
import { t, tn } from "../../language/text";
import { pieceIn } from "../../map/position";
import type { Seat } from "../seat";

/** The attacker's throw is followed at once by the defender's. */
function lastThrows(log: Entry[], count: number): Entry[] {
  for (let index = count - 1; index > 0; index--) {
    const pair = log.slice(index - 1, index + 1);
    if (pair.every(({ roll, unit }) => roll && unit)) return pair;
  }
  return [];
}

/** The successes of each side in the latest clash that has been played out. */
export function LastClash({ seat: { log, shown } }: { seat: Seat }) {
  const throws = lastThrows(log, shown.count).flatMap(({ unit, roll }) => {
    const piece = pieceIn(shown.position, unit);
    return piece && roll ? [{ piece, dice: roll.count, successes: roll.result ?? 0 }] : [];
  });
  if (throws.length < 2) return null;
  const best = Math.max(...throws.map(({ successes }) => successes));
  return (
    <section class="scales last-clash" aria-label={t("The last clash")}>
      <small>{t("Successes in the last clash")}</small>
      {throws
        .sort((one, other) => one.piece.side - other.piece.side)
        .map(({ piece, dice, successes }) => (
          <div key={piece.id} data-side={piece.side} data-beaten={successes < best || undefined}>
            <strong>{successes}</strong>
            <b>{piece.name}</b>
            <small>{tn("from {count} die", "from {count} dice", dice)}</small>
          </div>
        ))}
    </section>
  );
}
