/** Woods, hills, water and soft ground. */
import type { Point } from "../../api/scene";
import { ahead, between, edges, line, outline, oval, plus, xy } from "../geometry";
import {
  along,
  type Coat,
  chance,
  depthIn,
  inward,
  lump,
  type Painter,
  rounded,
  SHADOW,
  scatter,
  spaced,
  stamps,
  TUFT,
} from "./plot";
import { relief } from "./relief";

const RIPPLE = "m-.45 0q.15-.15 .3 0t.3 0t.3 0";

/** A patch of ground that fades into the grass. */
function patch(area: Point[], colour: string): Coat[] {
  const { contour } = relief(area);
  return [
    { d: contour(-0.35, 0.3), colour: `${colour}55` },
    { d: contour(-0.08, 0.18), colour },
  ];
}

function blots(points: Point[], radius: number): string {
  return points.map((at) => rounded(lump(at, radius * (0.6 + 0.7 * chance(at, 5)), 7))).join("");
}

function crown(at: Point, radius: number): string {
  const [first, ...rest] = lump(at, radius, 9) as [Point, ...Point[]];
  const bulge = xy([radius * 0.4, radius * 0.4]);
  return `M${xy(first)}${[...rest, first].map((point) => `A${bulge} 0 0 1 ${xy(point)}`).join("")}`;
}

/** Trees in several greens, each of three tones; each green overlaps the one before. */
export function foliage(points: Point[], size: number, greens: [string, string, string][]): Coat[] {
  return greens.flatMap(([dark, middle, light], green) => {
    const trees = points.filter((at) => Math.floor(chance(at, 20) * greens.length) === green);
    const crowns = (share: number, lift: number) =>
      trees.map((at) => crown(plus(at, [-lift * size, -lift * size]), size * share * (0.8 + 0.4 * chance(at, 21))));
    const whole = crowns(1, 0).join("");
    return [
      { d: whole, colour: SHADOW, cast: size * 0.3 },
      { d: whole, colour: dark },
      { d: crowns(0.76, 0.13).join(""), colour: middle },
      { d: crowns(0.4, 0.28).join(""), colour: light },
    ];
  });
}

const forest: Painter = (area) => [
  ...patch(area, "#4b6234"),
  ...foliage(scatter(area, 1.15, 0.25), 0.8, [
    ["#1f4229", "#2b5733", "#3c6e3e"],
    ["#2a5028", "#3b6b31", "#558842"],
    ["#3d5e25", "#577d30", "#779c45"],
  ]),
];

const scrub: Painter = (area) => [
  ...patch(area, "#929356"),
  { d: stamps(scatter(area, 0.8), TUFT), colour: "#bfb877", width: 0.06 },
  ...foliage(scatter(area, 1.15, 0.3, 1), 0.33, [
    ["#435a2a", "#5a7334", "#7b9046"],
    ["#5d612a", "#7b7d36", "#b3a84c"],
  ]),
];

/** Stepped, like a hill cut from board. */
function terraces(area: Point[], colours: string[]): Coat[] {
  const { deepest, contour } = relief(area);
  return colours.flatMap((colour, level) => {
    const d = contour((deepest * level) / (colours.length + 0.3) - 0.1, Math.min(deepest / 10, 0.4));
    return [
      { d, colour: "#2a2a1026", cast: 0.3 },
      { d, colour: "#54492699", cast: 0.13 },
      { d, colour: "#f4f0c088", cast: -0.06 },
      { d, colour },
    ];
  });
}

/** Strokes down the slope, all round its foot. */
function hachures(area: Point[]): string {
  const reach = Math.min(relief(area).deepest / 4, 1.1);
  const strokes = edges(area).flatMap((edge) => {
    const uphill = inward(area, edge);
    return spaced(edge, 0.5).flatMap((foot, index) => {
      const length = reach * (index % 2 ? 0.6 : 1);
      const top = ahead(foot, uphill, length + 0.15);
      const crest = [-90, 90].map((turn) => ahead(top, uphill + turn, 0.075));
      return depthIn(area, top) > length ? outline([between(foot, top, 0.1), ...crest]) : [];
    });
  });
  return strokes.join("");
}

const hill: Painter = (area) => [
  ...terraces(area, ["#9aa35a", "#adb069", "#c0bd7b", "#d2ca90"]),
  { d: hachures(area), colour: "#5a4c26b0" },
  { d: stamps(scatter(area, 1.6, 0.5, 1), TUFT), colour: "#5f6b3566", width: 0.05 },
];

export function rocks(points: Point[], size: number, [dark, light] = ["#6f6c66", "#aaa69b"]): Coat[] {
  const faces = (share: number, lift: number) =>
    points.map((at) =>
      outline(lump(at, size * share * (0.55 + 0.7 * chance(at, 9)), 6).map((p) => plus(p, [lift, lift]))),
    );
  const whole = faces(1, 0).join("");
  return [
    { d: whole, colour: SHADOW, cast: size * 0.3 },
    { d: whole, colour: dark },
    { d: faces(0.62, -size * 0.18).join(""), colour: light },
  ];
}

