/** The screen at which one sits at a game: its board, with the header and panels round it. */
import { useEffect } from "preact/hooks";
import { t } from "../language/text";
import { type Known, useConnection } from "./connection";
import { Log } from "./Log";
import { Roster } from "./Roster";
import { type Seat as SeatState, useSeat } from "./seat";
import "./seat.css";

function Board({ seat }: { seat: SeatState }) {
  return <Roster position={seat.shown.position} sides={seat.scene.sides} />;
}

function Seated(props: { token: string; known: Known; connection: ReturnType<typeof useConnection> }) {
  const seat = useSeat(props.token, props.known, props.connection);
  useEffect(() => {
    document.title = seat.scene.name;
  });
  return (
    <div class="seat">
      <header class="seat-head">
        <h1>{seat.scene.name}</h1>
      </header>
      <p class="strip">{seat.notice ?? seat.scene.waiting.text}</p>
      <div class="board">
        <Board seat={seat} />
      </div>
      <aside class="drawer">
        <Log entries={seat.log.slice(0, seat.shown.count)} />
      </aside>
    </div>
  );
}

export function Seat({ token }: { token: string }) {
  const connection = useConnection(`seats/${token}`);
  if (!connection.known) return <p class="empty">{connection.failure?.message ?? t("Finding your seat…")}</p>;
  return <Seated token={token} known={connection.known} connection={connection} />;
}
