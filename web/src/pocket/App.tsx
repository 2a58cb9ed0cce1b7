import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import { Armies } from "../screens/Armies";
import { Ask } from "../screens/Ask";
import { Cards } from "../screens/Cards";
import { Clash } from "../screens/Clash";
import { Companies } from "../screens/Companies";
import { Questions } from "../screens/Questions";
import { Settings } from "../screens/Settings";
import { useStore } from "../store/store";

const TABS = [
  { path: "ask", label: "Ask", Screen: Questions },
  { path: "cards", label: "Cards", Screen: Cards },
  { path: "clash", label: "Clash", Screen: Clash },
  { path: "company", label: "Company", Screen: Companies },
  { path: "armies", label: "Armies", Screen: Armies },
  { path: "settings", label: "Settings", Screen: Settings },
] as const;

function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash;
}

function Notice() {
  const { notice, dismiss } = useStore();
  return (
    <div role="status">
      {notice && (
        <div class={notice.grave ? "notice grave" : "notice"}>
          <p>{notice.text}</p>
          {notice.undo && (
            <button type="button" onClick={notice.undo}>
              Undo
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={dismiss}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}

export function App() {
  const hash = useHash();
  const [, path, question, shared] = /^#([a-z]*)(?:\/([^?]*))?(?:\?(.*))?$/.exec(hash) ?? [];
  const tab = TABS.find((candidate) => candidate.path === path) ?? TABS[0];
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    if (hash) main.current?.focus({ preventScroll: true });
  }, [hash]);

  return (
    <>
      <nav aria-label="Sections">
        <span class="brand">Hetman</span>
        {TABS.map(({ path, label }) => (
          <a key={path} href={`#${path}`} aria-current={path === tab.path ? "page" : undefined}>
            <Icon name={path} />
            {label}
          </a>
        ))}
      </nav>
      <main ref={main} tabIndex={-1}>
        {tab.path === "ask" && question ? <Ask key={hash} name={question} shared={shared} /> : <tab.Screen />}
      </main>
      <Notice />
    </>
  );
}
