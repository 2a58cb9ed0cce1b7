import { post } from "../api/client";
import { type DraftCheck, readDraft } from "../api/drafts";
import { t } from "../language/text";
import type { Facts } from "../referee/facts";
import { useStore } from "../store/store";

/** Reads a scenario's file for editing, and warns of what a download would lose. */
export function useDraftReader(): (file: File) => Promise<Facts> {
  const { warn } = useStore();
  return async (file) => {
    const draft = await readDraft(file, file.name);
    if ((await post<DraftCheck>("drafts/check", file)).drops_comments)
      warn(t("Only this file's opening comment is kept. A download will leave out the others."));
    return draft;
  };
}
