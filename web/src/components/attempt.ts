import { useRef, useState } from "preact/hooks";

/** Longer than the gap in a double tap. */
const PAUSE_MS = 350;

/** For a button that calls a route. Taps are ignored until the call has ended, and a double tap is one. */
export function useAttempt() {
  const barred = useRef(false);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Error>();
  async function attempt(action: () => unknown) {
    if (barred.current) return;
    barred.current = true;
    setBusy(true);
    setFailure(undefined);
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    try {
      await action();
    } catch (fault) {
      setFailure(fault as Error);
    }
    await pause;
    barred.current = false;
    setBusy(false);
  }
  return { attempt, isBusy, failure, forgive: () => setFailure(undefined) };
}
