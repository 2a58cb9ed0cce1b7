/** Where a replay stands, and the ways to move it. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Entry } from "../api/scene";
import { eventAt, stopBefore, type Timeline } from "./timeline";

const DEED_MS = 750;
const REMARK_MS = 180;

export type Transport = ReturnType<typeof useTransport>;

function dwell(event: Entry[]): number {
  return event.some(({ shift, roll, depth }) => shift?.pieces?.length || roll || depth === 0) ? DEED_MS : REMARK_MS;
}

export function useTransport(log: Entry[], timeline: Timeline) {
  const { start, end, events, headings } = timeline;
  const [place, setPlace] = useState(start);
  const [wanted, setWanted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const playing = wanted && place < end;
  const stopAfter = (stops: number[], from: number) => stops.find((stop) => stop > from) ?? end;

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setPlace(stopAfter(events, place)), dwell(eventAt(log, timeline, place)) / speed);
    return () => clearTimeout(timer);
  }, [playing, place, speed]);

  const go = (to: number | ((from: number) => number)) => {
    setWanted(false);
    setPlace(to);
  };
  return {
    place,
    playing,
    speed,
    setSpeed,
    go,
    toggle() {
      if (place === end) setPlace(start);
      setWanted(!playing);
    },
    nextEvent: () => go((from) => stopAfter(events, from)),
    lastEvent: () => go((from) => stopBefore(events, from)),
    nextTurn: () => go((from) => stopAfter(headings, from)),
    lastTurn: () => go((from) => stopBefore(headings, from)),
    toStart: () => go(0),
    toEnd: () => go(end),
  };
}

/** The keys work wherever the focus is, unless the map or a control there has its own use for them. */
export function useTransportKeys(transport: Transport) {
  useLayoutEffect(() => {
    const obey = (event: KeyboardEvent) => {
      const taken = event.key === " " ? "button, summary, select, [type=radio]" : "select, [type=radio]";
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if ((event.target as Element).closest(taken)) return;
      const action = {
        " ": transport.toggle,
        ArrowRight: event.shiftKey ? transport.nextTurn : transport.nextEvent,
        ArrowLeft: event.shiftKey ? transport.lastTurn : transport.lastEvent,
        PageDown: transport.nextTurn,
        PageUp: transport.lastTurn,
        Home: transport.toStart,
        End: transport.toEnd,
      }[event.key];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", obey);
    return () => removeEventListener("keydown", obey);
  });
}
