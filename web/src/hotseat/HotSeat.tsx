/**
 * Several people at one device. Who holds it is kept only in memory, and the address is the spectators', so however
 * the page is reached again it begins at the hand-over screen.
 */
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { SeatName } from "../api/home";
import type { ScreenProps } from "../app/routes";
import { Seat } from "../play/Seat";
import { type HotSeatGame, hotSeatGame } from "../start/remembered";
import { type Device, DeviceContext, lastSeenBy } from "./device";
import { HandOver } from "./HandOver";
import { type RollCall, rollCallOf, useAttendance } from "./people";

const SEATED = "seated";

/** Back puts the seat away. So does leaving the page, which the browser may later bring back as it was. */
function usePutAwayOnLeaving(putAway: () => void) {
  useLayoutEffect(() => {
    if (history.state !== SEATED) history.pushState(SEATED, "");
    // A replay that is closed comes back to this same entry.
    const onBack = () => history.state === SEATED || putAway();
    addEventListener("popstate", onBack);
    addEventListener("pagehide", putAway);
    return () => {
      removeEventListener("popstate", onBack);
      removeEventListener("pagehide", putAway);
    };
  }, []);
}

function Held({ device, onLeave }: { device: Device; onLeave(): void }) {
  usePutAwayOnLeaving(onLeave);
  return (
    <DeviceContext.Provider value={device}>
      <Seat token={device.game.seats[device.holder] as string} />
    </DeviceContext.Provider>
  );
}

interface UnheldProps {
  game: HotSeatGame;
  rollCall: RollCall;
  to?: SeatName;
  onTake(seat: SeatName): Promise<void>;
}

function Unheld({ game, rollCall, to, onTake }: UnheldProps) {
  const { attendance, failed } = useAttendance(rollCall);
  // The spectators' seat says what is wrong.
  if (failed) return <Seat key="failed" token={game.token} />;
  if (attendance?.nothingToHide) return <Seat key="open" token={game.seats.umpire as string} />;
  return <HandOver people={attendance?.people} to={to} onTake={onTake} />;
}

function HotSeat({ game }: { game: HotSeatGame }) {
  const rollCall = useMemo(() => rollCallOf(game), []);
  const [{ device, to }, setState] = useState<{ device?: Device; to?: SeatName }>({});
  async function take(holder: SeatName) {
    const lastSeen = await lastSeenBy(hotSeatGame(game.token) ?? game, holder);
    setState({ device: { game, rollCall, holder, lastSeen, pass: (next) => setState({ to: next }) } });
  }
  if (device) return <Held device={device} onLeave={() => setState({})} />;
  return <Unheld {...{ game, rollCall, to }} onTake={take} />;
}

/** A game's address. Once people share this device, an older link to one of their seats leads to the hand-over too. */
export function SeatScreen({ rest: token }: ScreenProps) {
  const game = hotSeatGame(token);
  useEffect(() => {
    if (game && game.token !== token) location.replace(`#seat/${game.token}`);
  }, [game?.token, token]);
  return game ? <HotSeat key={game.token} game={game} /> : <Seat key={token} token={token} />;
}
