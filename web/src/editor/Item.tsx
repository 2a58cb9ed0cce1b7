/** A unit, area or objective: as a line in its list, and opened. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { IconButton } from "../components/controls";
import { t } from "../language/text";
import type { Facts } from "../referee/facts";
import { copyItem, removeItem, useBench } from "./bench";
import type { Path } from "./draft";
import { Problems, useProblems } from "./forms";

interface LineProps {
  path: Path;
  name: string;
  about: string;
  figure?: ComponentChildren;
}

export function ItemLine({ path, name, about, figure }: LineProps) {
  const { select } = useBench();
  const [problem] = useProblems(path);
  return (
    <li>
      <button type="button" class="editor-line" data-path={path.join("/")} onClick={() => select(path)}>
        <span>
          <b>{name}</b>
          <small>{about}</small>
        </span>
        {problem && (
          <span class={problem.fatal ? "tag strong" : "tag"}>{problem.fatal ? t("Error") : t("Warning")}</span>
        )}
        {figure}
      </button>
    </li>
  );
}

interface OpenProps {
  path: Path;
  name: string;
  about?: string;
  /** How a copy differs. */
  copied(item: Facts): Facts;
  children: ComponentChildren;
}

export function OpenItem({ path, name, about, copied, children }: OpenProps) {
  const bench = useBench();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The line that was pressed has gone, and the focus with it. The map keeps its own.
    if (document.activeElement !== document.body) return;
    heading.current?.focus({ preventScroll: true });
    const section = heading.current?.closest("section");
    if (section && section.getBoundingClientRect().top < 0) section.scrollIntoView();
  }, []);
  const close = () => {
    bench.select(undefined);
    requestAnimationFrame(() => document.querySelector<HTMLElement>(`[data-path="${path.join("/")}"]`)?.focus());
  };
  const remove = () => {
    removeItem(bench, path);
    document.querySelector<HTMLElement>(".editor-tabs [aria-pressed=true]")?.focus();
  };
  return (
    <section class="editor-item">
      <header>
        <IconButton icon="back" label={t("Back to the list")} onClick={close} />
        <h2 ref={heading} tabIndex={-1}>
          {name}
          <small>{about}</small>
        </h2>
        <IconButton icon="copy" label={t("Duplicate")} onClick={() => copyItem(bench, path, copied)} />
        <IconButton icon="bin" label={t("Delete")} onClick={remove} />
        <Problems problems={useProblems(path)} />
      </header>
      {children}
    </section>
  );
}
