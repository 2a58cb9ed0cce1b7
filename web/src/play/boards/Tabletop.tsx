/** What the boards with no map share: two armies that face each other across a desk. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Piece, SideIndex } from "../../api/scene";
import { IconButton } from "../../components/controls";
import { t } from "../../language/text";
import { useFocusKeeper } from "../focus";
import { Move } from "../Move";
import { isLost } from "../Roster";
import { SeatLog } from "../SeatLog";
import type { Seat } from "../seat";
import { UnitSheet } from "../UnitSheet";
import { AddUnit } from "./EditUnit";
import { EndGame } from "./EndGame";
import "./boards.css";
import "./counters.css";
import "./papers.css";

interface Props {
  seat: Seat;
  army(side: SideIndex, pieces: Piece[]): ComponentChildren;
  /** A Desk. */
  children: ComponentChildren;
}

export function Tabletop({ seat, army, children }: Props) {
  const { pieces } = seat.shown.position;
  const listed = ([0, 1] as const).filter((side) => !seat.scene.sides[side].unlisted);
  return (
    <div class="tabletop" data-one-sided={listed.length === 1 || undefined}>
      <div class="hosts">
        {listed.map((side) => (
          <section key={side} class="host" data-side={side} aria-label={seat.scene.sides[side].name}>
            <h2>
              <i class="side-mark" /> {seat.scene.sides[side].name}
            </h2>
            {army(
              side,
              pieces.filter((piece) => piece.side === side),
            )}
            <AddUnit seat={seat} side={side} />
          </section>
        ))}
      </div>
      {children}
    </div>
  );
}

interface DeskProps {
  title?: string;
  about?: string;
  onClose?(): void;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Desk({ title, about, onClose, actions, children }: DeskProps) {
  return (
    <section class="desk" ref={useFocusKeeper()} tabIndex={-1} aria-label={t("The matter in hand")}>
      {title && (
        <header>
          <h2>
            {title} {about && <small>{about}</small>}
          </h2>
          {onClose && <IconButton icon="close" label={t("Put it aside")} onClick={onClose} />}
        </header>
      )}
      <div class="papers">{children}</div>
      {actions && <div class="actions">{actions}</div>}
    </section>
  );
}

interface IdleProps {
  seat: Seat;
  /** What to do next, if it is the seat's move. */
  advice?: string;
  actions?: ComponentChildren;
  /** What has just happened. Without it, the latest of the log. */
  news?: ComponentChildren;
}

/** The desk while nothing is picked. */
export function IdleDesk({ seat, advice, actions, news }: IdleProps) {
  const { newsFrom, shown, scene } = seat;
  return (
    <Desk actions={actions}>
      {news ??
        (newsFrom < shown.count && (
          <SeatLog key={newsFrom} seat={seat} from={newsFrom} label={t("What has just happened")} />
        ))}
      <p class={advice ? "advice" : "advice awaited"}>{advice ?? scene.waiting.text}</p>
    </Desk>
  );
}

export function Profile({ seat, piece }: { seat: Seat; piece: Piece }) {
  return (
    <details class="fold">
      <summary>{t("Profile")}</summary>
      <UnitSheet seat={seat} piece={piece} />
    </details>
  );
}

interface CounterProps {
  piece: Piece;
  /** The part that it plays in the matter in hand, such as "Attacker". */
  part?: string;
  picked: boolean;
  onPick(): void;
  children: ComponentChildren;
}

export function Counter({ piece, part, picked, onPick, children }: CounterProps) {
  const counter = useRef<HTMLButtonElement>(null);
  // On a phone, the desk rises over the armies.
  useEffect(() => {
    if (picked) counter.current?.scrollIntoView({ block: "nearest" });
  }, [picked]);
  return (
    <button
      ref={counter}
      type="button"
      class="counter"
      data-status={piece.status}
      data-lost={isLost(piece) || undefined}
      aria-pressed={picked}
      onClick={onPick}
    >
      {children}
      {part && <span class="part">{part}</span>}
    </button>
  );
}

/** Whether the seat's units may be given orders now. */
export function mayAct({ scene: { waiting, free_play, role } }: Seat): boolean {
  return waiting.for === "orders" && (waiting.yours || (free_play && role !== "spectator"));
}

/** In free play it is nobody's turn, so the umpire must say whose order it is. */
export function giveOrder({ act, scene }: Seat, piece: Piece, orders: string | undefined) {
  return act("orders", {
    orders,
    ...(scene.free_play && scene.role === "umpire" && { side: scene.sides[piece.side].name }),
  });
}

export function TurnActions({ seat }: { seat: Seat }) {
  if (seat.scene.free_play) return <EndGame seat={seat} />;
  const closing = seat.scene.side_options?.find(({ order }) => order === "close");
  return (
    <>
      <EndGame seat={seat} />
      {closing && !seat.keeper && (
        <Move seat={seat} onPress={() => seat.act("orders", { orders: closing.text })}>
          {closing.label}
        </Move>
      )}
      <Move seat={seat} kind="primary" onPress={() => seat.act("orders", { orders: "end" })}>
        {t("End turn")}
      </Move>
    </>
  );
}
