/** Divides handouts into pages. A browser would not say where its own breaks fall, nor begin one on a new leaf. */
import type { Handout } from "../api/paper";
import type { PlacedItem } from "./Items";

export interface Page {
  handout: Handout;
  items: PlacedItem[];
  number: number;
  count: number;
}

/** What is never divided: an item, a row of cards, or a row of a table. */
interface Slice {
  height: number;
  /** What it takes more if it is the first on its page. */
  repeated?: number;
  keepsWithNext?: boolean;
  addTo(items: PlacedItem[]): void;
}

const heightOf = (element?: Element | null) => element?.getBoundingClientRect().height ?? 0;

function slicesOf(item: PlacedItem, element: Element): Slice[] {
  if (item.kind !== "table") {
    const keepsWithNext = item.kind === "title" || item.kind === "heading";
    return [{ height: heightOf(element), keepsWithNext, addTo: (items) => items.push(item) }];
  }
  const [head = [], ...rows] = item.rows;
  const whole = element.getBoundingClientRect().width;
  const widths = [...element.querySelectorAll("th")].map((cell) => (100 * cell.getBoundingClientRect().width) / whole);
  const lines = element.querySelectorAll("tbody > tr");
  const above = heightOf(element) - heightOf(element.querySelector("tbody"));
  return rows.map((row, index) => ({
    height: heightOf(lines[index]) + (index === 0 ? above : 0),
    repeated: index === 0 ? 0 : above,
    addTo(items) {
      const last = items.at(-1);
      if (index > 0 && last?.kind === "table") last.rows.push(row);
      else items.push({ ...item, widths, rows: [head, row] });
    },
  }));
}

function slicesOfHandout({ layout, items }: Handout, body: Element): Slice[] {
  if (layout === "one_page") return [{ height: 0, addTo: (page) => page.push(...items) }];
  if (layout === "flow") return items.flatMap((item, index) => slicesOf(item, body.children[index] as Element));
  return items.flatMap((_, index) =>
    index % 2
      ? []
      : { height: heightOf(body.children[index]), addTo: (page) => page.push(...items.slice(index, index + 2)) },
  );
}

function neededBy(slices: Slice[], index: number): number {
  const slice = slices[index];
  return slice ? slice.height + (slice.keepsWithNext ? neededBy(slices, index + 1) : 0) : 0;
}

/** `body` holds all of the handout's items at the width of a page, and has the height of one. */
export function pagesOf(handout: Handout, body: Element): Page[] {
  const slices = slicesOfHandout(handout, body);
  const pages: PlacedItem[][] = [];
  let left = 0;
  slices.forEach((slice, index) => {
    if (index === 0 || (!slices[index - 1]?.keepsWithNext && neededBy(slices, index) > left)) {
      pages.push([]);
      left = body.clientHeight - (slice.repeated ?? 0);
    }
    slice.addTo(pages.at(-1) as PlacedItem[]);
    left -= slice.height;
  });
  return pages.map((items, index) => ({ handout, items, number: index + 1, count: pages.length }));
}

/** For printing on both sides: no two handouts share a leaf, and nothing is on the back of what is cut out. */
export function withBlankBacks(pages: Page[]): (Page | undefined)[] {
  return pages.flatMap((page, index) => {
    const endsOnFront = page.number === page.count && page.count % 2 === 1;
    return (endsOnFront || page.handout.layout === "cut_out") && index + 1 < pages.length ? [page, undefined] : [page];
  });
}
