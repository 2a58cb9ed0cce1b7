/** The lesson: what is worth saying in a position, most pressing first. */
import type { Entry, Piece, Point } from "../api/scene";
import { t } from "../language/text";
import { pieceIn } from "../map/position";
import { isWide } from "../play/panels/Panels";
import type { Seat } from "../play/seat";
import type { Advice } from "./advice";
import { ROLL_PARTS, tipsToFindRoll, tipsToReadRoll } from "./rolls";

export const CHAPTERS = ["deploy", "move", "charge", "roll"] as const;
export type Chapter = (typeof CHAPTERS)[number];

export interface Tip {
  text: string;
  /** How to do the same by keyboard. */
  keys?: string;
  /** A selector for the control that it points at. The tip is given only while that is on the page. */
  control?: string;
  /** No key leads to the control, so it is handed the focus. */
  handsFocus?: boolean;
  /** What it points at on the map: a unit, or a place, or the way from one to the other. */
  piece?: Piece;
  to?: Point;
  /** Its own button. */
  button?: "read on" | "next battle";
}

export interface Lesson {
  learnt: Record<Chapter, boolean>;
  /** Undefined once there is only the battle to finish. */
  chapter?: Chapter;
  tips: Tip[];
}

/** An order that he has let go of, and that the engine has tried. */
const ORDER = ".field:not(:has([data-dragging])) .field-proposal.held[data-tried=true]";
const CONFIRM = `${ORDER} .primary:enabled`;
const END = ".field-moves .primary";
const CHAPTER_OF = { deploy: "deploy", march: "move", charge: "charge", end: undefined } as const;

function learntBy({ scene, log, side }: Seat, partsRead: number): Lesson["learnt"] {
  const isOwn = ({ unit }: Entry) => pieceIn(scene.position, unit)?.side === side;
  const did = (...types: string[]) => log.some((entry) => types.includes(entry.type) && isOwn(entry));
  return {
    deploy: scene.position.turn > 0,
    move: did("marched", "ran"),
    charge: did("declared"),
    roll: partsRead >= ROLL_PARTS,
  };
}

/** For whatever order he is considering, advised or not. */
function tipsToConfirm(): Tip[] {
  const confirming = (text: string, when = "") => ({ text, keys: "Enter", control: `${when} ${CONFIRM}` });
  return [
    {
      text: t("The rules do not allow that, and here is why. Try another place, or cancel the order."),
      keys: t("the arrows, or Esc"),
      control: `${ORDER}:has(.primary:disabled) .problem`,
    },
    confirming(
      t("This order gives something up: read the warning. Then press Confirm, or cancel it."),
      ".seat:has(.field-proposal .problem)",
    ),
    confirming(
      t("Here are the odds: what each unit may lose, and how likely it is to flee. Press Confirm."),
      ".seat:has(.field-odds)",
    ),
    confirming(
      t("The ghost shows where the unit will stand. Press Confirm, or drag it somewhere else."),
      ".seat:has([data-handle=ghost])",
    ),
    confirming(t("Nothing happens until you press Confirm.")),
  ];
}

function hasChargeFailed({ log }: Seat): boolean {
  const thisTurn = log.slice(log.map(({ type }) => type).lastIndexOf("turn_began"));
  const count = (wanted: string) => thisTurn.filter(({ type }) => type === wanted).length;
  return count("declared") > count("charged");
}

function tipToEnd(seat: Seat, learnt: Lesson["learnt"]): string {
  if (!learnt.deploy) return t("Your army is in place. Press “Begin the battle”, and the enemy will appear.");
  if (learnt.roll && learnt.charge) return t("You know enough to win. Press “End turn”, or open Hint for advice.");
  if (seat.scene.position.pieces.some((piece) => piece.side === seat.side && piece.fighting?.length))
    return t("Blades are crossed! Press “End turn”, and the melee will be fought.");
  return hasChargeFailed(seat)
    ? t("That charge did not end in a melee; the Log says why. Press “End turn”.")
    : t("Press “End turn”, and watch what the enemy does.");
}

function tipToFollow(advice: Advice, seat: Seat, learnt: Lesson["learnt"]): Tip {
  if (advice.order === "end") return { text: tipToEnd(seat, learnt), keys: "Shift+P", control: END };
  const { unit } = advice;
  const names = { unit: unit.name, side: seat.scene.sides[unit.side].name };
  const isSelected = seat.selected === unit.id;
  if (advice.order === "charge")
    return isSelected
      ? {
          text: t("The red outline shows how far they can charge. Now select the enemy: {unit}.", {
            unit: advice.target.name,
          }),
          keys: "T",
          piece: advice.target,
        }
      : {
          text: t("The enemy is within reach of a charge! Select your {unit}.", names),
          keys: "N",
          piece: unit,
        };
  const placing = { to: advice.to, keys: isSelected ? t("the arrows") : t("N, then the arrows") };
  if (advice.order === "deploy")
    return {
      ...placing,
      text: t("You command the {side}. Drag your {unit} from the bar below into the ring.", names),
      control: `.field-muster [data-piece=${unit.id}]`,
    };
  const text = learnt.move
    ? t("Now drag your {unit} to the ring. That is a full march; any further is a run.", names)
    : t("Close in on the enemy: drag your {unit} forward to the ring.", names);
  return { ...placing, text, piece: unit };
}

function tipsToCommand(seat: Seat, advice: Advice | undefined, learnt: Lesson["learnt"]): Tip[] {
  const { waiting } = seat.scene;
  if (waiting.unit) {
    const text = `${waiting.text} ${t("Choose below the map.")}`;
    return [{ text, control: ".field-moves.answers", piece: pieceIn(seat.scene.position, waiting.unit) }];
  }
  return advice ? [tipToFollow(advice, seat, learnt)] : [];
}

function farewell({ scene, side }: Seat): Tip {
  const text =
    scene.winner === side
      ? t("The road is yours! Next, try a larger battle with archers, or make your own under Build.")
      : t("You know how it is done now. Next, try a larger battle with archers, or make your own under Build.");
  return { text, button: "next battle" };
}

export function lessonAt(seat: Seat, advice: Advice | undefined, partsRead: number): Lesson {
  const learnt = learntBy(seat, partsRead);
  const { waiting } = seat.scene;
  const finding = learnt.roll || waiting.unit ? [] : tipsToFindRoll(seat.log);
  const uncovering: Tip[] = isWide()
    ? []
    : [{ text: t("Close the panel to get back to the field."), control: ".drawer > header button" }];
  if (finding.length > 0) {
    const tips = [...tipsToReadRoll(seat.log, partsRead), ...finding];
    return { learnt, chapter: "roll", tips };
  }
  if (waiting.for === "nothing") return { learnt, tips: [...uncovering, farewell(seat)] };
  const advised = advice && CHAPTER_OF[advice.order];
  const unlearnt = CHAPTERS.filter((chapter) => !learnt[chapter]);
  // A turn is ended in the chapter of what was last done.
  const chapter = unlearnt.length ? (advised ?? CHAPTERS.filter((each) => learnt[each]).at(-1) ?? "deploy") : undefined;
  const tips = [...uncovering, ...tipsToConfirm(), ...tipsToCommand(seat, advice, learnt)];
  return { learnt, chapter, tips };
}
