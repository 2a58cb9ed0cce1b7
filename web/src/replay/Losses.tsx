/** What the battle has cost each army. */
import type { Piece, Position, Replay } from "../api/scene";
import { formatNumber, t } from "../language/text";
import { isLost, statusWord } from "../play/Roster";

const total = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0);
const fallen = ({ status, mustered, models }: Piece) => (status === "destroyed" ? mustered : mustered - models);

/** Losses from before the battle do not count. */
function armyOf({ lost_before }: Replay, { pieces }: Position, side: number) {
  const units = pieces
    .filter((piece) => piece.side === side)
    .map((piece) => {
      const before = lost_before[piece.id] ?? 0;
      return { piece, lost: Math.max(0, fallen(piece) - before), of: piece.mustered - before };
    });
  return { units, lost: total(units.map(({ lost }) => lost)), of: total(units.map(({ of }) => of)) };
}

interface Props {
  replay: Replay;
  position: Position;
}

/** While part of an army is out of sight, the rest must not pass for the whole. */
export function Scoreboard({ replay, position, ending }: Props & { ending: Position }) {
  const scored = position.scores.some(Boolean);
  return (
    <ul class="scoreboard" aria-label={t("The armies")}>
      {replay.sides.map(({ name }, side) => {
        const { units, of } = armyOf(replay, position, side);
        const left = total(units.map((unit) => (isLost(unit.piece) ? 0 : unit.of - unit.lost)));
        const partial = !of || (replay.ground && of < armyOf(replay, ending, side).of);
        return (
          <li key={side} data-side={side}>
            <b>
              <i class="side-mark" /> {name}
            </b>
            <i class="left" style={{ "--left": left / Math.max(of, 1) }} />
            <small>
              <span>{partial ? t("In sight: {left}", { left }) : t("{left} of {all} left", { left, all: of })}</span>{" "}
              {scored && <span>{t("Score {score}", { score: formatNumber(position.scores[side] ?? 0) })}</span>}
            </small>
          </li>
        );
      })}
    </ul>
  );
}

function ArmyLosses({ replay, position, side }: Props & { side: number }) {
  const { units, lost, of } = armyOf(replay, position, side);
  const outOf = (part: number, whole: number) => (
    <td>{t("{models} of {mustered}", { models: part, mustered: whole })}</td>
  );
  return (
    <table data-side={side}>
      <caption>
        <i class="side-mark" /> {replay.sides[side]?.name}
      </caption>
      <thead>
        <tr>
          <th scope="col">{t("Unit")}</th>
          <th scope="col">{t("Fate")}</th>
          <th scope="col">{t("Losses")}</th>
        </tr>
      </thead>
      <tbody>
        {units.map(({ piece, ...unit }) => (
          <tr key={piece.id}>
            <th scope="row">{piece.name}</th>
            <td>{statusWord(piece, replay.board_name)}</td>
            {outOf(unit.lost, unit.of)}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            {t("In all")}
          </th>
          {outOf(lost, of)}
        </tr>
      </tfoot>
    </table>
  );
}

export function Losses(props: Props) {
  return (
    <div class="losses">
      <ArmyLosses {...props} side={0} />
      <ArmyLosses {...props} side={1} />
    </div>
  );
}
