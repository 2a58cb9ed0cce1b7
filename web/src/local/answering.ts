/** Answers the page's calls in workers, and saves what each call changed before it gives the reply. */
import type { Call } from "../api/client";
import { language } from "../language/text";
import type { Files } from "./files";
import type { Reply, Request } from "./module";
import { ModuleWorker } from "./workers";

/** So that a look can be answered during both a move and a hint. */
const MOST_WORKERS = 3;
/** A call waits this long for a worker that is busy, before another is started. */
const PATIENCE_MS = 400;
/** A call that nobody wants any more is given this long to finish, since a new worker costs something too. */
const GRACE_MS = 1500;

export async function requestOf({ method, path, body }: Call): Promise<Request> {
  const bytes = body === undefined ? undefined : new Uint8Array(await new Blob([body]).arrayBuffer());
  return { method, path, language: language(), body: bytes };
}

export function responseOf({ status, type, file, body }: Reply): Response {
  const headers = new Headers({ "Content-Type": type });
  if (file) headers.set("Content-Disposition", `attachment; filename="${file}"`);
  return new Response(body, { status, headers });
}

/** A worker with its own copy of the folder. */
class FolderWorker {
  private worker = new ModuleWorker();
  private stamps = new Map<string, string>();

  constructor(private readonly files: Files) {}

  /** Nothing if another tab or worker changed one of the same files first. Then nothing was saved. */
  private async attempt(request: Request): Promise<Reply | undefined> {
    const news = await this.files.since(this.stamps);
    for (const name of news.gone) this.stamps.delete(name);
    for (const { name, stamp } of news.newer) this.stamps.set(name, stamp);
    const { reply, changes } = await this.worker.answer({ request, news });
    const saved = changes.length > 0 ? await this.files.save(this.stamps, changes) : new Map();
    for (const { name } of changes) this.stamps.delete(name);
    for (const [name, stamp] of saved ?? []) this.stamps.set(name, stamp);
    return saved && reply;
  }

  async answer(request: Request): Promise<Reply> {
    for (let reply: Reply | undefined; ; ) {
      if (this.worker.hasEnded) {
        this.worker = new ModuleWorker();
        this.stamps = new Map();
      }
      try {
        reply = await this.attempt(request);
        if (reply) return reply;
      } finally {
        // It remembers a change that was never saved.
        if (!reply) this.end();
      }
    }
  }

  /** The next call starts it afresh. */
  end() {
    this.worker.end();
  }
}

/** Hands out workers in the order of asking, and the oldest for choice, since it has the games open. */
class WorkerPool {
  /** Since when each has been busy. */
  private readonly busySince = new Map<FolderWorker, number | undefined>();
  private readonly waiting: ((worker: FolderWorker) => void)[] = [];
  private timer?: number;

  constructor(private readonly files: Files) {
    this.busySince.set(new FolderWorker(files), undefined);
  }

  private free(): FolderWorker | undefined {
    const now = performance.now();
    for (const [worker, since] of this.busySince) if (since === undefined) return worker;
    if (this.busySince.size >= MOST_WORKERS) return undefined;
    const left = Math.max(...[...this.busySince.values()].map((since = now) => since + PATIENCE_MS - now));
    if (left <= 0) return new FolderWorker(this.files);
    this.timer = window.setTimeout(() => this.handOut(), left);
    return undefined;
  }

  private handOut() {
    clearTimeout(this.timer);
    while (this.waiting.length > 0) {
      const worker = this.free();
      if (!worker) return;
      this.busySince.set(worker, performance.now());
      this.waiting.shift()?.(worker);
    }
  }

  async lend<Result>(use: (worker: FolderWorker) => Promise<Result>): Promise<Result> {
    const worker = await new Promise<FolderWorker>((take) => {
      this.waiting.push(take);
      this.handOut();
    });
    try {
      return await use(worker);
    } finally {
      this.busySince.set(worker, undefined);
      this.handOut();
    }
  }
}

async function answerUnlessGivenUp(worker: FolderWorker, call: Call): Promise<Response> {
  const request = await requestOf(call);
  call.signal?.throwIfAborted();
  let timer: number | undefined;
  const giveUp = () => {
    timer = window.setTimeout(() => worker.end(), GRACE_MS);
  };
  call.signal?.addEventListener("abort", giveUp);
  try {
    return responseOf(await worker.answer(request));
  } finally {
    call.signal?.removeEventListener("abort", giveUp);
    clearTimeout(timer);
  }
}

/** What stands in for fetch(), and is given up on in the same way. */
export function answering(files: Files): (call: Call) => Promise<Response> {
  const pool = new WorkerPool(files);
  return (call) =>
    new Promise((resolve, reject) => {
      call.signal?.addEventListener("abort", () => reject(call.signal?.reason));
      pool.lend((worker) => answerUnlessGivenUp(worker, call)).then(resolve, reject);
    });
}
