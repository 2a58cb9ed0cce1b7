/** A replay from the server, over the whole window. Closing it leaves the screen below as it was. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { send } from "../api/client";
import type { Replay } from "../api/scene";
import { useAnswer } from "../api/useAnswer";
import { useBackToClose } from "../components/back";
import { IconButton, Problem } from "../components/controls";
import { download } from "../components/download";
import { t } from "../language/text";
import { ReplayView } from "./Replay";

interface Props {
  /** A seat's routes, as "seats/TOKEN/", for its game. */
  under?: string;
  /** Or else the request for one battle. */
  battle?: object;
  onClose(): void;
}

export function ReplayDialog({ under = "", battle, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const { reply: replay, failure } = useAnswer<Replay>(`${under}replay`, battle);
  const [fault, setFault] = useState<Error>();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useBackToClose(onClose);
  const saveReport = async () => {
    const report = await send(battle ? "POST" : "GET", `${under}report`, battle);
    download(`${[replay?.name, replay?.battle].join(" ").trim()}.html`, await report.blob());
  };
  const close = <IconButton icon="close" label={t("Close")} onClick={() => dialog.current?.close()} />;
  return (
    <dialog ref={dialog} class="replay-dialog" aria-label={t("Replay")} onClose={onClose}>
      {fault && <Problem>{fault.message}</Problem>}
      {replay ? (
        <ReplayView replay={replay}>
          <IconButton icon="download" label={t("Save the report")} onClick={() => saveReport().catch(setFault)} />
          {close}
        </ReplayView>
      ) : (
        <div class="empty">
          {failure ? <Problem>{failure.message}</Problem> : <p>{t("Loading…")}</p>}
          {close}
        </div>
      )}
    </dialog>
  );
}
