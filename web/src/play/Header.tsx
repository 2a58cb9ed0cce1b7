/** The game's name and turn, and the sides with their scores. */

import type { Piece, Scene, SideIndex } from "../api/scene";
import { START_PAGE } from "../app/Frame";
import { words } from "../components/format";
import { Icon } from "../components/Icon";
import { formatNumber, t } from "../language/text";
import { commanderOf, type Seat } from "./seat";

function turnText({ scene, shown }: Seat): string {
  const { turn } = shown.position;
  const { turns, turns_are_cycles: cycles } = scene;
  if (scene.free_play) return "";
  if (turn === 0 && scene.ground) return t("Deployment");
  if (turn === 0) return cycles ? t("Before the first cycle") : t("Before the first turn");
  if (!turns || turn > turns) return cycles ? t("Cycle {turn}", { turn }) : t("Turn {turn}", { turn });
  return cycles ? t("Cycle {turn} of {turns}", { turn, turns }) : t("Turn {turn} of {turns}", { turn, turns });
}

/** In the words of the dialog that started the game. */
function playerName(player: string): string {
  if (player.startsWith("search")) return t("The computer");
  return { human: t("A person"), cards: t("The cards") }[player] ?? words(player);
}

/** Who commands a unit, where its side has several commanders. */
export function commanderTag(scene: Scene, { id }: Piece): string | undefined {
  const commander = commanderOf(scene, id);
  return commander && (commander.name === scene.commander ? t("You") : playerName(commander.player));
}

function Score({ seat: { scene, shown, side: own, playing }, side }: { seat: Seat; side: SideIndex }) {
  const { name, player } = scene.sides[side];
  const mine = side === own && scene.role !== "umpire";
  const allied = scene.commanders?.some((commander) => commander.side === side);
  const moving = scene.waiting.side === side && scene.waiting.for !== "nothing" && !playing && !scene.free_play;
  return (
    <div class="score" data-side={side} aria-current={moving || undefined}>
      <i class="side-mark" />
      <span>
        <b title={name}>{name}</b>
        <small>{mine ? (allied ? t("You and your allies") : t("You")) : playerName(player)}</small>
      </span>
      {!scene.is_tracker && (
        <strong title={t("Its score, if the battle ended now")}>{formatNumber(shown.position.scores[side], 1)}</strong>
      )}
    </div>
  );
}

export function Header({ seat }: { seat: Seat }) {
  const { name, role, commander, commanders } = seat.scene;
  const own = commanders?.find((each) => each.name === commander);
  const notes = [
    turnText(seat),
    seat.shown.position.night && t("Night"),
    own && t("You command {side}", { side: own.label }),
    role === "umpire" && t("You are the umpire"),
    role === "spectator" && t("You are watching"),
  ];
  return (
    <header class="seat-head">
      <a class="square" href={START_PAGE} aria-label={t("Leave this game")} title={t("Leave this game")}>
        <Icon name="back" />
      </a>
      <div class="title">
        <h1>{name}</h1>
        <p>{notes.filter(Boolean).join(" · ")}</p>
      </div>
      {!seat.scene.sides.some(({ unlisted }) => unlisted) && (
        <div class="scores">
          <Score seat={seat} side={0} />
          <Score seat={seat} side={1} />
        </div>
      )}
    </header>
  );
}
