/** Plays new log entries out one by one, so that the enemy's turn can be followed. */
import { useEffect, useState } from "preact/hooks";
import type { Entry, Position } from "../api/scene";
import { applyShift } from "../map/position";
import { jotText, storedText } from "../store/storage";
import type { Known } from "./connection";

/** What each speed multiplies a pause by. */
const PACES = { slow: 2.2, normal: 1, fast: 0.35, instant: 0 };
const SPEED_KEY = "hetman.speed";
/** A longer run of entries is hurried, so that at normal speed it takes no more than this. */
const LONGEST_RUN_MS = 9000;
const FRAME_MS = 30;

export type Speed = keyof typeof PACES;

export interface Shown {
  position: Position;
  /** How many entries of the log have been played. */
  count: number;
  /** The entry that led to the position, while a run is being played. */
  entry?: Entry;
}

interface Progress extends Shown {
  epoch: number;
  /** When the next entry is due, so that a slow device draws less and takes no longer. */
  due?: number;
  /** Where this run of entries began. */
  start: number;
}

function dwell(entry: Entry): number {
  if (entry.shift?.pieces?.length) return 450;
  return entry.roll || entry.depth === 0 ? 260 : 70;
}

function caughtUp({ scene, log }: Known): Progress {
  return { position: scene.position, count: log.length, epoch: scene.log_epoch, start: log.length };
}

/** Plays the next entry, and any after it that would pass too quickly to be drawn. */
function advanced(progress: Progress, known: Known, pace: number): Progress {
  const run = known.log.slice(progress.start).reduce((sum, entry) => sum + dwell(entry), 0);
  const scale = pace * Math.min(1, LONGEST_RUN_MS / run);
  let { position, count } = progress;
  const now = performance.now();
  let due = progress.due ?? now;
  for (const entry of known.log.slice(count)) {
    if (entry.shift) position = applyShift(position, entry.shift);
    due += dwell(entry) * scale;
    count++;
    if (due >= now + FRAME_MS && count < known.log.length) return { ...progress, position, count, entry, due };
  }
  return caughtUp(known);
}

function savedSpeed(): Speed {
  const saved = storedText(SPEED_KEY) ?? "";
  return Object.hasOwn(PACES, saved) ? (saved as Speed) : "normal";
}

/** It begins at the present, or at what the player saw last. */
export function usePlayback(known: Known, lastSeen?: Shown) {
  const [speed, setSpeed] = useState(savedSpeed);
  const [progress, setProgress] = useState(() => ({
    ...caughtUp(known),
    ...(lastSeen && { ...lastSeen, start: lastSeen.count }),
  }));
  const pace = PACES[speed];
  const playing = pace > 0 && progress.epoch === known.scene.log_epoch && progress.count < known.log.length;

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(
      () => setProgress(advanced(progress, known, pace)),
      (progress.due ?? 0) - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [playing, progress, known, pace]);
  useEffect(() => {
    if (!playing) setProgress(caughtUp(known));
  }, [playing, known]);

  return {
    shown: (playing ? progress : caughtUp(known)) as Shown,
    playing,
    skip: () => setProgress(caughtUp(known)),
    speed,
    setSpeed(to: Speed) {
      jotText(SPEED_KEY, to);
      setSpeed(to);
    },
  };
}
