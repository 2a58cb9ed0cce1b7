/** Who commands each side of a new game, and any of its wings. */
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { isServed } from "../api/client";
import type { DraftCheck } from "../api/drafts";
import { type SeatName, seatName } from "../api/home";
import { Row } from "../components/Form";
import { factsAt, SIDES, sideName } from "../editor/draft";
import { t } from "../language/text";
import { asText, type Facts, isOn } from "../referee/facts";

/**
 * "me", "friend" with a link, "friend_here" on this device, the name of one of the engine's players, or for a wing
 * "side": it has no commander of its own.
 */
export type Commander = string;

export const isHere = (commander: Commander) => commander === "me" || commander === "friend_here";
export const isPerson = (commander: Commander) => isHere(commander) || commander === "friend";

export const usualFriend = () => (isServed() ? "friend" : "friend_here");

/** A side or one of its wings, and who commands it. */
export interface Command {
  seat: SeatName;
  side: number;
  wing?: string;
  label: string;
  commander: Commander;
}

/** The first that the scenario gives to a person is mine, or else `mySide`. */
export function usualCommands(draft: Facts, wings: DraftCheck["wings"], mySide = 0): Command[] {
  const written = SIDES.flatMap((side) => [
    { side, wing: undefined, label: sideName(draft, side), player: asText(factsAt(draft, ["sides", side]).player) },
    ...(wings?.[side] ?? []).map(({ name, label, player = "side" }) => ({ side, wing: name, label, player })),
  ]);
  const person = written.findIndex(({ player }) => player === "human");
  const mine = person >= 0 ? person : written.findIndex(({ side }) => side === mySide);
  const usual = (player: string) =>
    player === "human" || (isOn(draft.free_play) && player !== "side")
      ? usualFriend()
      : player === "side" || player.startsWith("search")
        ? player
        : "cards";
  return written.map(({ player, ...command }, index) => ({
    ...command,
    seat: seatName(command.side, command.wing),
    commander: index === mine ? "me" : usual(player),
  }));
}

/** What a choice changes, by seat. I have one seat on a side, and give up any other. */
export function changesFor(commands: Command[], command: Command, commander: Commander): Record<string, Commander> {
  const left = commander === "me" ? commands.filter((old) => old.side === command.side && old.commander === "me") : [];
  const vacated = left.map(({ seat, wing }) => [seat, wing === undefined ? "cards" : "side"]);
  return { ...Object.fromEntries(vacated), [command.seat]: commander };
}

const levels = (): [string, string][] => [
  ["search_quick", t("Quick")],
  ["search_medium", t("Medium")],
  ["search", t("Careful")],
];

interface WingsProps {
  wings: Command[];
  canSearch: boolean;
  onChange(wing: Command, commander: Commander): void;
}

export function WingChoices({ wings, canSearch, onChange }: WingsProps) {
  const id = useId();
  const [open] = useState(wings.some(({ commander }) => commander !== "side"));
  const choices = [
    ["side", t("With its side")],
    ["me", t("Me")],
    ["friend_here", t("A friend, on this device")],
    ...(isServed() ? [["friend", t("A friend, on another device")]] : []),
    ["cards", t("The cards")],
    ...(canSearch ? levels().map(([level, text]) => [level, `${t("The computer")}: ${text}`]) : []),
  ];
  return (
    <details class="fold wing-commanders" open={open || undefined}>
      <summary>{t("Commanders for its wings")}</summary>
      {wings.map((wing, index) => (
        <Row key={wing.seat} id={id + index} name={wing.label}>
          <select
            id={id + index}
            value={wing.commander}
            onChange={(event) => onChange(wing, event.currentTarget.value)}
          >
            {choices.map(([choice, text]) => (
              <option key={choice} value={choice}>
                {text}
              </option>
            ))}
          </select>
        </Row>
      ))}
    </details>
  );
}

interface Props {
  side: number;
  name: string;
  about: string;
  value: Commander;
  /** The search player needs a battle that the engine can try out. */
  canSearch: boolean;
  onChange(commander: Commander): void;
  children?: ComponentChildren;
}

export function CommanderChoice({ side, name, about, value, canSearch, onChange, children }: Props) {
  const group = useId();
  const searches = value.startsWith("search");
  const isFriend = value.startsWith("friend");
  const places: [string, string][] = [
    ["friend_here", t("On this device")],
    ["friend", t("On another device")],
  ];
  const kinds = [
    ["me", t("Me")],
    [usualFriend(), isServed() ? t("A friend") : t("A friend, on this device")],
    ["cards", t("The cards")],
    ...(canSearch ? [["search", t("The computer")]] : []),
  ] as [string, string][];
  const segments = (label: string, choices: [string, string][], chosen: string) => (
    <div class="segments" role="radiogroup" aria-label={label}>
      {choices.map(([choice, text]) => (
        <label key={choice}>
          <input
            class="unseen"
            type="radio"
            name={group + label}
            value={choice}
            checked={choice === chosen}
            onChange={() => onChange(choice)}
          />
          {text}
        </label>
      ))}
    </div>
  );
  return (
    <div class="commander" data-side={side}>
      <p>
        <i class="side-mark" /> <b>{name}</b> <small>{about}</small>
      </p>
      {segments(
        t("Who commands {side}", { side: name }),
        kinds,
        searches ? "search" : isFriend ? usualFriend() : value,
      )}
      {isFriend && isServed() && segments(t("Where {side} is played", { side: name }), places, value)}
      {searches && segments(t("How hard {side} thinks", { side: name }), levels(), value)}
      {children}
    </div>
  );
}
