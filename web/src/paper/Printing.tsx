/** Pages as they will be printed, and the copy of them that the browser's Print takes in place of the screen. */
import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Handout } from "../api/paper";
import { language, t } from "../language/text";
import { Items } from "./Items";
import { type Page, pagesOf, withBlankBacks } from "./pages";

export type PaperSize = "a4" | "letter";

const SMALLEST_PERCENT = 20;

/** A reference sheet, or one item that is taller than a page, is set smaller until it fits. */
function shrinkToFit(body: HTMLElement) {
  for (let percent = 100; percent >= SMALLEST_PERCENT; percent -= 3) {
    body.style.fontSize = `${percent}%`;
    if (body.scrollHeight <= body.clientHeight + 1 && body.scrollWidth <= body.clientWidth + 1) return;
  }
}

export function PageView({ page, size }: { page?: Page; size: PaperSize }) {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (page && page.count > 0 && body.current) shrinkToFit(body.current);
  }, [page, size]);
  return (
    <section class="paper-page" data-size={size} lang={language()}>
      <header>
        <span>{page ? page.handout.caption : t("Left blank, for printing on both sides.")}</span>
        {page && page.count > 1 && <span>{`${page.number} / ${page.count}`}</span>}
      </header>
      {page && (
        <div ref={body} class="paper-body" data-layout={page.handout.layout}>
          <Items items={page.items} />
        </div>
      )}
    </section>
  );
}

/** It is outside the page's frame and out of sight, but laid out, so it can be measured. */
function useOutOfSight(): (content: ComponentChildren) => HTMLElement {
  const [host] = useState(() => Object.assign(document.createElement("div"), { className: "paper-printed" }));
  useLayoutEffect(() => {
    document.body.append(host);
    return () => {
      render(null, host);
      host.remove();
    };
  }, []);
  return (content) => {
    render(null, host);
    render(content, host);
    return host;
  };
}

/** Makes these the pages that are printed, for as long as the caller is shown. `handouts` must be memoised. */
export function usePrinting(handouts: Handout[], size: PaperSize, bothSides: boolean): Page[] {
  const show = useOutOfSight();
  const [pages, setPages] = useState<Page[]>([]);
  useLayoutEffect(() => {
    const divided = handouts.flatMap((handout) => {
      const whole = show(<PageView page={{ handout, items: handout.items, number: 0, count: 0 }} size={size} />);
      return pagesOf(handout, whole.querySelector(".paper-body") as Element);
    });
    const printed = bothSides ? withBlankBacks(divided) : divided;
    show(printed.map((page, index) => <PageView key={index} page={page} size={size} />));
    setPages(divided);
  }, [handouts, size, bothSides]);
  return pages;
}
