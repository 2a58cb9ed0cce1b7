/** The page's frame: its sections, the screen, and notices. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "../components/Icon";
import { t } from "../language/text";
import { useStore } from "../store/store";

/** It has no path, so it holds in any folder of a site, and in a file. */
export const START_PAGE = "#";

export function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash;
}

/** The parts of `#path/rest?query`. */
export function splitHash(hash: string): { path: string; rest: string; query: string } {
  const [, path = "", rest = "", query = ""] = /^#([a-z]*)(?:\/([^?]*))?(?:\?(.*))?$/.exec(hash) ?? [];
  return { path, rest, query };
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
              {t("Undo")}
            </button>
          )}
          <button type="button" aria-label={t("Dismiss")} onClick={dismiss}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}

export interface Tab {
  path: string;
  label: string;
  icon: IconName;
}

/** A `page` scrolls. A `workbench` fills all but a narrow rail of sections, and a `window` has no sections at all. */
export type Layout = "page" | "workbench" | "window";

interface FrameProps {
  hash: string;
  tabs: readonly Tab[];
  current: string;
  layout?: Layout;
  /** Stands after the sections. */
  extra?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ hash, tabs, current, layout = "page", extra, children }: FrameProps) {
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    if (hash) main.current?.focus({ preventScroll: true });
  }, [hash]);

  return (
    <div class={`frame as-${layout}`}>
      {layout !== "window" && (
        <nav class="sections" aria-label={t("Sections")}>
          <span class="brand">Hetman</span>
          {tabs.map(({ path, label, icon }) => (
            <a key={path} href={`#${path}`} aria-current={path === current ? "page" : undefined}>
              <Icon name={icon} />
              {label}
            </a>
          ))}
          {extra}
        </nav>
      )}
      <main class="screen" ref={main} tabIndex={-1}>
        {children}
      </main>
      <Notice />
    </div>
  );
}
