/** A backup's file: a zip of games and campaigns as the program keeps them, and one JSON file for all the rest. */
import { strFromU8, strToU8, type UnzipFileInfo, unzipSync, Zip, ZipDeflate, ZipPassThrough } from "fflate";
import * as v from "valibot";
import { t } from "../language/text";
import { isFacts } from "../referee/facts";
import { checked, parseJson, refuseNewer } from "../store/saved";

const FORMAT = "hetman-backup";
const VERSION = 1;
const INDEX = "hetman-backup.json";
const MIB = 2 ** 20;
const MOST_ZIP_MIB = 256;
const MOST_UNPACKED_MIB = 1024;
/** As for the routes. */
const MOST_FILE_MIB = 32;
const MOST_FILES = 1000;

const texts = v.record(v.string(), v.string());
const index = v.object({
  /** By file, the token that each seat had where the backup was made. A campaign's one token is under "token". */
  links: v.record(v.string(), texts),
  /** What the browser kept, by key. */
  kept: texts,
});

export type Index = v.InferOutput<typeof index>;

/** Each file is packed as it is added, so the page is never held up for long. */
export function newArchive() {
  const parts: BlobPart[] = [];
  const zip = new Zip((failure, part) => {
    if (failure) throw failure;
    parts.push(part as BlobPart);
  });
  const add = (name: string, bytes: Uint8Array) => {
    const entry = new ZipDeflate(name);
    zip.add(entry);
    entry.push(bytes, true);
  };
  const finish = (contents: Index) => {
    add(INDEX, strToU8(JSON.stringify({ format: FORMAT, version: VERSION, ...contents }, null, 1)));
    zip.end();
    return new Blob(parts, { type: "application/zip" });
  };
  return { add, finish };
}

export function refuseLargerThan(mebibytes: number, size: number) {
  if (size > mebibytes * MIB)
    throw new Error(t("It is larger than {size} MiB, which is the limit.", { size: mebibytes }));
}

const damaged = () => new Error(t("It is damaged, or was cut short."));

function unzipped(zip: Uint8Array, filter: (entry: UnzipFileInfo) => boolean) {
  try {
    return unzipSync(zip, { filter });
  } catch {
    throw damaged();
  }
}

/** Those of the directory at the zip's end, in its order. fflate neither checks them nor tells them. */
function checksumsIn(zip: Uint8Array, count: number): number[] {
  const [SIGNATURE, CHECKSUM_AT, SHORTEST] = [0x02014b50, 16, 46];
  const view = new DataView(zip.buffer);
  const checksums: number[] = [];
  for (let at = zip.length - SHORTEST; at >= 0 && checksums.length < count; at--)
    if (view.getUint32(at, true) === SIGNATURE) checksums.push(view.getInt32(at + CHECKSUM_AT, true));
  return checksums.reverse();
}

function checksumOf(bytes: Uint8Array): number {
  const entry = new ZipPassThrough("");
  entry.ondata = () => {};
  entry.push(bytes, true);
  return entry.crc | 0;
}

interface Packed {
  name: string;
  size: number;
  /** Throws an Error for the user. */
  unpack(): Uint8Array;
}

/** One that was unpacked and zipped again may have its files in a folder, and macOS's notes on each. */
function packedIn(zip: Uint8Array): Packed[] {
  const entries: UnzipFileInfo[] = [];
  unzipped(zip, (entry) => entries.push(entry) < 0);
  const checksums = checksumsIn(zip, entries.length);
  return entries
    .map(({ name: path, size, originalSize }, place) => ({
      name: path.split(/[/\\]/).at(-1) as string,
      size: originalSize,
      unpack() {
        refuseLargerThan(MOST_FILE_MIB, Math.max(size, originalSize));
        const bytes = unzipped(zip, ({ name }) => name === path)[path] as Uint8Array;
        if (checksumOf(bytes) !== checksums[place]) throw damaged();
        return bytes;
      },
    }))
    .filter(({ name }) => !name.startsWith("._"));
}

function readIndex(packed?: Packed): Index {
  const found = packed && parseJson(strFromU8(packed.unpack()));
  if (!isFacts(found) || found.format !== FORMAT) throw new Error(t("It is not a backup that Hetman made."));
  refuseNewer(found.version, VERSION);
  return checked(index, found);
}

/** Throws an Error for the user. The limits are checked before anything is unpacked. */
export async function readArchive(file: Blob): Promise<Index & { files: Packed[] }> {
  refuseLargerThan(MOST_ZIP_MIB, file.size);
  const start = await file.slice(0, 64).text();
  if (start.includes(`"${FORMAT}"`))
    throw new Error(t("It is one part of a backup that has been unpacked. Zip its folder again, and restore that."));
  if (!start.startsWith("PK")) throw new Error(t("It is not a backup that Hetman made."));
  const all = packedIn(new Uint8Array(await file.arrayBuffer()));
  const files = all.filter(({ name }) => /\.(game|campaign)$/.test(name));
  if (files.length > MOST_FILES)
    throw new Error(t("It holds more than {limit} games and campaigns, which is the limit.", { limit: MOST_FILES }));
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_UNPACKED_MIB * MIB)
    throw new Error(t("It unpacks to more than {size} MiB, which is the limit.", { size: MOST_UNPACKED_MIB }));
  return { ...readIndex(all.find(({ name }) => name === INDEX)), files };
}
