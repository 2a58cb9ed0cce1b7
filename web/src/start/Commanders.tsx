/** Who commands each side of a new game. */
import { useId } from "preact/hooks";
import { t } from "../language/text";

/** "me", "friend", or the name of one of the engine's players. */
export type Commander = string;

export const isPerson = (commander: Commander) => commander === "me" || commander === "friend";

interface Props {
  side: number;
  name: string;
  about: string;
  value: Commander;
  /** The search player needs a battle that the engine can try out. */
  canSearch: boolean;
  onChange(commander: Commander): void;
}

export function CommanderChoice({ side, name, about, value, canSearch, onChange }: Props) {
  const group = useId();
  const searches = value.startsWith("search");
  const kinds = [
    ["me", t("Me")],
    ["friend", t("A friend")],
    ["cards", t("The cards")],
    ...(canSearch ? [["search", t("The computer")]] : []),
  ] as [string, string][];
  const levels: [string, string][] = [
    ["search_quick", t("Quick")],
    ["search_medium", t("Medium")],
    ["search", t("Careful")],
  ];
  const segments = (label: string, choices: [string, string][], chosen: string) => (
    <div class="segments" role="radiogroup" aria-label={label}>
      {choices.map(([choice, text]) => (
        <label key={choice}>
          <input
            class="unseen"
            type="radio"
            name={group + label}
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
      {segments(t("Who commands {side}", { side: name }), kinds, searches ? "search" : value)}
      {searches && segments(t("How hard {side} thinks", { side: name }), levels, value)}
    </div>
  );
}
