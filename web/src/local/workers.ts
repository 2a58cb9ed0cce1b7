/** The workers that run the module. */
import packedModule from "built:hetman.bin?url";
import { Refused } from "../api/client";
import { t } from "../language/text";
import type { Answered, Task } from "./worker";
import ModuleThread from "./worker?worker&inline";

let compiled: Promise<WebAssembly.Module> | undefined;

/** It is gzipped by us, since a static host may not do so, and a file on disk has no host. */
async function compile(): Promise<WebAssembly.Module> {
  const packed = await fetch(packedModule);
  if (!packed.ok) throw new Error(`${packed.url}: ${packed.status}`);
  const unpacked = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

/** Settles when the first worker's download of the module has. */
export const moduleLoaded = () => compiled;

/** One instance of the module, which does one task at a time. After a fault it has ended. */
export class ModuleWorker {
  private readonly thread = new ModuleThread();
  private readonly ready: Promise<void>;
  private settle?: (message: { answered?: Answered; fault?: string }) => void;
  hasEnded = false;
  /** What the browser said, if it ended by a fault. */
  fault?: string;

  constructor() {
    compiled ??= compile();
    this.ready = compiled.then(
      (module) => this.thread.postMessage(module),
      (failure) => {
        compiled = undefined;
        this.end(String(failure));
      },
    );
    this.thread.onmessage = ({ data }) => ("fault" in data ? this.end(data.fault) : this.settle?.(data));
    this.thread.onerror = ({ message }) => this.end(message);
  }

  /** Throws Refused if the worker ends first. */
  answer(task: Task): Promise<Answered> {
    return new Promise((resolve, reject) => {
      this.settle = (message) => {
        this.settle = undefined;
        if (message.answered) return resolve(message.answered);
        const text = t("Hetman could not finish that, and nothing was changed. {reason}", {
          reason: message.fault ?? "",
        });
        reject(new Refused(text.trim(), 503));
      };
      if (this.hasEnded) this.settle({ fault: this.fault });
      else this.ready.then(() => this.thread.postMessage(task));
    });
  }

  end(fault?: string) {
    this.hasEnded = true;
    this.fault ??= fault;
    this.thread.terminate();
    this.settle?.({ fault });
  }
}
