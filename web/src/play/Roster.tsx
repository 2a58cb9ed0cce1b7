/** Both armies as lists, from a position alone. */

import type { ComponentChildren } from "preact";
import type { Piece, Position, Setting } from "../api/scene";
import { t } from "../language/text";
import { boardKind } from "./boards/kinds";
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
    ...boardKind(board).statuses?.(),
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
}

export function UnitName({ piece, pieces, board }: UnitProps) {
  const status = statusWord(piece, board);
  const notes = status && boardKind(board).statuses ? [] : notesOn(piece, pieces);
  return (
    <span class="who">
      <b>{piece.name}</b> {status && <span class={piece.status === "fleeing" ? "tag strong" : "tag"}>{status}</span>}
      {notes.length > 0 && <small>{notes.join(" · ")}</small>}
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

interface Props {
  position: Position;
  sides?: Setting["sides"];
  board?: string | null;
  selected?: string;
  onSelect?(id: string | undefined): void;
  /** What to show under the selected unit. */
  children?: ComponentChildren;
}

export function Roster({ position: { pieces }, sides, board, selected, onSelect, children }: Props) {
  const row = (piece: Piece) => {
    const line = <UnitLine piece={piece} pieces={pieces} board={board} />;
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
  return (
    <div class="roster">
      {[t("First side"), t("Second side")].map((unnamed, side) => {
        const army = pieces.filter((piece) => piece.side === side);
        return (
          <section key={unnamed} data-side={side} aria-label={sides?.[side]?.name ?? unnamed}>
            <h3>
              <i class="side-mark" /> {sides?.[side]?.name ?? unnamed}
            </h3>
            {army.length === 0 && <small>{t("None of its units is in sight.")}</small>}
            <ul>{army.map(row)}</ul>
          </section>
        );
      })}
    </div>
  );
}
