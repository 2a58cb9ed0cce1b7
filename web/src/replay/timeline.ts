/** A replay as places to stop. A place is the number of log entries that have happened. */
import type { Entry, Position, Replay } from "../api/scene";
import { applyShift } from "../map/position";

const ENTRIES_PER_CHECKPOINT = 128;

export interface Timeline {
  end: number;
  /** Where the armies stand deployed. */
  start: number;
  /** After each event, with the checks that belong to it. */
  events: number[];
  /** After each heading, which begins a side's turn. */
  headings: number[];
  /** Where each numbered turn begins. */
  turns: { turn: number; at: number }[];
  turnsAreCycles: boolean;
  positionAt(place: number): Position;
}

function shifted(position: Position, entries: Entry[]): Position {
  return entries.reduce((before, entry) => applyShift(before, entry.shift), position);
}

export function timelineOf({ opening, log, turns_are_cycles }: Replay): Timeline {
  const checkpoints = [opening];
  for (let from = 0; from < log.length; from += ENTRIES_PER_CHECKPOINT)
    checkpoints.push(shifted(checkpoints.at(-1) ?? opening, log.slice(from, from + ENTRIES_PER_CHECKPOINT)));
  const after = (fits: (entry: Entry, index: number) => boolean) =>
    log.flatMap((entry, index) => (fits(entry, index) ? [index + 1] : []));
  const headings = after(({ depth }) => depth === 0);
  const turns = headings
    .map((at) => ({ turn: log[at - 1]?.turn ?? 0, at }))
    .filter(({ turn }, index, all) => turn > (all[index - 1]?.turn ?? 0));
  return {
    end: log.length,
    start: turns[0]?.at ?? 0,
    events: after((_, index) => log[index + 1]?.depth !== 2),
    headings,
    turns,
    turnsAreCycles: turns_are_cycles,
    positionAt(place) {
      const checkpoint = Math.floor(place / ENTRIES_PER_CHECKPOINT);
      return shifted(checkpoints[checkpoint] ?? opening, log.slice(checkpoint * ENTRIES_PER_CHECKPOINT, place));
    },
  };
}

export function stopBefore(stops: number[], place: number): number {
  return stops.filter((stop) => stop < place).at(-1) ?? 0;
}

/** The event on show at a place, and then its checks. */
export function eventAt(log: Entry[], { events }: Timeline, place: number): Entry[] {
  return log.slice(stopBefore(events, place), place);
}
