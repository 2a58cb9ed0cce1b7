/** Opens any file that Hetman saved: a game, a campaign, a backup, or an export of either page. */
import { post } from "../api/client";
import type { Seats } from "../api/home";
import { fileText } from "../components/controls";
import { t } from "../language/text";
import { takeUpGame } from "../start/remembered";
import { takeIn } from "../store/takeIn";
import { refuseLargerThan } from "./archive";
import { restoreBackup } from "./backup";

const MOST_EXPORT_MIB = 8;
/** In the header of an SQLite file. */
const APPLICATION_ID_AT = 68;

export type SavedKind = "game" | "campaign" | "backup" | "export";

/** By its contents, since a phone may rename what it saves, and else by its name, so that a damaged one is called so. */
export async function savedKindOf(file: File): Promise<SavedKind | undefined> {
  const start = await fileText(new File([file.slice(0, 128)], ""));
  if (start.startsWith("SQLite format"))
    return (await file.slice(APPLICATION_ID_AT, APPLICATION_ID_AT + 4).text()) === "Htmc" ? "campaign" : "game";
  if (/^\W*"hetman_game"/.test(start) || file.name.endsWith(".game")) return "game";
  if (file.name.endsWith(".campaign")) return "campaign";
  if (start.startsWith("PK\x03\x04") && !/\.(rosz|xlsx|ods)$/i.test(file.name)) return "backup";
  if (start.includes('"hetman-backup"')) return "backup";
  return start.includes('"hetman-pocket"') ? "export" : undefined;
}

async function openAs(kind: SavedKind, file: File): Promise<string> {
  if (kind === "backup") return restoreBackup(file);
  if (kind === "export") {
    refuseLargerThan(MOST_EXPORT_MIB, file.size);
    return takeIn(await fileText(file));
  }
  if (kind === "game")
    location.hash = `#seat/${takeUpGame((await post<{ seats: Seats }>("games/upload", file)).seats)}`;
  else location.hash = `#campaign/${(await post<{ token: string }>("campaigns/upload", file)).token}`;
  return "";
}

/** Goes to a game or a campaign. For the others it gives a report. Throws an Error for the user. */
export function openSaved(kind: SavedKind, file: File): Promise<string> {
  return openAs(kind, file).catch(({ message }) => {
    // The routes know the file only as "upload".
    const reason = message.replace(/^upload(:\d+)*: /, "");
    throw new Error(t("{file} was not imported. {reason}", { file: file.name, reason }));
  });
}
