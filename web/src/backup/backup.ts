/** Making a backup of everything, and adding one to what is here. Both give a report for the user. */
import { get, post, type Refused, send } from "../api/client";
import type { Home, Seats } from "../api/home";
import { download } from "../components/download";
import { t } from "../language/text";
import { type Index, newArchive, readArchive } from "./archive";
import { addKept, allKept } from "./kept";

const MOST_FAULTS_TOLD = 3;

interface Linked {
  seats?: Seats;
  token?: string;
}

const linksOf = ({ seats, token }: Linked) => (token ? { token } : { ...seats }) as Record<string, string>;

function told(faults: string[]): string[] {
  const more = faults.length - MOST_FAULTS_TOLD;
  return more > 0 ? [...faults.slice(0, MOST_FAULTS_TOLD), t("Other faults: {more}.", { more })] : faults;
}

const leftOut = (file: string, failure: unknown) =>
  t("{file} was left out. {reason}", { file, reason: (failure as Error).message });

/** Oldest first, so that they are listed in the same order once restored. */
async function listedFiles() {
  const { host, games, campaigns } = await get<Home>("home");
  if (!host) throw new Error(t("Games and campaigns are kept by the server, and only its host can back them up."));
  return [...games, ...campaigns].reverse();
}

/** What cannot be had does not hold back the rest. The report is empty if all went in. */
export async function saveBackup(): Promise<string> {
  const archive = newArchive();
  const links: Index["links"] = {};
  const faults: string[] = [];
  const listed = await listedFiles().catch(({ message }) => void faults.push(message));
  for (const saved of listed ?? []) {
    try {
      archive.add(saved.file, new Uint8Array(await (await send("GET", `files/${saved.id}`)).arrayBuffer()));
      links[saved.file] = linksOf(saved);
    } catch (failure) {
      faults.push(leftOut(saved.file, failure));
    }
  }
  const today = new Date().toLocaleDateString("sv");
  download(`hetman-backup-${today}.zip`, archive.finish({ links, kept: allKept() }));
  return faults.length > 0 ? [t("The backup is saved, but not everything is in it."), ...told(faults)].join(" ") : "";
}

/** Throws an Error for the user if nothing in the file can be used. */
export async function restoreBackup(file: Blob): Promise<string> {
  const { files, links, kept } = await readArchive(file);
  const tokens = new Map<string, string>();
  const faults: string[] = [];
  const count = { games: 0, campaigns: 0, known: 0 };
  for (const { name, unpack } of files) {
    try {
      const body = new Blob([unpack() as BlobPart]);
      const here = await post<Linked & { added: boolean }>(`files?name=${encodeURIComponent(name)}`, body);
      count[!here.added ? "known" : here.token ? "campaigns" : "games"]++;
      for (const [seat, token] of Object.entries(linksOf(here))) tokens.set(links[name]?.[seat] ?? token, token);
    } catch (failure) {
      faults.push(leftOut(name, failure));
      // Only the host may add files.
      if ((failure as Refused).status === 403) break;
    }
  }
  for (const [key, text] of Object.entries(kept))
    await addKept(key, text, tokens).catch((failure) => faults.push(leftOut(key, failure)));
  // As if another tab had written, so that every screen catches up.
  dispatchEvent(new Event("storage"));
  return [
    faults.length > 0 ? t("The backup is restored in part.") : t("The backup is restored."),
    t("Games added: {games}. Campaigns added: {campaigns}. Already here: {known}.", count),
    ...told(faults),
  ].join(" ");
}
