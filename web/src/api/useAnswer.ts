import { useEffect, useState } from "preact/hooks";
import { get, post, type Refused } from "./client";

export interface Answered<Reply> {
  reply?: Reply;
  failure?: Refused;
  /** False while the last answer stands in for one that is on its way. */
  current: boolean;
}

/** Asks a route that changes nothing, again whenever the request differs: by POST if it has a body. */
export function useAnswer<Reply>(path: string | undefined, body?: object): Answered<Reply> {
  const wanted = JSON.stringify([path, body]);
  const [last, setLast] = useState<{ to?: string; reply?: Reply; failure?: Refused }>({});
  useEffect(() => {
    if (!path) return;
    const request = new AbortController();
    const settle = (answer: object) => request.signal.aborted || setLast({ to: wanted, ...answer });
    (body ? post<Reply>(path, body, request.signal) : get<Reply>(path, request.signal)).then(
      (reply) => settle({ reply }),
      (failure) => settle({ failure }),
    );
    return () => request.abort();
  }, [wanted]);
  return path ? { reply: last.reply, failure: last.failure, current: last.to === wanted } : { current: true };
}
