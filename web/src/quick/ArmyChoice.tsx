/** One of a quick battle's armies: a list to fill, a saved army, or a file. */
import { words } from "../components/format";
import { SelectRow } from "../components/rows";
import { Warnings } from "../components/Warnings";
import { type ArmyImports, ImportRefusal } from "../editor/importing/armyImport";
import { t } from "../language/text";
import type { KnownList } from "../lists/known";
import { PickFile } from "../start/files";
import { useStore } from "../store/store";
import { type ArmyWish, savedArmyKey, UPLOADED } from "./wishes";

interface Props {
  side: number;
  wish: ArmyWish;
  /** Whose armies are offered. */
  rulesets: string[];
  lists: KnownList[];
  imports: ArmyImports;
  /** Of the file, as it was imported. */
  warnings: string[];
  /** With the rules that the army is for, if those are known. */
  onChange(key: string, rules?: string): void;
}

export function ArmyChoice({ side, wish: { key, file }, rulesets, lists, imports, warnings, onChange }: Props) {
  const about = t("Your own army is never changed");
  const armies = useStore()
    .saved.armies.filter(({ rules, units }) => rulesets.includes(rules) && units.length > 0)
    .map(({ id, name, rules }) => ({ key: savedArmyKey(id), name, rules, about }));
  const uploaded = file ? [{ key: UPLOADED, name: file.name, rules: undefined, about }] : [];
  const groups = [
    { label: t("Your armies"), offers: [...uploaded, ...armies] },
    ...rulesets.map((rules) => ({
      label: t("Army lists: {rules}", { rules: words(rules) }),
      offers: lists.filter((list) => list.rules === rules),
    })),
  ].filter(({ offers }) => offers.length > 0);
  const find = (wanted: string) => [...uploaded, ...armies, ...lists].find((offer) => offer.key === wanted);
  return (
    <div class="army-choice">
      <SelectRow
        name={side === 0 ? t("First army") : t("Second army")}
        about={find(key)?.about}
        value={key}
        onChange={(to) => onChange(to, find(to)?.rules)}
      >
        <option value="">{t("At random")}</option>
        {key && !find(key) && <option value={key}>{t("Removed")}</option>}
        {groups.map(({ label, offers }) => (
          <optgroup key={label} label={label}>
            {offers.map((offer) => (
              <option key={offer.key} value={offer.key}>
                {offer.name}
              </option>
            ))}
          </optgroup>
        ))}
      </SelectRow>
      <PickFile label={t("Use a roster or army file")} onFile={(picked) => imports.take(side, picked)} />
      <ImportRefusal imports={imports} side={side} />
      {key === UPLOADED && <Warnings warnings={warnings} />}
    </div>
  );
}
