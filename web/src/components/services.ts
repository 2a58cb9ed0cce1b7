import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Catalogue } from "../referee/catalogue";
import { type Answer, askReferee, isRefusal, type Query, type Refusal } from "../referee/referee";

const RETRY_MS = 2000;

export interface Services {
  catalogue: Catalogue;
}

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  return useContext(ServicesContext) as Services;
}

/**
 * The reply to a request that keeps changing. Requests overtaken while they wait are never made, and the last reply
 * stands until the next comes, with `current` false. One that goes unheard is made again.
 */
export function useReply(request: Query | undefined) {
  const wanted = JSON.stringify(request);
  const [last, setLast] = useState<{ to: string; reply: Answer | Refusal }>();
  const queue = useRef(Promise.resolve());
  useLayoutEffect(() => {
    let overtaken = !wanted;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const ask = () => {
      queue.current = queue.current.then(async () => {
        if (overtaken) return;
        const reply = await askReferee(JSON.parse(wanted));
        setLast({ to: wanted, reply });
        if (isRefusal(reply) && reply.unheard) retry = setTimeout(ask, RETRY_MS);
      });
    };
    ask();
    return () => {
      overtaken = true;
      clearTimeout(retry);
    };
  }, [wanted]);
  return { reply: request && last?.reply, current: last?.to === wanted };
}
