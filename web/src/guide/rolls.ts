/** The chapter on reading a roll, which is taught in the log, on a roll of the battle itself. */
import type { Entry, Throw } from "../api/scene";
import { percent } from "../components/format";
import { t } from "../language/text";
import { signed } from "../play/LogEntry";
import type { Tip } from "./tips";

/** The dice, the number needed, a modifier and its rule. */
export const ROLL_PARTS = 4;

/** A roll that has all those parts. */
interface Readable {
  /** A selector for its entry in the log. */
  entry: string;
  roll: Throw;
  needs: string;
  chance: number;
  rule: string;
  /** One that comes from the rule that the entry quotes, with an amount if there is such. */
  modifier: Throw["modifiers"][number];
}

/** The latest first, but those with a plus or a minus before any other. */
function readableRolls(log: Entry[]): Readable[] {
  const rolls = log.flatMap(({ roll, rule }, index) => {
    const cited = roll?.modifiers.filter((modifier) => modifier.rule === rule) ?? [];
    const modifier = cited.find(({ amount }) => amount) ?? cited[0];
    if (!rule || !modifier || !roll?.needs || roll.chance === undefined || roll.faces.length === 0) return [];
    return { entry: `.drawer [data-entry="${index}"]`, roll, needs: roll.needs, chance: roll.chance, rule, modifier };
  });
  return rolls.reverse().sort((one, other) => Number(!one.modifier.amount) - Number(!other.modifier.amount));
}

function partsOf({ roll, needs, chance, rule, modifier }: Readable): [text: string, selector: string][] {
  const { faces, hits } = roll;
  const odds = { needs, chance: percent(Math.round(chance * 100) / 100) };
  const reason = { reason: modifier.text, amount: signed(modifier.amount) };
  return [
    [
      hits
        ? t("These are the dice as they fell. Each filled one is a success.")
        : t("These are the dice as they fell: {faces}, which makes {total}.", {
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
    return text ? { text, control: `${readable.entry}:has(.opened) ${selector}`, button: "read on" } : [];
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
