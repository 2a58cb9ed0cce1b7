import { useId, useLayoutEffect } from "preact/hooks";

/** For a dialog that fills the window: Back is taken to mean closing it, and not leaving the screen below. */
export function useBackToClose(onClose: () => void) {
  const entry = useId();
  useLayoutEffect(() => {
    history.pushState(entry, "");
    addEventListener("popstate", onClose);
    return () => {
      removeEventListener("popstate", onClose);
      if (history.state === entry) history.back();
    };
  }, []);
}
