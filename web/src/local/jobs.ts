/**
 * Answers `jobs` and `jobs/*` with workers that last only while there are jobs. One, the owner, has the queue and the
 * figures. It plays no battle, so it can always answer. For each core a twin plays the batches that the owner deals.
 */
import type { Call } from "../api/client";
import { language, t } from "../language/text";
import { isUnderWay, type Job } from "../odds/job";
import { requestOf, responseOf } from "./answering";
import type { Reply } from "./module";
import { keepOutcome, type Outcome, recallOutcome } from "./outcomes";
import { ModuleWorker } from "./workers";

const TWINS_PER_GIB = 4;
/** The most that any browser admits to, and what is taken of one that does not tell. */
const USUAL_GIB = 8;

function twinCount(): number {
  const { hardwareConcurrency, deviceMemory = USUAL_GIB } = navigator as Navigator & { deviceMemory?: number };
  return Math.max(1, Math.min(hardwareConcurrency, deviceMemory * TWINS_PER_GIB));
}

const encoded = (json: object) => new TextEncoder().encode(JSON.stringify(json));
const decoded = <Json>({ body }: Reply): Json => JSON.parse(new TextDecoder().decode(body));
const replyOf = (status: number, json: object): Reply => ({
  status,
  type: "application/json",
  file: "",
  body: encoded(json),
});

/** A worker that takes its calls in turn. */
class SerialWorker {
  readonly worker = new ModuleWorker();
  private latest: Promise<unknown> = Promise.resolve();

  call(method: string, path: string, body?: Uint8Array): Promise<Reply> {
    const request = { method, path, body, language: language() };
    const answered = this.latest.then(() => this.worker.answer({ request }));
    this.latest = answered.catch(() => {});
    return answered.then(
      ({ reply }) => reply,
      () => {
        const reason = this.worker.fault ?? "";
        throw new Error(t("The battles broke off, perhaps for lack of memory. The browser says: {reason}", { reason }));
      },
    );
  }

  /** Throws unless it is granted. */
  async post(path: string, body?: Uint8Array): Promise<Reply> {
    const reply = await this.call("POST", path, body);
    if (reply.status !== 200) throw new Error(decoded<{ error: string }>(reply).error);
    return reply;
  }
}

/** A worker that has been given the same job, and plays batches of it. */
class Twin {
  readonly serial = new SerialWorker();
  private readonly added: Promise<Reply>;

  constructor(request: Uint8Array) {
    this.added = this.serial.post("jobs", request);
  }

  async play(batch: object): Promise<Uint8Array> {
    const { job } = decoded<{ job: string }>(await this.added);
    return (await this.serial.post(`batches/${job}/play`, encoded(batch))).body;
  }
}

/** A job, from when its owner has queued it until its outcome is kept. */
class QueuedJob {
  private readonly twins: Record<number, Twin> = {};
  private readonly batchesOut = new Set<Promise<unknown>>();
  private outcome?: Promise<Outcome>;

  /** `request` asks for the same job again, with the same seed. */
  constructor(
    private readonly owner: SerialWorker,
    private readonly token: string,
    private readonly request: Uint8Array,
  ) {}

  /** Keeps one core busy until the job is over. Its twin is started only when there is a batch for it. */
  private async employ(core: number) {
    for (;;) {
      const { batch } = decoded<{ batch?: { count: number } }>(await this.owner.post(`batches/${this.token}/deal`));
      if (!batch || this.outcome) return;
      if (batch.count > 0) {
        this.twins[core] ??= new Twin(this.request);
        const out = this.twins[core].play(batch).then((bytes) => this.owner.post(`batches/${this.token}/take`, bytes));
        this.batchesOut.add(out);
        await out.finally(() => this.batchesOut.delete(out));
      } else if (this.batchesOut.size > 0) await Promise.race(this.batchesOut);
    }
  }

  async run() {
    const cores = Array.from({ length: twinCount() }, (_, core) => this.employ(core));
    await Promise.race(cores).then(
      () => this.end(),
      (fault: Error) => this.end(fault),
    );
  }

  private async conclude(fault?: Error): Promise<Outcome> {
    for (const { serial } of Object.values(this.twins)) serial.worker.end();
    const failed = ({ message: error }: Error) => ({
      report: replyOf(200, { state: "failed", done: 0, error } satisfies Job),
      csv: replyOf(409, { error }),
    });
    const stopped = async () => ({
      report: await this.owner.call("DELETE", `jobs/${this.token}`),
      csv: await this.owner.call("GET", `jobs/${this.token}/csv`),
    });
    const found = await stopped().catch(failed);
    const outcome = fault ? failed(fault) : found;
    await keepOutcome(this.token, outcome);
    unfinished.delete(this.token);
    releaseOwner();
    return outcome;
  }

  /** Stops it, unless it is over, without waiting for any battle. */
  end(fault?: Error): Promise<Outcome> {
    this.outcome ??= this.conclude(fault);
    return this.outcome;
  }

  /** It is not shown as over until its outcome is kept. */
  async look(): Promise<Outcome> {
    try {
      if (this.outcome) return this.outcome;
      const report = await this.owner.call("GET", `jobs/${this.token}`);
      if (!isUnderWay(decoded<Job>(report))) return this.end();
      return { report, csv: await this.owner.call("GET", `jobs/${this.token}/csv`) };
    } catch (fault) {
      return this.end(fault as Error);
    }
  }
}

const unfinished = new Map<string, QueuedJob>();
let lastInQueue: Promise<void> = Promise.resolve();
let owner: SerialWorker | undefined;
/** The jobs that are unfinished, or being asked for. */
let ownerUses = 0;

function engageOwner(): SerialWorker {
  ownerUses++;
  if (!owner || owner.worker.hasEnded) owner = new SerialWorker();
  return owner;
}

function releaseOwner() {
  if (--ownerUses === 0) owner?.worker.end();
}

async function add(call: Call): Promise<Reply> {
  const { method, path, body } = await requestOf(call);
  const serial = engageOwner();
  const reply = await serial.call(method, path, body).catch(({ message }) => replyOf(503, { error: message }));
  if (reply.status !== 200) {
    releaseOwner();
    return reply;
  }
  const { job: token, seed } = decoded<{ job: string; seed: number }>(reply);
  const job = new QueuedJob(serial, token, encoded({ ...JSON.parse(new TextDecoder().decode(body)), seed }));
  unfinished.set(token, job);
  lastInQueue = lastInQueue.then(() => job.run());
  return reply;
}

async function show(method: string, token: string, part: keyof Outcome): Promise<Reply> {
  const job = unfinished.get(token);
  const outcome = await (!job ? recallOutcome(token) : method === "DELETE" ? job.end() : job.look());
  return outcome?.[part] ?? replyOf(404, { error: t("There is no such simulation in this tab.") });
}

/** Nothing, unless the call is to one of the jobs' routes. */
export function answerJob(call: Call): Promise<Response> | undefined {
  const { method, path } = call;
  const [, token, csv] = /^jobs\/([\w-]+)(\/csv)?$/.exec(path) ?? [];
  if (method === "POST" && path === "jobs") return add(call).then(responseOf);
  if (token && (method === "GET" || (method === "DELETE" && !csv)))
    return show(method, token, csv ? "csv" : "report").then(responseOf);
  return undefined;
}
