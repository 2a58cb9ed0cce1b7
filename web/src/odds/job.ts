/** This tab's latest simulation or sweep. It outlasts a visit to another screen and, on a server, a reload. */
import { useEffect, useState } from "preact/hooks";
import { get, post, type Refused, send } from "../api/client";
import type { Source } from "../start/source";
import { keepInTab, recallInTab } from "../store/storage";
import type { Axis } from "./axes";
import { keyText } from "./axes";
import { assignments, type HouseRules } from "./keys";
import type { Sides, Simulation, Sweep } from "./study";

export const RUN = "hetman.odds";
const POLL_MS = 250;

/** What the form holds. With no axes it is a simulation. */
export interface Plan {
  source: Source;
  /** The source is the editor's draft as it once stood, and the form follows that draft. */
  ofDraft?: boolean;
  /** Without them, the scenario's own. */
  players?: string[];
  battles: string;
  seed: string;
  swap: boolean;
  rules: HouseRules;
  axes: Axis[];
}

export interface Run {
  job: string;
  plan: Plan;
  name: string;
  sides: Sides;
}

export interface Job<Result = Simulation | Sweep> {
  state: "waiting" | "running" | "done" | "stopped" | "failed";
  done: number;
  result?: Result;
  warnings?: string[];
  error?: string;
}

export function isUnderWay(job: Job<unknown> | undefined): boolean {
  return job?.state === "waiting" || job?.state === "running";
}

/** All that makes a battle what it is, but for its dice. A job and its replays are both asked for with this. */
export function conditionsOf({ source, rules, players, swap }: Plan) {
  return { ...source, house_rules: assignments(rules), players, swap };
}

function requestOf(plan: Plan) {
  const seed = plan.seed === "" ? undefined : Number(plan.seed);
  const kind = plan.axes.length > 0 ? { kind: "sweep", keys: plan.axes.map(keyText) } : { kind: "sim" };
  return { ...conditionsOf(plan), ...kind, battles: Number(plan.battles), seed };
}

/** One that has ended, or is unknown, needs no stopping. */
export const stopJob = (job: string) =>
  void send("DELETE", `jobs/${job}`)
    .then((reply) => reply.text())
    .catch(() => {});

export function usePolled<Result = Simulation | Sweep>(token: string | undefined) {
  const [last, setLast] = useState<{ of?: string; job?: Job<Result>; failure?: Refused }>({});
  useEffect(() => {
    if (!token) return;
    const left = new AbortController();
    const poll = async () => {
      const reply = await get<Job<Result>>(`jobs/${token}`, left.signal).then(
        (job) => ({ job, failure: undefined }),
        (failure: Refused) => ({ job: undefined, failure }),
      );
      if (left.signal.aborted) return;
      setLast({ of: token, ...reply });
      if (isUnderWay(reply.job) || reply.failure?.status === 0) setTimeout(poll, reply.job ? POLL_MS : 10 * POLL_MS);
    };
    poll();
    return () => left.abort();
  }, [token]);
  const { job, failure }: typeof last = last.of === token ? last : {};
  // With no server a job ends with its tab, and a server forgets its jobs when it stops.
  return { job, failure, isLost: failure?.status === 404 || job?.state === "stopped" };
}

export function useJob() {
  const [run, setRun] = useState(() => (recallInTab(RUN) as Run | null) ?? undefined);
  const [cancelled, setCancelled] = useState<{ of?: string; job?: Job }>({});
  const [isAsking, setAsking] = useState(false);
  const { job: polled, failure } = usePolled(run?.job);
  const isCancelled = cancelled.of === run?.job;
  const job = (isCancelled && cancelled.job) || polled;
  const start = async (plan: Plan, name: string, sides: Sides) => {
    setAsking(true);
    const { job } = await post<{ job: string }>("jobs", requestOf(plan)).finally(() => setAsking(false));
    const begun = { job, plan, name, sides };
    keepInTab(RUN, begun);
    setRun(begun);
  };
  const cancel = async () => {
    setCancelled({ of: run?.job });
    setCancelled({ of: run?.job, job: await (await send("DELETE", `jobs/${run?.job}`)).json() });
  };
  // A second tap meanwhile would begin a job that nobody could see or cancel.
  const isStarting = isAsking || Boolean(run && !job && !failure);
  return { run, job, failure, start, cancel, isStarting, isCancelled };
}
