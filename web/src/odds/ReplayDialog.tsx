/** One battle of a study, over the whole window. Closing it leaves the results as they were. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { send } from "../api/client";
import type { Replay } from "../api/scene";
import { useAnswer } from "../api/useAnswer";
import { IconButton, Problem } from "../components/controls";
import { download } from "../components/download";
import { t } from "../language/text";
import { ReplayView } from "../replay/Replay";

export function ReplayDialog({ request, onClose }: { request: { seed: number; battle: number }; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const { reply: replay, failure } = useAnswer<Replay>("replay", request);
  const [fault, setFault] = useState<Error>();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const saveReport = async () =>
    download(`${replay?.name} ${request.battle}.html`, await (await send("POST", "report", request)).blob());
  const close = <IconButton icon="close" label={t("Back to the odds")} onClick={() => dialog.current?.close()} />;
  return (
    <dialog ref={dialog} class="replay-dialog" aria-label={t("Replay")} onClose={onClose}>
      {fault && <Problem>{fault.message}</Problem>}
      {replay ? (
        <ReplayView replay={replay}>
          <IconButton icon="download" label={t("Download the report")} onClick={() => saveReport().catch(setFault)} />
          {close}
        </ReplayView>
      ) : (
        <div class="empty">
          {failure ? <Problem>{failure.message}</Problem> : <p>{t("Fighting that battle again…")}</p>}
          {close}
        </div>
      )}
    </dialog>
  );
}
