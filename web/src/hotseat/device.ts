/** What a seat is told when its player shares the device with others. */
import { createContext } from "preact";
import { get, post, Refused } from "../api/client";
import { peopleOf, type SeatName, seatName } from "../api/home";
import type { Replay, Scene } from "../api/scene";
import { applyShift } from "../map/position";
import type { Shown } from "../play/playback";
import type { HotSeatGame } from "../start/remembered";
import type { RollCall } from "./people";

export interface Device {
  game: HotSeatGame;
  rollCall: RollCall;
  holder: SeatName;
  /** What he had seen when he last held it. The rest is played out for him. */
  lastSeen: Shown;
  /** Puts his seat away, and shows the hand-over screen. */
  pass(to: SeatName): void;
}

export const DeviceContext = createContext<Device | undefined>(undefined);

/** Someone who has not yet looked on this device is shown the last turn and this one. */
export async function lastSeenBy({ seats, seen }: HotSeatGame, seat: SeatName): Promise<Shown> {
  const { opening, log } = await get<Replay>(`seats/${seats[seat]}/replay`);
  const lastTurn = (log.at(-1)?.turn ?? 0) - 1;
  const past = log.slice(0, seen?.[seat] ?? log.findIndex(({ turn }) => turn >= lastTurn));
  const position = past.reduce((before, { shift }) => (shift ? applyShift(before, shift) : before), opening);
  return { position, count: past.length };
}

/** Real dice are rolled in front of everyone, so whoever holds the device enters those of all who share it. */
export function entersOthersRoll({ game }: Device, { waiting, role }: Scene): boolean {
  if (role === "spectator" || waiting.yours || !waiting.dice || waiting.side === null) return false;
  const side = seatName(waiting.side);
  return peopleOf(game.seats).every((seat) => !seat.startsWith(side) || game.here.includes(seat));
}

/** `revision` is the holder's. Like any move, it is refused if the game has changed since he looked. */
export async function enterOthersRoll({ game, rollCall, holder }: Device, revision: number | undefined, roll: object) {
  const roller = (await rollCall()).people.find(({ awaited }) => awaited);
  const present = await get<{ revision: number }>(`seats/${game.seats[holder]}/revision`);
  if (!roller || present.revision !== revision) throw new Refused("", 409);
  await post(`seats/${game.seats[roller.seat]}/dice`, { ...roll, revision: roller.revision });
}
