/** The umpire's commands of docs/games.md: the fields of each, and how it is written. */

import type { Piece, Scene } from "../../api/scene";
import { words } from "../../components/format";
import { t } from "../../language/text";
import type { Facts } from "../../referee/facts";
import { assignments } from "../boards/asking";

export interface Field {
  name: string;
  label: string;
  help?: string;
  /** Values with their labels. Without them it is typed. */
  choices?: [string, string][];
  suggestions?: string[];
  initial?: string | number;
  optional?: boolean;
  long?: boolean;
}

export interface Command {
  label: string;
  about: string;
  fields: Field[];
  write(values: Record<string, string>): string;
  offered?: boolean;
}

/** The value of `unit` that stands for the game itself. */
const GAME = "game";

/** Empty quotes beside a # or a [ keep it from being read as a comment, or as a forum's markup. */
export function quoted(value = ""): string {
  return `"${value.replace(/["\\]/g, "\\$&").replace(/#/g, '""#').replace(/\[/g, '[""')}"`;
}

function unitField({ position, sides }: Scene, name = "unit", label = t("Unit")): Field {
  const shared = (piece: Piece) => position.pieces.some((other) => other !== piece && other.name === piece.name);
  const title = (piece: Piece) => (shared(piece) ? `${piece.name} (${sides[piece.side].name})` : piece.name);
  return { name, label, choices: position.pieces.map((piece) => [piece.id, title(piece)]) };
}

function sideChoices({ sides }: Scene): [string, string][] {
  return sides.map(({ name }, index) => [String(index + 1), name]);
}

function placeFields(piece: Piece | undefined, optional = false): Field[] {
  return [
    { name: "x", label: t("Across (x)"), initial: piece?.place?.at[0], optional },
    { name: "y", label: t("Up (y)"), initial: piece?.place?.at[1], optional },
  ];
}

function blows(scene: Scene, piece: Piece | undefined): Command[] {
  const unit = unitField(scene);
  const { tests, hits } = scene.board;
  return [
    {
      label: t("Losses"),
      about: t("Takes models or blocks off a unit, with all that follows."),
      fields: [unit, { name: "count", label: t("How many"), initial: 1, suggestions: ["all"] }],
      write: (to) => `losses ${to.unit} ${to.count}`,
    },
    {
      label: t("Hits"),
      about: t("Inflicts hits, which must still wound and may be saved."),
      fields: [
        unit,
        { name: "count", label: t("How many"), initial: 1 },
        { name: "strength", label: t("Strength"), initial: 3 },
      ],
      write: (to) => `hits ${to.unit} ${to.count} strength ${to.strength}`,
      offered: hits,
    },
    {
      label: t("Test"),
      about: t("Makes a unit take a test now."),
      fields: [unit, { name: "test", label: t("Test"), choices: tests.map((test) => [test, words(test)]) }],
      write: (to) => `test ${to.unit} ${to.test}`,
      offered: tests.length > 0,
    },
    {
      label: t("Place"),
      about: t("Puts a unit anywhere. It ends any melee, and brings on a reserve."),
      fields: [
        unit,
        ...placeFields(piece),
        { name: "facing", label: t("Facing, in degrees"), initial: piece?.place?.facing ?? 0 },
      ],
      write: (to) => `place ${to.unit} at ${to.x?.replace(",", ".")},${to.y?.replace(",", ".")} face ${to.facing}`,
      offered: scene.ground !== null,
    },
  ];
}

function rulings(scene: Scene): Command[] {
  const unit = unitField(scene);
  const roll: Field = {
    name: "roll",
    label: t("On which roll"),
    help: t("If it is left empty, on the next of any kind."),
    suggestions: [...scene.board.tests, ...(scene.board.hits ? ["hit", "wound", "save"] : [])],
    optional: true,
  };
  const on = (kind?: string) => (kind ? ` on ${kind}` : "");
  return [
    {
      label: t("Modifier"),
      about: t("Adds to a unit's coming roll, or takes from it."),
      fields: [unit, { name: "amount", label: t("Modifier"), initial: "+1" }, roll],
      write: (to) => `modifier ${to.unit} ${to.amount}${on(to.roll)}`,
    },
    {
      label: t("Result"),
      about: t("Settles a unit's coming roll. To overrule one already made, undo it first."),
      fields: [
        unit,
        {
          name: "result",
          label: t("Result"),
          choices: [
            ["pass", t("Passed")],
            ["fail", t("Failed")],
          ],
        },
        { name: "number", label: t("Or a number"), help: t("The successes, or the total."), optional: true },
        roll,
      ],
      write: (to) => `result ${to.unit} ${to.number || to.result}${on(to.roll)}`,
    },
  ];
}

function musters(scene: Scene, piece: Piece | undefined, plainUnit: Facts): Command[] {
  const unit = unitField(scene);
  const profile = scene.sheets[piece?.id ?? ""]?.profile.map(({ key }) => key) ?? [];
  return [
    {
      label: t("Change"),
      about: t("Sets a key of the scenario format, such as morale to 9 or status to fled."),
      fields: [
        { ...unit, choices: [...(unit.choices ?? []), [GAME, t("The game itself")]] },
        { name: "key", label: t("Key"), suggestions: piece ? ["status", "hidden", "points", ...profile] : [] },
        { name: "value", label: t("Value") },
      ],
      write: (to) => `set ${to.unit} ${to.key}=${quoted(to.value)}`,
    },
    {
      label: t("Add a unit"),
      about: t("Brings in a unit that the scenario does not list."),
      fields: [
        { name: "side", label: t("Side"), choices: sideChoices(scene) },
        { name: "name", label: t("Name") },
        ...(scene.ground ? placeFields(undefined, true) : []),
        {
          name: "keys",
          label: t("Its keys"),
          initial: scene.board_name ? assignments(plainUnit).join(" ") : "models=10",
          optional: true,
          long: true,
        },
      ],
      write: (to) => `add ${to.side} name=${quoted(to.name)} ${to.keys}${to.x || to.y ? ` at=${to.x},${to.y}` : ""}`,
    },
    {
      label: t("Part"),
      about: t("A unit leaves its melee, or a character his regiment."),
      fields: [unit],
      write: (to) => `part ${to.unit}`,
      offered: scene.miniatures,
    },
    {
      label: t("Join"),
      about: t("A character joins a regiment."),
      fields: [unit, unitField(scene, "host", t("Regiment"))],
      write: (to) => `join ${to.unit} to ${to.host}`,
      offered: scene.miniatures,
    },
  ];
}

function pronouncements(scene: Scene): Command[] {
  return [
    {
      label: t("Say"),
      about: t("Writes a line in the log of both sides."),
      fields: [{ name: "text", label: t("Words"), long: true }],
      write: (to) => `say ${to.text}`,
    },
    {
      label: t("Winner"),
      about: t("Ends the battle now."),
      fields: [{ name: "winner", label: t("Winner"), choices: [...sideChoices(scene), ["draw", t("A draw")]] }],
      write: (to) => `winner ${to.winner}`,
    },
    {
      label: t("Typed"),
      about: t("Any command, as at the command line."),
      fields: [{ name: "command", label: t("Command"), long: true }],
      write: (to) => to.command ?? "",
    },
  ];
}

/** `piece` is the unit now chosen, from which fields take their first values. */
export function commandsFor(scene: Scene, piece: Piece | undefined, plainUnit: Facts = {}): Command[] {
  const all = [
    ...blows(scene, piece),
    ...rulings(scene),
    ...musters(scene, piece, plainUnit),
    ...pronouncements(scene),
  ];
  return all.filter(({ offered = true }) => offered);
}
