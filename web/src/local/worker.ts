/** Runs the module off the page's thread. The first message is the compiled module, and each later one a task. */
import makeRuntime from "built:hetman.js";
import { type FolderNews, Module, type Request } from "./module";

const TASKS = {
  answer(module: Module, request: Request, news?: FolderNews) {
    if (news) module.catchUp(news);
    return { reply: module.answer(request), changes: module.changes() };
  },
};

export type Tasks = typeof TASKS;

let started: Promise<Module> | undefined;

self.onmessage = async ({ data }) => {
  if (!started) {
    started = Module.start(makeRuntime, data);
    return;
  }
  try {
    const task = TASKS[data.task as keyof Tasks] as (module: Module, ...values: unknown[]) => unknown;
    postMessage({ result: task(await started, ...data.values) });
  } catch (failure) {
    postMessage({ fault: String(failure) });
  }
};
