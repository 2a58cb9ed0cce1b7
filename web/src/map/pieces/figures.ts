/** Miniatures seen from above, facing +y. Each is drawn on a base one unit wide. */
import type { Piece, Place, Point } from "../../api/scene";
import { clamp, line, outline, oval, plus, times } from "../geometry";

/** Parts in the order of painting; pieces.css colours them. A tray has one path for each, however many stand on it. */
export const PARTS = ["fallen", "shade", "hide", "coat", "gear", "shield", "steel"] as const;
type Figure = Partial<Record<(typeof PARTS)[number], string>>;

/** Shapes about a figure's middle, at its size. */
function pen(middle: Point, size: number) {
  const at = (point: Point) => plus(middle, times(point, size));
  return {
    blob: (x: number, y: number, across: number, along = across) => oval(at([x, y]), across * size, along * size),
    shape: (...points: Point[]) => outline(points.map(at)),
    rod: (...points: Point[]) => line(...points.map(at)),
  };
}
type Pen = ReturnType<typeof pen>;

/** The first side's shields are square, and the second's round. */
function arms({ blob, shape, rod }: Pen, { shoots, side }: Piece, reach: number): Figure {
  if (shoots) return { gear: rod([-0.33, 0.17], [-0.16, 0.36], [0.16, 0.36], [0.33, 0.17]) };
  return {
    gear: rod([0.3, -0.2], [0.3, reach]),
    shield: side ? blob(-0.17, 0.22, 0.19, 0.14) : shape([-0.38, 0.13], [0.02, 0.17], [0.02, 0.33], [-0.38, 0.29]),
  };
}

function soldier(draw: Pen, piece: Piece): Figure {
  const { blob } = draw;
  const body = { shade: blob(0.05, -0.12, 0.42, 0.32), coat: blob(0, -0.06, 0.37, 0.23), steel: blob(0, -0.05, 0.17) };
  return { ...body, ...arms(draw, piece, 0.6) };
}

function rider(draw: Pen, piece: Piece): Figure {
  const { blob } = draw;
  return {
    shade: blob(0.06, -0.14, 0.4, 0.66),
    hide: blob(0, -0.15, 0.27, 0.56) + blob(0, 0.5, 0.13, 0.3) + blob(0, -0.74, 0.06, 0.12),
    coat: blob(0, -0.1, 0.38, 0.24),
    steel: blob(0, -0.08, 0.17),
    ...arms(draw, piece, 1.05),
  };
}

function beast({ blob, shape }: Pen): Figure {
  const horn = (side: number) => shape([0.06 * side, 0.3], [0.27 * side, 0.47], [0.15 * side, 0.17]);
  return {
    shade: blob(0.04, -0.1, 0.46, 0.38),
    hide: blob(0, -0.04, 0.38, 0.29) + blob(-0.35, 0.12, 0.11, 0.2) + blob(0.35, 0.12, 0.11, 0.2) + blob(0, 0.2, 0.15),
    coat: blob(0, -0.15, 0.28, 0.2),
    shield: horn(1) + horn(-1),
  };
}

function machine({ blob, shape, rod }: Pen): Figure {
  const wheel = (x: number) => shape([x - 0.06, -0.2], [x + 0.06, -0.2], [x + 0.06, 0.26], [x - 0.06, 0.26]);
  return {
    shade: blob(0.04, -0.06, 0.42, 0.38),
    hide: wheel(-0.32) + wheel(0.32) + shape([-0.2, 0.15], [-0.1, -0.45], [0.1, -0.45], [0.2, 0.15]),
    gear: rod([-0.4, 0.03], [0.4, 0.03]),
    steel: shape([-0.1, -0.18], [0.1, -0.18], [0.07, 0.48], [-0.07, 0.48]),
  };
}

const FIGURES: Record<Piece["emblem"], (draw: Pen, piece: Piece) => Figure> = {
  foot: soldier,
  hero: soldier,
  horse: rider,
  beast,
  machine,
};

/** A larger unit is shown by fewer figures than it has. */
const MOST_FIGURES = 80;
const MOST_CREW = 6;

interface Ranks {
  figures: Figure[];
  size: number;
}

/** Figures in as many files as suit its shape. Losses come from the rear, and leave their places empty. */
function ranks(piece: Piece, { width, depth }: Place): Ranks {
  const mustered = Math.max(piece.mustered, piece.models, 1);
  const places = Math.min(mustered, MOST_FIGURES);
  const length = piece.emblem === "horse" ? 1.55 : 0.88;
  const files = clamp(Math.round(Math.sqrt((places * width * Math.max(length, 1)) / depth)), 1, places);
  const rows = Math.ceil(places / files);
  const standing = Math.ceil((places * piece.models) / mustered);
  const [across, along] = [(width * 0.94) / files, (depth * 0.88) / rows];
  const size = Math.min(across * 1.08, along / length);
  const figures = Array.from({ length: places }, (_, index): Figure => {
    const rank = Math.floor(index / files);
    const abreast = Math.min(files, places - rank * files);
    const draw = pen([((index % files) - (abreast - 1) / 2) * across, depth * 0.41 - (rank + 0.5) * along], size);
    return index < standing ? FIGURES[piece.emblem](draw, piece) : { fallen: draw.blob(0, 0, 0.3) };
  });
  return { figures, size };
}

/** The models of a machine that shoots are its crew, who stand to either side of it. */
function battery(piece: Piece, { width, depth }: Place): Ranks {
  const places = Math.min(Math.max(piece.mustered, piece.models), MOST_CREW);
  const size = Math.min(width * 0.2, depth / 3.4);
  const crew = Array.from({ length: places }, (_, index): Figure => {
    const draw = pen([(index % 2 ? 0.37 : -0.37) * width, (0.24 - Math.floor(index / 2) * 0.28) * depth], size);
    const standing = index < Math.ceil((places * piece.models) / piece.mustered);
    return standing ? { ...soldier(draw, piece), gear: "" } : { fallen: draw.blob(0, 0, 0.3) };
  });
  return { figures: [machine(pen([0, -0.04 * depth], Math.min(width * 0.68, depth * 0.88))), ...crew], size };
}

/** One path for each of PARTS, and the width of a figure. */
export function figuresOf(piece: Piece, place: Place): { paths: string[]; size: number } {
  const { figures, size } = (piece.emblem === "machine" && piece.shoots ? battery : ranks)(piece, place);
  return { paths: PARTS.map((part) => figures.map((figure) => figure[part] ?? "").join("")), size };
}
