/** Finds each label a place where it covers no piece and no other label. All is in pixels, with y downward. */
import type { Point } from "../../api/scene";
import { plus } from "../geometry";

export interface Box {
  middle: Point;
  size: Point;
}

const CELL = 64;

export function overlap(a: Box, b: Box): boolean {
  return ([0, 1] as const).every((axis) => 2 * Math.abs(a.middle[axis] - b.middle[axis]) < a.size[axis] + b.size[axis]);
}

function cellsOf({ middle: [x, y], size: [width, height] }: Box): number[] {
  const cells = [];
  for (let column = Math.floor((x - width / 2) / CELL); column * CELL < x + width / 2; column++)
    for (let row = Math.floor((y - height / 2) / CELL); row * CELL < y + height / 2; row++)
      cells.push(column * 4096 + row);
  return cells;
}

/** Where a label of this size may go beside its subject: behind it by preference, and then further out. */
function* candidates(subject: Box, size: Point, behind: number): Generator<Point> {
  for (const gap of [2, 12, 26]) {
    const [x, y] = [0, 1].map((axis) => ((subject.size[axis] as number) + (size[axis] as number)) / 2 + gap) as Point;
    const slide = Math.abs(size[0] - subject.size[0]) / 2 + gap;
    const [rear, wing] = [behind * y, (behind * subject.size[1]) / 3];
    yield* [
      [0, rear],
      [slide, rear],
      [-slide, rear],
      [x, 0],
      [-x, 0],
      [x, wing],
      [-x, wing],
    ] as Point[];
    yield* [
      [0, -rear],
      [slide, -rear],
      [-slide, -rear],
      [x - 8, rear],
      [8 - x, rear],
      [x - 8, -rear],
      [8 - x, -rear],
    ] as Point[];
  }
}

export class Space {
  private readonly cells = new Map<number, Box[]>();

  constructor(private readonly extent: Point) {}

  take(box: Box) {
    for (const cell of cellsOf(box)) this.cells.set(cell, [...(this.cells.get(cell) ?? []), box]);
  }

  private isFree(box: Box): boolean {
    const inside = ([0, 1] as const).every(
      (axis) => Math.abs(2 * box.middle[axis] - this.extent[axis]) + box.size[axis] <= this.extent[axis] + 16,
    );
    return inside && !cellsOf(box).some((cell) => this.cells.get(cell)?.some((other) => overlap(box, other)));
  }

  /** Takes a place for a label and gives its offset from the subject, if there is room. `behind` is 1 for below. */
  place(subject: Box, size: Point, behind: number): Point | undefined {
    const onIt: Point[] = subject.size[0] === 0 ? [[0, 0]] : [];
    for (const offset of [...onIt, ...candidates(subject, size, behind)]) {
      const box = { middle: plus(subject.middle, offset), size: plus(size, [2, 2]) };
      if (!this.isFree(box)) continue;
      this.take(box);
      return offset;
    }
    return undefined;
  }
}
