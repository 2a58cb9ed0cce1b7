import type { Choices } from "../api/generate";
import type { BundledList } from "../api/lists";
import { useAnswer } from "../api/useAnswer";
import { words } from "../components/format";
import { typedNumber } from "../components/rows";
import { t, tn } from "../language/text";
import { bundledListKey, isBundledListKey, ownListKey } from "../lists/known";
import { useStore } from "../store/store";
import { type ArmyWish, rulesetWishes, savedArmyKey, UPLOADED, type Wishes } from "./wishes";

export const handicapText = (share: number) => t("Odds of {first} to {second}", { first: share, second: 100 - share });

/** The remembered choices in one line. It calls a route only for a name that it needs, so as not to slow the start page. */
export function WishesInBrief({ wishes }: { wishes: Wishes }) {
  const { armies, rules, ground, mission, attacker, handicap } = wishes;
  const { saved } = useStore();
  const choices = useAnswer<Choices>(ground || mission ? "choices" : undefined).reply;
  const bundled = useAnswer<{ lists: BundledList[] }>(
    armies.some(({ key }) => isBundledListKey(key)) ? "lists" : undefined,
  ).reply;
  const nameOf = ({ key, file }: ArmyWish) =>
    key === UPLOADED
      ? file?.name
      : (
          saved.armies.find(({ id }) => savedArmyKey(id) === key) ??
          saved.lists.find((list) => ownListKey(list) === key) ??
          bundled?.lists.find((list) => bundledListKey(list) === key)
        )?.name;
  const { width, depth, houseRules } = rulesetWishes(wishes);
  const points = Number(typedNumber(wishes.points));
  const parts = [
    rules && words(rules),
    points && tn("{count} point", "{count} points", points),
    ...armies.map(nameOf),
    choices?.grounds.find(({ name }) => name === ground)?.title,
    choices?.missions.find(({ name }) => name === mission)?.title,
    attacker && (attacker === "1" ? t("The first army attacks") : t("The second army attacks")),
    width && depth && `${width} × ${depth}`,
    handicap && handicapText(Number(handicap)),
    Object.keys(houseRules).length > 0 && t("House rules"),
  ].filter(Boolean);
  return parts.length > 0 ? <small>{t("Your choices: {choices}", { choices: parts.join(" · ") })}</small> : null;
}
