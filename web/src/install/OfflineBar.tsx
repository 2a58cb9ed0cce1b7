/** The start page's line about the app itself, where there is no server. */
import { useState } from "preact/hooks";
import { Button } from "../components/controls";
import { t, tc } from "../language/text";
import { About } from "./About";
import { useInstallation } from "./installation";
import "./install.css";

const offlineWords = () => ({
  fetching: t("Getting ready for use offline…"),
  ready: t("Ready for use offline."),
  failed: t("Hetman could not be stored for use offline. It will try again at your next visit."),
  impossible: t("Here Hetman needs the network to open. To use it offline, open it by https in an ordinary window."),
});

export function OfflineBar({ version }: { version: string }) {
  const { offline, install } = useInstallation();
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="offline-bar">
      <p role="status">{offline && offlineWords()[offline]}</p>
      {install && (
        <Button kind="quiet" onClick={install}>
          {t("Install")}
        </Button>
      )}
      <Button kind="quiet" onClick={() => setOpen(true)}>
        {tc("the program", "About")}
      </Button>
      {isOpen && <About version={version} onClose={() => setOpen(false)} />}
    </div>
  );
}
