/** The folder of games and campaigns, as the browser keeps it. */

/** Each file's stamp, by its name. A file gets a new stamp, which none has had before, whenever it is saved. */
export type Stamps = ReadonlyMap<string, string>;

export interface KeptFile {
  name: string;
  stamp: string;
  /** When it was saved, as Date.now() gives it. */
  changed: number;
  bytes: Uint8Array;
}

/** A file that a request made, changed or, with no bytes, removed. */
export interface Change {
  name: string;
  bytes?: Uint8Array;
}

export interface Files {
  /** How the folder now differs from one with these stamps. */
  since(known: Stamps): Promise<{ newer: KeptFile[]; gone: string[] }>;
  /**
   * Saves all the changes, and gives the stamps of the files written. If any of those files no longer has its stamp in
   * `known`, it saves nothing and gives undefined.
   */
  save(known: Stamps, changes: Change[]): Promise<Stamps | undefined>;
}

export async function openFiles(): Promise<Files> {
  const kept = new Map<string, KeptFile>();
  let saves = 0;
  return {
    since: async (known) => ({
      newer: [...kept.values()].filter(({ name, stamp }) => known.get(name) !== stamp),
      gone: [...known.keys()].filter((name) => !kept.has(name)),
    }),
    async save(known, changes) {
      if (changes.some(({ name }) => kept.get(name)?.stamp !== known.get(name))) return undefined;
      const stamp = `${++saves}`;
      for (const { name, bytes } of changes) {
        if (bytes) kept.set(name, { name, stamp, changed: Date.now(), bytes });
        else kept.delete(name);
      }
      return new Map(changes.filter(({ bytes }) => bytes).map(({ name }) => [name, stamp]));
    },
  };
}
