/** An order in the making. What is legal comes from the scene's options, and what it would do from the server. */
import type { Option, Point, Scene } from "../../api/scene";
import { distance } from "../../map/geometry";
import { pieceIn } from "../../map/position";

export interface Move {
  unit: string;
  to: Point;
  facing?: number;
  /** The verbs that could take it there, gentlest first: deploy, place, or march and run. */
  verbs: string[];
}

/** An order that the scene or a hint spelt out, with or without a target. */
export interface Listed {
  unit: string;
  option: Option;
  text: string;
  target?: string;
  /** The piece to point at for that target. */
  tray?: string;
}

export type Plan = Move | Listed;

export const isMove = (plan: Plan | undefined): plan is Move => plan !== undefined && "to" in plan;
export const isListed = (plan: Plan | undefined): plan is Listed => plan !== undefined && "text" in plan;

export const PHASES = ["charges", "moves", "shooting"];
const PHASE_OF: Record<string, string> = {
  deploy: "deployment",
  charge: "charges",
  shoot: "shooting",
  cast: "shooting",
};
const phaseOf = (verb: string) => PHASE_OF[verb] ?? "moves";

/** The piece whose tray stands for a unit: a character who has joined a regiment has none of his own. */
function trayOf(scene: Scene, id: string | undefined): string | undefined {
  return pieceIn(scene.position, id)?.host ?? id;
}

/** The units that have something to do in a phase. */
export function ableIn({ options }: Scene, phase: string): string[] {
  return Object.keys(options).filter((id) => options[id]?.some(({ order }) => phaseOf(order) === phase));
}

export function movingVerbs(options: Option[]): string[] {
  return options.filter(({ zone, distance }) => zone || distance !== undefined).map(({ order }) => order);
}

/** Every order of a unit that has a target: option by option, and the nearest target first. */
export function aimedOrders(scene: Scene, unit: string): Listed[] {
  const at = (id: string) => pieceIn(scene.position, id)?.place?.at ?? ([0, 0] as Point);
  return (scene.options[unit] ?? []).flatMap((option) =>
    (option.targets ?? [])
      .map(({ id, text }) => ({
        unit,
        option,
        text,
        target: id,
        tray: trayOf(scene, id),
        gap: distance(at(unit), at(id)),
      }))
      .sort((a, b) => a.gap - b.gap),
  );
}

export function moveText({ unit, to, facing }: Move, verb: string): string {
  const place = to.map((length) => +length.toFixed(2)).join(",");
  const turn = facing === undefined ? "" : ` face ${(Math.round(facing) + 720) % 360}`;
  return `${verb} ${unit} ${verb === "deploy" || verb === "place" ? "at" : "to"} ${place}${turn}`;
}
