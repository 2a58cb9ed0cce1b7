/** Keeps one seat's scene and log up to date with the server. */
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { get, Refused } from "../api/client";
import type { Entry, Scene } from "../api/scene";

const RECONNECT_MS = 1500;

export interface Known {
  scene: Scene;
  /** All of it; a scene brings only what is new. */
  log: Entry[];
  /** Where the entries of the latest change begin. */
  newsFrom: number;
}

/** Replies may cross, so one that is no newer is dropped. */
function merged(known: Known | undefined, scene: Scene): Known {
  if (known && scene.revision <= known.scene.revision) return known;
  const log = [...(known?.log.slice(0, scene.log_from) ?? []), ...scene.log];
  if (!known || scene.log_epoch !== known.scene.log_epoch) return { scene, log, newsFrom: log.length };
  return { scene, log, newsFrom: scene.log.length > 0 ? known.log.length : known.newsFrom };
}

/** Calls `onRevision` at each change, and returns how to stop. A hidden tab gives up its stream: browsers allow six. */
function listen(path: string, onRevision: (revision: number) => void, onDrop: () => void): () => void {
  let stream: EventSource | undefined;
  let retry: number | undefined;
  const close = () => {
    clearTimeout(retry);
    stream?.close();
  };
  const open = () => {
    close();
    if (document.hidden) return;
    stream = new EventSource(`/api/${path}/events`);
    stream.onmessage = ({ data }) => onRevision(JSON.parse(data).revision);
    stream.onerror = () => {
      // An EventSource would give up for good after one refusal, such as a 503.
      close();
      retry = window.setTimeout(open, RECONNECT_MS);
      onDrop();
    };
  };
  open();
  document.addEventListener("visibilitychange", open);
  return () => {
    document.removeEventListener("visibilitychange", open);
    close();
  };
}

export function useConnection(path: string) {
  const latest = useRef<Known>();
  const [known, setKnown] = useState<Known>();
  const [online, setOnline] = useState(true);
  const [failure, setFailure] = useState<Refused>();

  /** Where the log that we hold ends. */
  const bookmark = useCallback(
    () => ({ epoch: latest.current?.scene.log_epoch ?? 0, from: latest.current?.log.length ?? 0 }),
    [],
  );
  const accept = useCallback((scene: Scene) => {
    latest.current = merged(latest.current, scene);
    setKnown(latest.current);
  }, []);
  const refresh = useCallback(async () => {
    const { epoch, from } = bookmark();
    try {
      accept(await get<Scene>(`${path}?epoch=${epoch}&from=${from}`));
      setFailure(undefined);
    } catch (refusal) {
      setFailure(refusal instanceof Refused ? refusal : new Refused(String(refusal), 0));
    }
  }, [path, accept, bookmark]);

  const lost = failure?.status === 404 || failure?.status === 403;
  useEffect(() => {
    if (lost) return;
    if (document.hidden) refresh();
    const onRevision = (revision: number) => {
      setOnline(true);
      if (revision === latest.current?.scene.revision) setFailure(undefined);
      else refresh();
    };
    const onDrop = () => {
      setOnline(false);
      refresh(); // Only a request can tell a bad link from a server that is down.
    };
    return listen(path, onRevision, onDrop);
  }, [path, refresh, lost]);

  useEffect(() => {
    if (!failure || lost) return;
    const retry = setTimeout(refresh, RECONNECT_MS);
    return () => clearTimeout(retry);
  }, [failure, lost, refresh]);

  return { known, latest, online: online && !failure, failure, lost, bookmark, accept, refresh };
}
