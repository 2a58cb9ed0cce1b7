/** Drives one instance of the WebAssembly module: src/hosts/browser/, and the folder of games in its memory. */
import type { Change, Difference } from "./files";

const FOLDER = "/games";
const REMOVED = `${FOLDER}/removed`;

/** What we use of Emscripten's runtime. */
export interface Runtime {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  UTF8ToString(address: number): string;
  FS: {
    mkdir(path: string): void;
    readdir(path: string): string[];
    stat(path: string): { ino: number; mode: number; mtime: Date };
    isFile(mode: number): boolean;
    readFile(path: string): Uint8Array;
    writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
    utime(path: string, read: number, written: number): void;
    unlink(path: string): void;
    rename(from: string, to: string): void;
    analyzePath(path: string): { exists: boolean };
  };
  _malloc(size: number): number;
  _free(address: number): void;
  /** These two are in browser.h. All but `size` are addresses. */
  _browser_open(folder: number): number;
  _browser_answer(method: number, target: number, language: number, body: number, size: number): number;
}

export type MakeRuntime = (settings: object) => Promise<Runtime>;

export interface Request {
  method: string;
  /** Such as "games". */
  path: string;
  language: string;
  body?: Uint8Array;
}

export interface Reply {
  status: number;
  type: string;
  /** A name to download it by, or nothing. */
  file: string;
  body: Uint8Array<ArrayBuffer>;
}

export class Module {
  /** What marks each file as the page knows it. */
  private readonly marks = new Map<string, string>();
  private isOpen = false;

  private constructor(private readonly runtime: Runtime) {
    const { FS } = runtime;
    const { rename } = FS;
    // Emscripten 3.1.6 still finds a file that another was renamed over, once that other has gone. Whatever is then
    // written under the name is in no folder.
    FS.rename = (from, to) => {
      if (from !== to && FS.analyzePath(from).exists && FS.analyzePath(to).exists) FS.unlink(to);
      rename(from, to);
    };
    FS.mkdir(FOLDER);
    FS.mkdir(REMOVED);
  }

  static start(make: MakeRuntime, compiled: WebAssembly.Module): Promise<Module> {
    return new Promise((resolve, reject) => {
      const instantiateWasm = (imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void) => {
        WebAssembly.instantiate(compiled, imports).then(take, reject);
        return {};
      };
      make({ instantiateWasm }).then((runtime) => resolve(new Module(runtime)), reject);
    });
  }

  /** Copies text or bytes into the module's memory, with a zero after them, and gives their address. */
  private put(value: string | Uint8Array): number {
    const { runtime } = this;
    const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
    const address = runtime._malloc(bytes.length + 1);
    if (!address) throw new RangeError("out of memory");
    runtime.HEAPU8.set(bytes, address);
    runtime.HEAPU8[address + bytes.length] = 0;
    return address;
  }

  answer({ method, path, language, body = new Uint8Array() }: Request): Reply {
    const { runtime } = this;
    if (!this.isOpen) {
      const fault = runtime._browser_open(this.put(FOLDER));
      if (fault) throw new Error(runtime.UTF8ToString(fault));
      this.isOpen = true;
    }
    const lent = [this.put(method), this.put(`/api/${path}`), this.put(language), this.put(body)] as const;
    const reply = runtime._browser_answer(...lent, body.length);
    for (const address of lent) runtime._free(address);

    // The call may have grown the memory, and so replaced these views.
    const { HEAPU8, HEAPU32, UTF8ToString } = runtime;
    const [status = 0, type = 0, file = 0, start = 0, size = 0] = HEAPU32.subarray(reply / 4);
    return { status, type: UTF8ToString(type), file: UTF8ToString(file), body: HEAPU8.slice(start, start + size) };
  }

  private filesIn(folder: string): string[] {
    const { FS } = this.runtime;
    return FS.readdir(folder).filter((name) => FS.isFile(FS.stat(`${folder}/${name}`).mode));
  }

  private markOf(name: string): string {
    const { ino, mtime } = this.runtime.FS.stat(`${FOLDER}/${name}`);
    return `${ino} ${mtime.getTime()}`;
  }

  /** Its time is put back a little, so that a write within the same millisecond still shows. */
  private mark(name: string, changed: number) {
    this.runtime.FS.utime(`${FOLDER}/${name}`, changed - 1, changed - 1);
    this.marks.set(name, this.markOf(name));
  }

  /** Takes in what other workers and tabs have saved. */
  catchUp({ newer, gone }: Difference) {
    const { FS } = this.runtime;
    for (const name of [...gone, ...newer.map((file) => file.name)])
      if (this.marks.delete(name)) FS.unlink(`${FOLDER}/${name}`);
    for (const { name, bytes, changed } of newer) {
      FS.writeFile(`${FOLDER}/${name}`, bytes, { canOwn: true });
      this.mark(name, changed);
    }
  }

  /** What has been done to the folder since this was last asked. Only what a route has set aside counts as removed. */
  changes(): Change[] {
    const { FS } = this.runtime;
    const gone = this.filesIn(REMOVED);
    for (const name of gone) {
      // Nobody could fetch it back from there.
      FS.unlink(`${REMOVED}/${name}`);
      this.marks.delete(name);
    }
    const present = new Set(this.filesIn(FOLDER));
    for (const name of this.marks.keys()) if (!present.has(name)) throw new Error(`${name} is missing`);
    const written = [...present].filter((name) => this.marks.get(name) !== this.markOf(name));
    for (const name of written) this.mark(name, Date.now());
    return [
      ...gone.map((name) => ({ name })),
      ...written.map((name) => ({ name, bytes: FS.readFile(`${FOLDER}/${name}`) })),
    ];
  }
}
