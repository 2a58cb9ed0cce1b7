/** Signs as path data, on a square from -10 to 10. They are those of the printed map. */
import type { Piece, Point } from "../../api/scene";
import { ahead, outline, oval } from "../geometry";

function star(points: number, outer: number, inner: number): string {
  const corner = (_: unknown, index: number) => ahead([0, 0], 180 + (index * 180) / points, index % 2 ? inner : outer);
  return outline(Array.from({ length: 2 * points }, corner));
}

const TOES: Point[] = [
  [-7.2, -1],
  [-3, -6],
  [3, -6],
  [7.2, -1],
];

export const EMBLEMS: Record<Piece["emblem"], string> = {
  foot: "M-9-9l3.6.6L5 2.2l2-2 1.5 1.5-2.3 2.3L10 8l-2 2-4-3.8-2.3 2.3L.2 7l2-2-10.6-10.4zM9-9l-.6 3.6L-2.2 5l2 2-1.5 1.5L-4 6.2-8 10l-2-2 3.8-4-2.3-2.3L-7 .2l2 2L5.4-8.4z",
  horse: "M-5 9.5l1.2-4L-.6 1.8-.8-.4l-2.7 1-3 2.2-2.1-1-.6-2.2L-5.4-5l2.6-2 .4-3.2L.2-7.8l3.6 1.2 2.8 3.4L8 2l.2 7.5z",
  beast: `${TOES.map((toe) => oval(toe, 2.3, 3)).join("")}M0-1q4 0 6.5 6.5Q7 10 0 8q-7 2-6.5-2.5Q-4-1 0-1`,
  hero: star(5, 10.5, 4.5),
  machine: `M-9 1L8-9l2.5 4L-6 6z${oval([0, 5], 5)}`,
};

export const BOW = "M-7-9Q12-12 9 7L7 7Q9-9-7-7zM-7-8L8 7l-1 1L-8-7zM-9 7.5L5-6.5 3-9l7-1-1 7-2.5-2L-7.5 9z";
export const CROWN = "M-8 7l-2-13 5.5 5.5L0-8.5l4.5 8L10-6 8 7z";
export const BURST = star(8, 10.5, 5.8);
