import { useEffect, useState } from "preact/hooks";

/** A shorter wait needs no word about it. */
const NOTICEABLE_MS = 400;

/** Whether a condition has now held for that long. */
export function useLasting(condition: boolean, milliseconds = NOTICEABLE_MS): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), milliseconds);
    return () => clearTimeout(timer);
  }, [condition, milliseconds]);
  return condition && lasted;
}
