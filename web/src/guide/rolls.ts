/** The chapter on reading a roll, which is taught in the log, on a roll of the battle itself. */
import type { Entry, Throw } from "../api/scene";
import { percent } from "../components/format";
import { t } from "../language/text";
import { signed, subjectOf } from "../play/LogEntry";
import type { Tip } from "./tips";

/** The dice, the number needed, a modifier and its rule. */
export const ROLL_PARTS = 4;

/** A roll that has all those parts. */
interface Readable {
  /** A selector for its entry in the log. */
  entry: string;
  /** What it was for. */
  subject: string;
  roll: Throw;
  needs: string;
  chance: number;
  rule: string;
  /** One that comes from the rule that the entry quotes, with an amount if there is such. */
  modifier: Throw["modifiers"][number];
}

/** At longer odds the number needed may have been held to a limit, and then its modifiers do not add up to it. */
const LONG_ODDS = 0.05;

const isClearest = ({ modifier, chance }: Readable) =>
  Boolean(modifier.amount) && chance > LONG_ODDS && chance < 1 - LONG_ODDS;

/** The latest first, but the clearest before any other. */
function readableRolls(log: Entry[]): Readable[] {
  const rolls = log.flatMap((line, index) => {
    const { roll, rule } = line;
    const cited = roll?.modifiers.filter((modifier) => modifier.rule === rule) ?? [];
    const modifier = cited.find(({ amount }) => amount) ?? cited[0];
    if (!rule || !modifier || !roll?.needs || roll.chance === undefined || roll.faces.length === 0) return [];
    const entry = `.drawer [data-entry="${index}"]`;
    return { entry, subject: subjectOf(line), roll, needs: roll.needs, chance: roll.chance, rule, modifier };
  });
  return rolls.reverse().sort((one, other) => Number(isClearest(other)) - Number(isClearest(one)));
}

function partsOf({ subject, roll, needs, chance, rule, modifier }: Readable): [text: string, selector: string][] {
  const { faces, hits } = roll;
  const odds = { needs, chance: percent(chance) };
  const reason = { reason: modifier.text, amount: signed(modifier.amount) };
  return [
    [
      hits
        ? t("{subject}. Here are the dice: each filled one is a success.", { subject })
        : t("{subject}. The dice fell {faces}, which makes {total}.", {
            subject,
            faces: faces.join(" + "),
            total: faces.reduce((sum, face) => sum + face),
          }),
      ".dice",
    ],
    [
      hits
        ? t("Each die needed {needs}: a chance of {chance}.", odds)
        : t("The roll needed {needs}: a chance of {chance}.", odds),
      ".working > .sum",
    ],
    [
      modifier.amount
        ? t("The lines above it say why. This one is a modifier: {amount} for “{reason}”.", reason)
        : t("Above it is what made that number: “{reason}”.", reason),
      `.working > :nth-child(${roll.modifiers.indexOf(modifier) + 1})`,
    ],
    [t("That comes from rule {rule}, quoted here. Any line of the log opens in this way.", { rule }), "blockquote > b"],
  ];
}

/** For whichever roll he has opened, advised or not. */
export function tipsToReadRoll(log: Entry[], partsRead: number): Tip[] {
  return readableRolls(log).flatMap((readable) => {
    const [text, selector] = partsOf(readable)[partsRead] ?? [];
    return text
      ? { text, control: `${readable.entry}:has(.opened) ${selector}`, keys: "Enter", button: "read on" }
      : [];
  });
}

/** None until there is a roll to read. */
export function tipsToFindRoll(log: Entry[]): Tip[] {
  const entries = readableRolls(log).map(({ entry }) => ({
    text: t("The log keeps every roll of the battle. Open this one."),
    control: `${entry} > .line`,
  }));
  const tab = { text: t("Dice have been rolled! Open the Log to see how they fell."), control: "[data-panel=log]" };
  return entries.length ? [...entries, tab].map((tip) => ({ ...tip, handsFocus: true, keys: "Enter" })) : [];
}
