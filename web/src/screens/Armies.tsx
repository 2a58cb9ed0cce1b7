import { useEffect, useState } from "preact/hooks";
import { importArmy } from "../api/armies";
import type { Choices } from "../api/generate";
import { useAnswer } from "../api/useAnswer";
import { Button, FileButton, fileText, Heading, IconButton, Menu, takeFile } from "../components/controls";
import { words } from "../components/format";
import { useServices } from "../components/services";
import { asNumber } from "../editor/draft";
import { ownMappings } from "../editor/importing/mappings";
import { t, tn } from "../language/text";
import { savedArmyLink } from "../lists/building";
import { ArmyPrices, PriceFigure, pointsText, withNoPoints } from "../prices/Price";
import { fightWith } from "../quick/wishes";
import { rulebooksWithUnits, unitForm } from "../referee/catalogue";
import { asFacts, type Facts } from "../referee/facts";
import { isImported, readArmy } from "../store/armyFile";
import { type Army, MAX_FILE_BYTES, nextId, unusedId, withEdited, withItem, withoutItem } from "../store/saved";
import { useStore } from "../store/store";
import { useRefereePrices } from "./prices";
import { nameOf, unitSummary } from "./shared";
import { UnitEditor } from "./UnitEditor";

const MAX_ROSTER_BYTES = 8 * MAX_FILE_BYTES;

/** Takes a file that is dropped anywhere on the page. */
function useFileDrop(onFile: (file: File) => void) {
  useEffect(() => {
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) onFile(file);
    };
    addEventListener("dragover", take);
    addEventListener("drop", take);
    return () => {
      removeEventListener("dragover", take);
      removeEventListener("drop", take);
    };
  });
}

