import { useEffect, useState } from "preact/hooks";

const PAUSE_MS = 120;

/** What a value was when it last stood still for a moment, so that a route is not asked at every keystroke. */
export function usePaused<Value>(value: Value): Value {
  const [paused, setPaused] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return paused;
}
