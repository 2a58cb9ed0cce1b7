/** Runs the module off the page's thread. The first message is the compiled module, and each later one a Task. */
import makeRuntime from "built:hetman.js";
import type { Change, Difference } from "./files";
import { Module, type Reply, type Request } from "./module";

export interface Task {
  request: Request;
  /** What others have done to the folder since this worker last heard. */
  news?: Difference;
}

export interface Answered {
  reply: Reply;
  changes: Change[];
}

let started: Promise<Module> | undefined;

self.onmessage = async ({ data }) => {
  if (!started) {
    started = Module.start(makeRuntime, data);
    return;
  }
  try {
    const { request, news }: Task = data;
    const module = await started;
    if (news) module.catchUp(news);
    postMessage({ answered: { reply: module.answer(request), changes: module.changes() } satisfies Answered });
  } catch (failure) {
    postMessage({ fault: String(failure) });
  }
};