function ArmyPanel({ army, canFight }: { army: Army; canFight: boolean }) {
  const { saved, save } = useStore();
  const [editing, setEditing] = useState<Army["units"][number]>();
  const change = (changes: Partial<Army>, done?: string) =>
    save({ armies: withItem(saved.armies, { ...army, ...changes }) }, done);
  const remove = () =>
    save({ armies: withoutItem(saved.armies, army.id) }, t("{name} is removed.", { name: army.name }));
  const keys = unitForm(useServices().catalogue, army.rules)?.key.keys ?? [];
  const prices = useRefereePrices(
    army.rules,
    army.units.map(({ facts }) => facts),
  );
  const priceAll = () =>
    change(
      { units: army.units.map((unit) => ({ ...unit, facts: withNoPoints(unit.facts) })) },
      t("Every unit of {name} is now worth its price.", { name: army.name }),
    );
  const isListed = army.units.some(({ id }) => id === editing?.id);
  return (
    <section class="panel" aria-label={army.name}>
      <div class="item">
        <input
          type="text"
          class="title"
          aria-label={t("Army name")}
          value={army.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        <span class="tag">{words(army.rules)}</span>
        <IconButton icon="close" label={t("Remove {name}", { name: army.name })} onClick={remove} />
      </div>
      <ul class="list">
        {army.units.map((unit, index) => (
          <li key={unit.id}>
            <button type="button" class="entry" onClick={() => setEditing(unit)}>
              <span>
                <b>{nameOf(unit)}</b> <small class="clipped">{unitSummary(unit.facts, keys)}</small>
              </span>
              <PriceFigure unit={prices?.units[index]} listed={asNumber(unit.facts.points)} />
            </button>
          </li>
        ))}
      </ul>
      <div class="army-total">
        <Button onClick={() => setEditing({ id: unusedId(army.units), facts: {} })}>{t("Add a unit")}</Button>
        {prices?.total !== undefined && <output>{pointsText(prices.total)}</output>}
      </div>
      <ArmyPrices army={prices} onTakeAll={priceAll} />
      <div class="toolbar">
        {army.list && (
          <a class="button" href={savedArmyLink(army.id)}>
            {t("Open in the builder")}
          </a>
        )}
        {canFight && army.units.length > 0 && (
          <Button onClick={() => fightWith(army.id, army.rules)}>{t("Quick battle")}</Button>
        )}
      </div>
      {editing && (
        <UnitEditor
          title={isListed ? nameOf(editing) : t("New unit")}
          rules={army.rules}
          facts={editing.facts}
          others={withoutItem(army.units, editing.id).map(({ facts }) => facts)}
          onSave={(facts) => change({ units: withEdited(army.units, editing, { ...editing, facts }) })}
          onRemove={
            isListed
              ? () =>
                  change(
                    { units: withoutItem(army.units, editing.id) },
                    t("{name} is removed.", { name: nameOf(editing) }),
                  )
              : undefined
          }
          onClose={() => setEditing(undefined)}
        />
      )}
    </section>
  );
}

export function Armies() {
  const { catalogue } = useServices();
  const { saved, save, warn } = useStore();
  const [warnings, setWarnings] = useState<string[]>([]);
  const fielded = useAnswer<Choices>("choices").reply?.rulesets ?? [];
  const withArmy = (name: string, rules: string, units: Facts[], origin?: Partial<Army>) => [
    { id: nextId(saved.armies), name, rules, units: units.map((facts, id) => ({ id, facts })), ...origin },
    ...saved.armies,
  ];

  const addArmy = async (text: string) => {
    const { name, rules, units, traits, warnings, leftOut, list, points_limit } = await readArmy(text, catalogue);
    const own = saved.houseRules[rules] ?? {};
    const known = asFacts(own.traits);
    for (const [trait, effects] of Object.entries(traits ?? {}))
      if (Object.hasOwn(known, trait) && JSON.stringify(known[trait]) !== JSON.stringify(effects))
        throw new Error(t("Your house rules already define the trait '{trait}' differently.", { trait }));
    const houseRules = { ...saved.houseRules, ...(traits && { [rules]: { ...own, traits: { ...known, ...traits } } }) };
    const report = [
      tn("{name} is added, with {count} unit.", "{name} is added, with {count} units.", units.length, { name }),
      leftOut.length > 0 && t("Left out, as no question uses them: {keys}.", { keys: leftOut.join(", ") }),
      traits && t("Its traits have joined your house rules."),
    ];
    setWarnings(warnings.map(String));
    save(
      { armies: withArmy(name, rules, units, { list, points_limit }), houseRules },
      report.filter(Boolean).join(" "),
    );
  };
  const taker = {
    limit: MAX_ROSTER_BYTES,
    convert: async (file: File) =>
      isImported(await fileText(file))
        ? undefined
        : JSON.stringify(await importArmy(file, { mappings: ownMappings() })),
    onText: addArmy,
    onFault: warn,
  };
  useFileDrop((file) => takeFile(file, taker));

  return (
    <>
      <Heading title={t("Armies")} about={t("Write a unit down once, and take it into any question or game.")} />
      <div class="toolbar">
        <a class="button primary" href="#lists">
          {t("Build from a list")}
        </a>
        <FileButton label={t("Import an army")} {...taker} />
        <Menu
          label={t("New army")}
          choices={rulebooksWithUnits(catalogue).map((rules) => ({
            label: words(rules),
            pick: () => save({ armies: withArmy(t("Army {number}", { number: nextId(saved.armies) }), rules, []) }),
          }))}
        />
      </div>
      {warnings.length > 0 && (
        <details class="panel marked" open>
          <summary>
            {tn("{count} warning about that file", "{count} warnings about that file", warnings.length)}
          </summary>
          <ul class="reasons">
            {warnings.map((warning, index) => (
              <li key={index}>{warning}</li>
            ))}
          </ul>
        </details>
      )}
      {saved.armies.length === 0 && (
        <p class="empty">{t("No armies yet. Start one here, or drop a roster or spreadsheet on this page.")}</p>
      )}
      <div class="columns">
        {saved.armies.map((army) => (
          <ArmyPanel key={army.id} army={army} canFight={fielded.some(({ name }) => name === army.rules)} />
        ))}
      </div>
    </>
  );
}
