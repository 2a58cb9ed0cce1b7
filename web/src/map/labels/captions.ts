/** What each label says, and how large it is. */
import type { Piece, Point } from "../../api/scene";
import { t } from "../../language/text";

/** As in labels.css. */
const FONTS = {
  name: '600 11.5px system-ui, "Segoe UI", Roboto, "Noto Sans", sans-serif',
  note: '10px system-ui, "Segoe UI", Roboto, "Noto Sans", sans-serif',
  place: 'italic 700 13px Georgia, "Noto Serif", serif',
};
const LONGEST = 26;
export const LINE = 17;
export const NOTE_LINE = 11;
export const BADGE = 18;

let ruler: CanvasRenderingContext2D | null | undefined;
const widths = new Map<string, number>();

export function textWidth(text: string, font: keyof typeof FONTS): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  const key = `${font} ${text}`;
  if (ruler && !widths.has(key)) {
    ruler.font = FONTS[font];
    widths.set(key, Math.ceil(ruler.measureText(text).width));
  }
  return widths.get(key) ?? 0;
}

export function shortened(text: string, most = LONGEST): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

export interface Caption {
  name: string;
  count: string;
  notes: string[];
  size: Point;
}

function caption(name: string, count: string, notes: string[]): Caption {
  const heading = textWidth(name, "name") + (count ? textWidth(count, "note") + (name ? 5 : 0) : 0);
  const width = BADGE + 9 + Math.max(heading, ...notes.map((note) => textWidth(note, "note")));
  return { name, count, notes, size: [width, LINE + notes.length * NOTE_LINE] };
}

/** From the fullest to the briefest, for the layout to choose among. */
export function captionsOf(piece: Piece, joined: Piece[]): Caption[] {
  const { models, mustered } = piece;
  const count = models < mustered ? `${models}/${mustered}` : mustered > 1 ? `${models}` : "";
  const states = new Set([
    piece.status === "fleeing" && t("fleeing"),
    piece.hidden && t("hidden"),
    ...(piece.states ?? []),
  ]);
  const notes = [...joined.slice(0, 2).map(({ name }) => `★ ${name}`), [...states].filter(Boolean).join(", ")];
  return [
    caption(
      shortened(piece.name),
      count,
      notes.filter(Boolean).map((note) => shortened(note)),
    ),
    caption(shortened(piece.name, 14), "", []),
  ];
}
