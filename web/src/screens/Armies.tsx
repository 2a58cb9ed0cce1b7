import { useState } from "preact/hooks";
import { Button, FileButton, Heading, IconButton, Menu } from "../components/controls";
import { counted, words } from "../components/format";
import { useServices } from "../components/services";
import { departsFromDefault, type Key, rulebooksWithUnits, unitForm } from "../referee/catalogue";
import { asFacts, asList, asText, type Facts, isFacts } from "../referee/facts";
import { readArmy } from "../store/armyFile";
import { type Army, MAX_FILE_BYTES, nextId, withItem, withoutItem } from "../store/saved";
import { useStore } from "../store/store";
import { nameOf } from "./shared";
import { UnitEditor } from "./UnitEditor";

/** "models 20 · morale 8 · command leader, standard" */
function unitSummary(facts: Facts, keys: Key[]): string {
  const parts = keys
    .filter((key) => departsFromDefault(key, facts))
    .map(({ name }) => {
      const value = facts[name];
      const shown = isFacts(value) ? Object.keys(value).length > 0 : asList(value).length > 0 && value !== false;
      const detail = value === true ? "" : asList(value).map(asText).filter(Boolean).join(", ");
      return name !== "name" && shown && `${name} ${detail}`.trim().replaceAll("_", " ");
    });
  return parts.filter(Boolean).join(" · ");
}

function ArmyPanel({ army }: { army: Army }) {
  const { saved, save } = useStore();
  const [editing, setEditing] = useState<Army["units"][number]>();
  const change = (changes: Partial<Army>, done?: string) =>
    save({ armies: withItem(saved.armies, { ...army, ...changes }) }, done);
  const remove = () => save({ armies: withoutItem(saved.armies, army.id) }, `${army.name} is removed.`);
  const keys = unitForm(useServices().catalogue, army.rules)?.key.keys ?? [];
  const isListed = army.units.some(({ id }) => id === editing?.id);
  return (
    <section class="panel" aria-label={army.name}>
      <div class="item">
        <input
          type="text"
          class="title"
          aria-label="Army name"
          value={army.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        <span class="tag">{words(army.rules)}</span>
        <IconButton icon="close" label={`Remove ${army.name}`} onClick={remove} />
      </div>
      <ul class="list">
        {army.units.map((unit) => (
          <li key={unit.id}>
            <button type="button" class="entry" onClick={() => setEditing(unit)}>
              <span>
                <b>{nameOf(unit)}</b> <small class="clipped">{unitSummary(unit.facts, keys)}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <Button onClick={() => setEditing({ id: nextId(army.units), facts: {} })}>Add a unit</Button>
      {editing && (
        <UnitEditor
          title={isListed ? nameOf(editing) : "New unit"}
          rules={army.rules}
          facts={editing.facts}
          onSave={(facts) => change({ units: withItem(army.units, { ...editing, facts }) })}
          onRemove={
            isListed
              ? () => change({ units: withoutItem(army.units, editing.id) }, `${nameOf(editing)} is removed.`)
              : undefined
          }
          onClose={() => setEditing(undefined)}
        />
      )}
    </section>
  );
}

export function Armies() {
  const { referee, catalogue } = useServices();
  const { saved, save, warn } = useStore();
  const withArmy = (name: string, rules: string, units: Facts[]) => [
    { id: nextId(saved.armies), name, rules, units: units.map((facts, id) => ({ id, facts })) },
    ...saved.armies,
  ];

  const importArmy = async (text: string) => {
    const { name, rules, units, traits, warnings, leftOut } = await readArmy(text, referee, catalogue);
    const own = saved.houseRules[rules] ?? {};
    const known = asFacts(own.traits);
    for (const [trait, effects] of Object.entries(traits ?? {}))
      if (Object.hasOwn(known, trait) && JSON.stringify(known[trait]) !== JSON.stringify(effects))
        throw new Error(`Your house rules already define the trait '${trait}' differently.`);
    const houseRules = { ...saved.houseRules, ...(traits && { [rules]: { ...own, traits: { ...known, ...traits } } }) };
    const report = [
      `${name} is added, with ${counted(units.length, "unit")}.`,
      leftOut.length > 0 && `Left out, as no question uses them: ${leftOut.join(", ")}.`,
      traits && "Its traits have joined your house rules.",
      warnings.length > 0 && `The file lists ${counted(warnings.length, "warning")} from when it was made.`,
    ];
    save({ armies: withArmy(name, rules, units), houseRules }, report.filter(Boolean).join(" "));
  };

  return (
    <>
      <Heading title="Armies" about="Write a unit down once, and take it into any question or game." />
      <div class="toolbar">
        <FileButton label="Import an army" limit={MAX_FILE_BYTES} onText={importArmy} onFault={warn} />
        <Menu
          label="New army"
          choices={rulebooksWithUnits(catalogue).map((rules) => ({
            label: words(rules),
            pick: () => save({ armies: withArmy(`Army ${nextId(saved.armies)}`, rules, []) }),
          }))}
        />
      </div>
      {saved.armies.length === 0 && (
        <p class="empty">
          No armies yet. Start one here, or import the file that <code>hetman import FILE --json</code> makes of a
          roster or spreadsheet.
        </p>
      )}
      <div class="columns">
        {saved.armies.map((army) => (
          <ArmyPanel key={army.id} army={army} />
        ))}
      </div>
    </>
  );
}