const steep_slope: Painter = (area) => [
  ...terraces(area, ["#857c55", "#8f845b", "#9a8d63", "#a5976c", "#b0a176", "#bbac82", "#c6b890"]),
  ...rocks(scatter(area, 1.5, 0.3, 1), 0.2),
];

const impassable: Painter = (area) => [
  { d: outline(area), colour: SHADOW, cast: 0.3 },
  { d: outline(area), colour: "#46443f" },
  ...rocks(scatter(area, 1.05, 0.35), 0.75, ["#57554f", "#7d7a72"]),
  ...rocks(scatter(area, 1.7, 0.7), 0.85),
];

/** It is painted under all the water, so that there is none where two streams meet. */
function bank(area: Point[]): Coat[] {
  const { contour } = relief(area);
  return [
    { d: contour(-0.55, 0.25), colour: "#4f5f3466" },
    { d: contour(-0.33, 0.22), colour: "#c4b686" },
  ];
}

/** From the bank to the middle. */
function water(area: Point[], [edge, ...depths]: [string, ...string[]]): Coat[] {
  const { deepest, contour } = relief(area);
  const shelf = Math.min(deepest, 2) / (depths.length + 1);
  return [
    { d: contour(-0.05), colour: edge },
    ...depths.map((colour, level) => ({ d: contour(shelf * (level + 0.8), shelf / 2), colour })),
    { d: stamps(scatter(area, 1.5, 0.55, 0.9), RIPPLE), colour: "#ffffff66", width: 0.055 },
  ];
}

const shallow_stream: Painter = (area) => [
  ...water(area, ["#b1cfc2", "#96c5c8", "#84bbc9"]),
  ...rocks(scatter(area, 1.7, 0.1, 1), 0.17, ["#808a84", "#d0d0c2"]),
];

const deep_stream: Painter = (area) => water(area, ["#86b7bd", "#5c9db6", "#4486a9", "#37749c"]);

function marsh(area: Point[]): Coat[] {
  const pools = blots(scatter(area, 1.7, 0.7, 0.9), 0.8);
  const reeds = scatter(area, 0.95, 0.25, 1);
  return [
    ...patch(area, "#62774d"),
    { d: pools, colour: "#495c3d", width: 0.22 },
    { d: pools, colour: "#76a3a0" },
    { d: stamps(reeds, "l-.2-.36m.2 .36v-.5m0 .5l.2-.36"), colour: "#c0c47c", width: 0.055 },
    { d: stamps(reeds, "m0-.42v-.14"), colour: "#4e351d", width: 0.11 },
  ];
}

const mud: Painter = (area) => [
  ...patch(area, "#7a6444"),
  { d: blots(scatter(area, 1.3, 0.6), 0.7), colour: "#665135" },
  { d: blots(scatter(area, 2.1, 0.6, 1), 0.36), colour: "#918f7d" },
  { d: stamps(scatter(area, 1.5, 0.7, 1), "m-.5 0q.5-.2 1-.1m-1 .3q.5-.2 1-.1"), colour: "#4c3b25", width: 0.06 },
];

/** Drifts and dunes. */
function drifted(area: Point[], ground: string, shade: string, crest: string): Coat[] {
  const d = stamps(scatter(area, 1.35, 0.65, 0.8), "m-.6 .1q.6-.5 1.2 0q-.6-.22-1.2 0");
  return [...patch(area, ground), { d, colour: shade, cast: 0.08 }, { d, colour: crest }];
}

function quicksand(area: Point[]): Coat[] {
  const rings = scatter(area, 1.8, 0.7).flatMap((at) =>
    [0.15, 0.4, 0.68].map((radius) => oval(at, radius, radius * 0.8)),
  );
  return [...patch(area, "#b59f6b"), { d: rings.join(""), colour: "#7d6840", width: 0.07, dashes: "0.9 0.2" }];
}

function mountain_path(area: Point[]): Coat[] {
  const { deepest, contour } = relief(area);
  const steps = scatter(area, 0.8, deepest / 2).map((at) => line(at, plus(at, [0.22, 0.05])));
  return [
    ...patch(area, "#837d6c"),
    { d: contour(deepest * 0.3), colour: "#c2b290" },
    { d: steps.join(""), colour: "#8d7d5e", width: 0.09 },
    ...rocks(along(area, 0.7), 0.3),
  ];
}

const thicket: Painter = (area) => [
  { d: outline(area), colour: "#2a5028" },
  ...foliage(scatter(area, 0.5, 0.05), 0.38, [["#1f4229", "#3b6b31", "#558842"]]),
];

export const NATURE: Record<string, Painter> = {
  forest,
  hedge: thicket,
  scrub,
  hill,
  steep_slope,
  impassable,
  bank,
  shallow_stream,
  deep_stream,
  marsh,
  mud,
  quicksand,
  mountain_path,
  snow: (area) => drifted(area, "#e6edf1", "#b4c5d8", "#ffffff"),
  sand: (area) => drifted(area, "#dbc78f", "#b59c62", "#efe0b2"),
};
