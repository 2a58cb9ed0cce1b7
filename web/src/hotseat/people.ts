/** The people who share this device, and which of them the game waits for. Nothing else is kept of their scenes. */
import { useEffect, useState } from "preact/hooks";
import { get } from "../api/client";
import type { SeatName } from "../api/home";
import type { Scene } from "../api/scene";
import { poll } from "../play/connection";
import type { HotSeatGame } from "../start/remembered";

export interface Person {
  seat: SeatName;
  label: string;
  awaited: boolean;
  /** His seat's, for a roll that another enters for him. */
  revision: number;
}

export interface Attendance {
  people: Person[];
  /** The battle is over, or is on a real table, where people share the umpire's seat. */
  nothingToHide: boolean;
}

export type RollCall = () => Promise<Attendance>;

/** An ally who is ahead of the others may still give orders, but the game does not wait for him. */
export function isAwaited({ waiting, commander }: Scene): boolean {
  return commander !== undefined && waiting.yours && (waiting.commanders?.includes(commander) ?? true);
}

function labelOf({ commanders, commander, sides, role }: Scene): string {
  return commanders?.find(({ name }) => name === commander)?.label ?? sides[role === "first" ? 0 : 1].name;
}

export function rollCallOf({ seats, here }: HotSeatGame): RollCall {
  const latest = new Map<SeatName, { person: Person; nothingToHide: boolean; bookmark: string }>();
  async function call(seat: SeatName) {
    const path = `seats/${seats[seat]}`;
    const last = latest.get(seat);
    if (last && last.person.revision === (await get<{ revision: number }>(`${path}/revision`)).revision) return last;
    const scene = await get<Scene>(path + (last?.bookmark ?? ""));
    const answer = {
      person: { seat, label: labelOf(scene), awaited: isAwaited(scene), revision: scene.revision },
      nothingToHide: scene.miniatures || scene.waiting.for === "nothing",
      bookmark: `?epoch=${scene.log_epoch}&from=${scene.log_from + scene.log.length}`,
    };
    latest.set(seat, answer);
    return answer;
  }
  return async () => {
    const answers = await Promise.all(here.map(call));
    return { people: answers.map(({ person }) => person), nothingToHide: answers.every((one) => one.nothingToHide) };
  };
}

/** It is kept up to date, since a friend on another device may move. */
export function useAttendance(rollCall: RollCall) {
  const [state, setState] = useState<{ attendance?: Attendance; failed?: boolean }>({});
  useEffect(() => {
    const take = (attendance: Attendance) =>
      setState((old) => (JSON.stringify(old.attendance) === JSON.stringify(attendance) ? old : { attendance }));
    return poll(() => rollCall().then(take, () => setState((old) => (old.attendance ? old : { failed: true }))));
  }, [rollCall]);
  return state;
}
