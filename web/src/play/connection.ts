/** Keeps one seat's scene and log up to date. */
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { get, Refused } from "../api/client";
import type { Entry, Scene } from "../api/scene";

const POLL_MS = 600;

export interface Known {
  scene: Scene;
  /** All of it; a scene brings only what is new. */
  log: Entry[];
  /** Where the entries of the latest change begin. */
  newsFrom: number;
}

/** Replies may cross, so one that is no newer is dropped. */
function merged(known: Known | undefined, scene: Scene, seen = Infinity): Known {
  if (known && scene.revision <= known.scene.revision) return known;
  const log = [...(known?.log.slice(0, scene.log_from) ?? []), ...scene.log];
  if (!known) return { scene, log, newsFrom: Math.min(seen, log.length) };
  if (scene.log_epoch !== known.scene.log_epoch) return { scene, log, newsFrom: log.length };
  return { scene, log, newsFrom: scene.log.length > 0 ? known.log.length : known.newsFrom };
}

/**
 * Calls `look` again and again while the tab can be seen, and returns how to stop. An event stream would be prompter,
 * but would hold one of the six connections that a browser allows to all its tabs together.
 */
export function poll(look: () => Promise<void>): () => void {
  let timer: number | undefined;
  let state: "idle" | "looking" | "stopped" = "idle";
  async function next() {
    clearTimeout(timer);
    if (state !== "idle" || document.hidden) return;
    state = "looking";
    await look();
    if (state !== "looking") return;
    state = "idle";
    timer = window.setTimeout(next, POLL_MS);
  }
  next();
  document.addEventListener("visibilitychange", next);
  return () => {
    state = "stopped";
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", next);
  };
}

/** `seen` is how much of the log the player had been shown before, where that is known. */
export function useConnection(path: string, seen?: number) {
  const latest = useRef<Known>();
  const [known, setKnown] = useState<Known>();
  const [failure, setFailure] = useState<Refused>();

  /** Where the log that we hold ends. */
  const bookmark = useCallback(
    () => ({ epoch: latest.current?.scene.log_epoch ?? 0, from: latest.current?.log.length ?? 0 }),
    [],
  );
  const accept = useCallback((scene: Scene) => {
    latest.current = merged(latest.current, scene, seen);
    setKnown(latest.current);
  }, []);
  const refresh = useCallback(async () => {
    try {
      const held = latest.current?.scene.revision;
      const present = held === undefined ? undefined : (await get<{ revision: number }>(`${path}/revision`)).revision;
      // It goes back if a backup was restored while the server did not have the game open.
      if (held !== undefined && present !== undefined && present < held) latest.current = undefined;
      if (held === undefined || held !== present) {
        const { epoch, from } = bookmark();
        accept(await get<Scene>(`${path}?epoch=${epoch}&from=${from}`));
      }
      setFailure(undefined);
    } catch (refusal) {
      setFailure(refusal instanceof Refused ? refusal : new Refused(String(refusal), 0));
    }
  }, [path, accept, bookmark]);

  const lost = failure?.status === 404 || failure?.status === 403;
  useEffect(() => {
    if (lost) return;
    if (document.hidden) refresh();
    return poll(refresh);
  }, [refresh, lost]);

  return { known, latest, failure, lost, bookmark, accept, refresh };
}
