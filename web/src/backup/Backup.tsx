/** The offer of a backup: at leisure, when the browser may clear its storage, and when it is not saving at all. */
import "./backup.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "../components/controls";
import { t } from "../language/text";
import { PickFile } from "../start/files";
import { askToPersist, hushRefusal, isPersistent, isRefusalHushed } from "../store/persistence";
import { useStore } from "../store/store";
import { dismissNews, type SavingNews, savingNews, watchSaving } from "../store/unsaved";
import { saveBackup } from "./backup";
import { openSaved, savedKindOf } from "./opening";

/** Runs one task at a time, and shows its report or its failure. */
function useTask() {
  const { warn } = useStore();
  const [busy, setBusy] = useState(false);
  const run = async (task: () => Promise<string>) => {
    if (busy) return;
    setBusy(true);
    const report = await task().catch(({ message }) => message);
    setBusy(false);
    if (report) warn(report);
  };
  return { busy, run };
}

function SaveBackup() {
  const { busy, run } = useTask();
  return (
    <Button disabled={busy} onClick={() => run(saveBackup)}>
      {t("Save a backup")}
    </Button>
  );
}

export function Backup({ onRestored }: { onRestored?(): void }) {
  const { busy, run } = useTask();
  const restore = async (file: File) => {
    const kind = (await savedKindOf(file)) ?? (file.name.endsWith(".json") ? "export" : "backup");
    return openSaved(kind, file).finally(onRestored);
  };
  return (
    <section class="panel backup" aria-busy={busy}>
      <h2>{t("Backup")}</h2>
      <p>
        {t(
          "One file holds your games, campaigns, armies, drafts and settings. Restoring it, here or on another device, adds to what is there and replaces nothing.",
        )}
      </p>
      <div class="toolbar">
        <SaveBackup />
        {busy ? (
          t("Restoring…")
        ) : (
          <PickFile label={t("Restore a backup")} onFile={(file) => run(() => restore(file))} />
        )}
      </div>
    </section>
  );
}

function useSavingNews() {
  const [news, setNews] = useState(savingNews);
  useLayoutEffect(() => watchSaving(() => setNews(savingNews())), []);
  return news;
}

/** For the start page with no server, once there is something to lose. */
export function PersistenceRefused() {
  const news = useSavingNews();
  const [shown, setShown] = useState(false);
  useEffect(() => {
    askToPersist()
      .then(isPersistent)
      .then((granted) => setShown(!granted && !isRefusalHushed()));
  }, []);
  const dismiss = () => {
    hushRefusal();
    setShown(false);
  };
  if (!shown || news) return null;
  return (
    <aside class="storage-note">
      <p>
        {t("This browser would not promise to keep your games. Safari clears them after seven days with no visit.")}
      </p>
      <SaveBackup />
      <IconButton icon="close" label={t("Dismiss")} onClick={dismiss} />
    </aside>
  );
}

const wordsFor = ({ about }: SavingNews) =>
  ({
    "indexedDB full": t(
      "This browser's storage is full. Until there is room, what you do lasts only while this tab is open.",
    ),
    "indexedDB blocked": t("This browser is blocking storage. What you do lasts only while this tab is open."),
    "localStorage full": t(
      "This browser's storage is full. Games are saved, but not changes to armies, drafts or settings.",
    ),
    "localStorage blocked": t(
      "This browser is blocking storage. Games are saved, but not changes to armies, drafts or settings.",
    ),
    parting: t("Another tab changed the same game or draft while this one could not save. Both versions are kept."),
  })[about];

function Banner({ news }: { news: SavingNews }) {
  const banner = useRef<HTMLDivElement>(null);
  // It stays, so every screen makes room for it.
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() => style.setProperty("--banner", `${banner.current?.offsetHeight}px`));
    observer.observe(banner.current as Element);
    return () => {
      observer.disconnect();
      style.removeProperty("--banner");
    };
  }, []);
  return (
    <div class="storage-note banner" role="alert" ref={banner}>
      <p>{wordsFor(news)}</p>
      {news.stays ? <SaveBackup /> : <IconButton icon="close" label={t("Dismiss")} onClick={dismissNews} />}
    </div>
  );
}

export function SavingTrouble() {
  const news = useSavingNews();
  return news ? <Banner news={news} /> : null;
}
