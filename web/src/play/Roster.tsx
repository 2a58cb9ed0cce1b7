/** Both armies as lists, from a position alone. */

import { type ComponentChildren, Fragment } from "preact";
import type { Piece, Position, Setting } from "../api/scene";
import { t } from "../language/text";
import { statusesOn } from "./boards/kinds";
import "./log.css";
import "./roster.css";

export function isLost({ status }: Piece): boolean {
  return status === "destroyed" || status === "fled" || status === "surrendered";
}

/** Nothing is said of a steady unit. */
export function statusWord({ status }: Piece, board?: string | null): string {
  return {
    steady: "",
    reserve: t("In reserve"),
    fleeing: t("Fleeing"),
    destroyed: t("Destroyed"),
    fled: t("Fled"),
    surrendered: t("Surrendered"),
    rear: t("In the rear"),
    ...statusesOn(board),
  }[status];
}

function notesOn(piece: Piece, pieces: Piece[]): string[] {
  const name = (id: string) => pieces.find((other) => other.id === id)?.name ?? t("an unseen unit");
  return [
    piece.general && t("General"),
    piece.hidden && t("Hidden"),
    piece.host && t("With {unit}", { unit: name(piece.host) }),
    piece.fighting?.length && t("Fighting {units}", { units: piece.fighting.map(name).join(", ") }),
    ...(piece.states ?? []),
  ].filter((note) => typeof note === "string");
}

interface UnitProps {
  piece: Piece;
  pieces: Piece[];
  board?: string | null;
  /** Its plan, unless that has been told of its whole wing. */
  plan?: string;
}

export function UnitName({ piece, pieces, board, plan }: UnitProps) {
  const status = statusWord(piece, board);
  const notes = status && statusesOn(board) ? [] : notesOn(piece, pieces);
  return (
    <span class="who">
      <b>{piece.name}</b> {status && <span class={piece.status === "fleeing" ? "tag strong" : "tag"}>{status}</span>}
      {notes.length > 0 && <small>{notes.join(" · ")}</small>}
      {plan && <small>{t("Plan: {plan}", { plan })}</small>}
    </span>
  );
}

function UnitLine({ piece, ...rest }: UnitProps) {
  return (
    <>
      <UnitName piece={piece} {...rest} />
      <span
        class="strength"
        role="img"
        aria-label={t("{models} of {mustered}", { models: piece.models, mustered: piece.mustered })}
      >
        {piece.models}/{piece.mustered}
        <i style={{ "--left": piece.models / Math.max(piece.mustered, 1) }} />
      </span>
    </>
  );
}

/** An army by its wings, and then any units that have none. `plan` is what all of a wing that remain are to do. */
function wingsOf(army: Piece[]) {
  const order = ({ wing }: Piece) => wing?.index ?? Number.MAX_SAFE_INTEGER;
  return [...new Set(army.map(order))]
    .sort((one, other) => one - other)
    .map((index) => {
      const units = army.filter((piece) => order(piece) === index);
      const label = units[0]?.wing?.label;
      const plans = new Set(units.filter((piece) => !isLost(piece)).map(({ plan }) => plan?.text));
      return { index, units, label, plan: label && plans.size === 1 ? [...plans][0] : undefined };
    });
}

interface Props {
  position: Position;
  sides?: Setting["sides"];
  board?: string | null;
  selected?: string;
  onSelect?(id: string | undefined): void;
  /** Who commands a unit, where its side has several commanders. */
  commanderOf?(piece: Piece): string | undefined;
  /** What to show under the selected unit. */
  children?: ComponentChildren;
}

export function Roster({ position: { pieces }, sides, board, selected, onSelect, commanderOf, children }: Props) {
  const row = (piece: Piece, wingPlan?: string) => {
    const line = <UnitLine {...{ piece, pieces, board }} plan={wingPlan ? undefined : piece.plan?.text} />;
    const chosen = piece.id === selected;
    return (
      <li key={piece.id} data-lost={isLost(piece) || undefined}>
        {onSelect ? (
          <button
            type="button"
            class="unit-line"
            aria-pressed={chosen}
            onClick={() => onSelect(chosen ? undefined : piece.id)}
          >
            {line}
          </button>
        ) : (
          <div class="unit-line">{line}</div>
        )}
        {chosen && children}
      </li>
    );
  };
  const tag = (piece?: Piece) => {
    const commander = piece && commanderOf?.(piece);
    return commander && <span class="tag">{commander}</span>;
  };
  return (
    <div class="roster">
      {[t("First side"), t("Second side")].map((unnamed, side) => {
        const army = pieces.filter((piece) => piece.side === side);
        const wings = wingsOf(army);
        if (sides?.[side]?.unlisted) return null;
        return (
          <section key={unnamed} data-side={side} aria-label={sides?.[side]?.name ?? unnamed}>
            <h3>
              <i class="side-mark" /> {sides?.[side]?.name ?? unnamed}
            </h3>
            {army.length === 0 && <small>{t("None of its units is in sight.")}</small>}
            {wings.map(({ index, units, label, plan }) => (
              <Fragment key={index}>
                {(label || wings.length > 1) && (
                  <h4>
                    {label ?? t("In no wing")} {tag(units[0])} {plan && <small>{plan}</small>}
                  </h4>
                )}
                <ul>{units.map((piece) => row(piece, plan))}</ul>
              </Fragment>
            ))}
          </section>
        );
      })}
    </div>
  );
}
