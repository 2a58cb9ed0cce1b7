/** The screen at which one sits at a game: its board, with the header and panels round it. */

import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { START_PAGE } from "../app/Frame";
import type { Tip } from "../guide/tips";
import { useGuide } from "../guide/useGuide";
import { DeviceContext } from "../hotseat/device";
import { Passing } from "../hotseat/Passing";
import { t } from "../language/text";
import { CompanyBoard } from "./boards/CompanyBoard";
import { MiniaturesBoard } from "./boards/MiniaturesBoard";
import { PoolBoard } from "./boards/PoolBoard";
import { type Known, useConnection } from "./connection";
import { DiceTray } from "./DiceTray";
import { Ending } from "./Ending";
import { FieldBoard } from "./field/FieldBoard";
import { Header } from "./Header";
import { Panels } from "./panels/Panels";
import { Announcer, Notice, Strip } from "./Strip";
import { type Seat as SeatState, useSeat } from "./seat";
import "./seat.css";
import "./sideways.css";

const BOARDS = new Map([
  ["detachments", PoolBoard],
  ["companies", CompanyBoard],
]);

function Board({ seat, tip }: { seat: SeatState; tip?: Tip }) {
  const { ground, board_name } = seat.scene;
  if (ground) return <FieldBoard seat={seat} ground={ground} tip={tip} />;
  const Chosen = BOARDS.get(board_name ?? "") ?? MiniaturesBoard;
  return <Chosen seat={seat} />;
}

function useTitle(title: string) {
  useEffect(() => {
    const before = document.title;
    document.title = title;
    return () => {
      document.title = before;
    };
  }, [title]);
}

function Seated(props: { token: string; known: Known; connection: ReturnType<typeof useConnection> }) {
  const seat = useSeat(props.token, props.known, props.connection);
  const guide = useGuide(seat);
  const { waiting, revision } = seat.scene;
  const [endingPutAwayAt, putEndingAway] = useState<number>();
  // The battle may end on the very roll that the guide has yet to explain.
  const over = waiting.for === "nothing" && !seat.playing && guide?.lesson?.chapter !== "roll";
  // The tray waits for the events that lead to its roll, but stays through a run of rolls.
  const rolling = useRef(false);
  rolling.current = seat.mayRoll && (rolling.current || !seat.playing);
  useTitle(seat.scene.name);
  return (
    <div class="seat" data-busy={seat.busy}>
      <Header seat={seat} />
      <Strip
        seat={seat}
        guide={guide}
        onResult={endingPutAwayAt === revision ? () => putEndingAway(undefined) : undefined}
      />
      <div class="board">
        <Board seat={seat} tip={guide?.tip} />
      </div>
      {over && endingPutAwayAt !== revision && <Ending seat={seat} onClose={() => putEndingAway(revision)} />}
      {rolling.current && <DiceTray seat={seat} />}
      {seat.device && <Passing seat={seat} device={seat.device} />}
      <Panels seat={seat} />
      <Notice seat={seat} />
      <Announcer seat={seat} />
    </div>
  );
}

function NoSeat({ title, text }: { title: string; text: string }) {
  return (
    <section class="no-seat panel" role="alert">
      <h1>{title}</h1>
      <p>{text}</p>
      <a class="button primary" href={START_PAGE}>
        {t("Go to the start")}
      </a>
    </section>
  );
}

export function Seat({ token }: { token: string }) {
  const connection = useConnection(`seats/${encodeURIComponent(token)}`, useContext(DeviceContext)?.lastSeen.count);
  const { known, failure } = connection;
  if (connection.lost)
    return (
      <NoSeat
        title={t("This link leads to no seat")}
        text={t("It may have been cut short, or its game may have been removed, or be kept somewhere else.")}
      />
    );
  if (known) return <Seated token={token} known={known} connection={connection} />;
  if (failure) return <NoSeat title={t("The game cannot be opened")} text={failure.message} />;
  return <p class="empty">{t("Finding your seat…")}</p>;
}
