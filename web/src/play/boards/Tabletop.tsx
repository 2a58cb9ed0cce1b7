/** What the boards with no map share: two armies that face each other across a desk. */
import type { ComponentChildren } from "preact";
import type { Piece, SideIndex } from "../../api/scene";
import { IconButton } from "../../components/controls";
import { t } from "../../language/text";
import { Move } from "../Move";
import { isLost } from "../Roster";
import { SeatLog } from "../SeatLog";
import type { Seat } from "../seat";
import { EndGame } from "./EndGame";
import "./boards.css";

interface Props {
  seat: Seat;
  army(side: SideIndex, pieces: Piece[]): ComponentChildren;
  /** A Desk. */
  children: ComponentChildren;
}

export function Tabletop({ seat, army, children }: Props) {
  const { pieces } = seat.shown.position;
  return (
    <div class="tabletop">
      <div class="hosts">
        {([0, 1] as const).map((side) => (
          <section key={side} class="host" data-side={side} aria-label={seat.scene.sides[side].name}>
            <h2>
              <i class="side-mark" /> {seat.scene.sides[side].name}
            </h2>
            {army(
              side,
              pieces.filter((piece) => piece.side === side),
            )}
          </section>
        ))}
      </div>
      {children}
    </div>
  );
}

interface DeskProps {
  title?: string;
  onClose?(): void;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Desk({ title, onClose, actions, children }: DeskProps) {
  return (
    <section class="desk" aria-label={t("The matter in hand")}>
      {title && (
        <header>
          <h2>{title}</h2>
          {onClose && <IconButton icon="close" label={t("Put it aside")} onClick={onClose} />}
        </header>
      )}
      <div class="papers">{children}</div>
      {actions && <div class="actions">{actions}</div>}
    </section>
  );
}

/** The desk while nothing is picked: what has just happened, and what to do next. */
export function IdleDesk({ seat, advice, actions }: { seat: Seat; advice?: string; actions?: ComponentChildren }) {
  const hasNews = seat.newsFrom < seat.shown.count;
  if (!hasNews && !advice && !actions) return null;
  return (
    <Desk actions={actions}>
      {hasNews && <SeatLog key={seat.newsFrom} seat={seat} from={seat.newsFrom} label={t("What has just happened")} />}
      {advice && <p class="advice">{advice}</p>}
    </Desk>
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
  return (
    <button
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

export function TurnActions({ seat }: { seat: Seat }) {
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
