/** Starts a saved game from a few names. */
import { useId, useRef, useState } from "preact/hooks";
import { get, post } from "../api/client";
import type { DraftCheck } from "../api/drafts";
import { peopleOf, type SavedGame, type Seats } from "../api/home";
import type { Scene } from "../api/scene";
import { Button, Menu, Problem } from "../components/controls";
import { Editor } from "../components/Editor";
import { Form, Row } from "../components/Form";
import { Icon } from "../components/Icon";
import { valueAt } from "../editor/draft";
import { t } from "../language/text";
import { shownFromTheStart, type Table } from "../referee/catalogue";
import { asText, type Facts } from "../referee/facts";
import { rememberGame } from "../start/remembered";
import { Toggle } from "../start/Toggle";
import type { Army } from "../store/saved";
import { useStore } from "../store/store";
import {
  among,
  keepMuster,
  type Muster,
  recallMuster,
  scenarioFor,
  tableOf,
  type UnitList,
  unitFor,
  unitsIn,
  withArmy,
  withUnits,
} from "./muster";
import { useTraits } from "./shared";
import type { TableTab } from "./tableTabs";

/** A longer list is still played whole. */
const MOST_SHOWN = 200;

interface ListProps {
  words: TableTab["lists"][number];
  example: string;
  table: Table;
  list: UnitList;
  armies: Army[];
  onChange(list: UnitList, rules?: string): void;
}

function Names({ words, example, table, list, armies, onChange }: ListProps) {
  const id = useId();
  const traits = useTraits(table.rules);
  const [editing, setEditing] = useState<number>();
  const units = unitsIn(list);
  const edited = units[editing ?? -1];
  const replace = (by: Facts[]) =>
    onChange(
      withUnits(
        list,
        units.flatMap((unit, index) => (index === editing ? by : [unit])),
      ),
    );
  return (
    <div class="names">
      <label for={id}>
        {words.label} <small>{words.help}</small>
      </label>
      <textarea
        id={id}
        aria-label={words.label}
        rows={4}
        placeholder={example}
        spellcheck={false}
        value={list.text}
        onInput={(event) => onChange({ ...list, text: event.currentTarget.value })}
      />
      {units.length > 0 && <small>{t("Press a name to say more about that unit.")}</small>}
      <div class="chips">
        {units.slice(0, MOST_SHOWN).map(({ name }, index) => (
          <Button
            key={index}
            kind="chip"
            label={t("Edit {name}", { name: asText(name) })}
            onClick={() => setEditing(index)}
          >
            <Icon name="edit" /> {asText(name)}
          </Button>
        ))}
      </div>
      <Menu
        label={t("Add an army")}
        choices={armies.map((army) => ({ label: army.name, pick: () => onChange(withArmy(list, army), army.rules) }))}
      />
      {edited && (
        <Editor
          title={asText(edited.name)}
          keys={[...table.unit, ...table.role]}
          always={shownFromTheStart(table)}
          traits={traits}
          facts={unitFor(table, edited)}
          onSave={async (facts) => void replace([facts])}
          onRemove={() => replace([])}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}

interface OptionsProps {
  tab: TableTab;
  table: Table;
  muster: Muster;
  onChange(changes: Partial<Muster>): void;
}

function Options({ tab, table, muster, onChange }: OptionsProps) {
  const id = useId();
  const keys = [...table.side, ...table.setting];
  const rename = (index: number, name: string) =>
    onChange({ lists: muster.lists.map((list, at) => (at === index ? { ...list, name } : list)) });
  return (
    <details class="fold">
      <summary>{t("Options")}</summary>
      {tab.lists.map(({ side }, index) => (
        <Row key={side} id={`${id}-${index}`} name={tab.lists.length > 1 ? side : t("Name")}>
          <input
            id={`${id}-${index}`}
            type="text"
            placeholder={side}
            value={muster.lists[index]?.name}
            onInput={(event) => rename(index, event.currentTarget.value)}
          />
        </Row>
      ))}
      <Form keys={keys} facts={among(keys, muster.options)} onChange={(options) => onChange({ options })} />
      {table.deals && (
        <Toggle
          name={t("Face down")}
          help={t("Hide each card until its unit first acts")}
          on={muster.faceDown}
          onChange={(faceDown) => onChange({ faceDown })}
        />
      )}
    </details>
  );
}

/** Gives the token of the seat that keeps the game. If the deal fails, the board offers it again. */
async function begin(scenario: Facts, dealsOpenly: boolean): Promise<string> {
  const { seats } = await post<{ seats: Seats }>("games", { scenario: JSON.stringify(scenario), own_dice: true });
  const [only, other] = peopleOf(seats);
  const token = seats[only && !other ? only : "umpire"] as string;
  rememberGame(token, seats);
  if (dealsOpenly)
    await get<Pick<Scene, "revision">>(`seats/${token}/revision`)
      .then(({ revision }) => post(`seats/${token}/table/deal`, { revision }))
      .catch(() => {});
  return token;
}

/** A refusal points into the scenario's text, which the user has never seen. A check says which unit is at fault. */
async function explained(scenario: Facts, refusal: Error): Promise<string> {
  const check = await post<DraftCheck>("drafts/check", scenario).catch(() => undefined);
  const problem = check?.problems.find(({ fatal }) => fatal);
  if (!problem) return refusal.message;
  const unit = problem.at[2] === "units" ? asText(valueAt(scenario, [...problem.at.slice(0, 4), "name"])) : "";
  return unit && !problem.text.includes(unit) ? `${unit}: ${problem.text}` : problem.text;
}

export function QuickStart({ tab, games }: { tab: TableTab; games: SavedGame[] }) {
  const { saved } = useStore();
  const [muster, setMuster] = useState(() => recallMuster(tab));
  const [fault, setFault] = useState<string>();
  const starting = useRef(false);
  const table = tableOf(tab, muster);
  const isEmpty = (lists: UnitList[]) => lists.every((list) => unitsIn(list).length === 0);

  const change = (changes: Partial<Muster>) => {
    const changed = { ...muster, ...changes };
    setMuster(changed);
    keepMuster(tab, changed);
    setFault(undefined);
  };
  const changeList = (index: number, list: UnitList, rules = muster.rules) => {
    const lists = muster.lists.map((old, at) => (at === index ? list : old));
    const forgotten = lists.map(({ text }) => ({ name: "", text, known: [] }));
    change(isEmpty(lists) ? { lists: forgotten, rules: undefined } : { lists, rules });
  };
  const start = async () => {
    if (starting.current) return;
    starting.current = true;
    const scenario = scenarioFor(tab, muster, saved.houseRules, games);
    try {
      location.hash = `seat/${await begin(scenario, table.deals && !muster.faceDown)}`;
    } catch (refusal) {
      setFault(await explained(scenario, refusal as Error));
      starting.current = false;
    }
  };
  const armies = saved.armies.filter(({ rules }) =>
    muster.rules ? rules === muster.rules : tab.tables.some((each) => each.rules === rules),
  );
  return (
    <section class="panel quick-start" aria-label={t("New game")}>
      {tab.lists.map((words, index) => (
        <Names
          key={words.label}
          {...{ words, table, armies }}
          example={index === 0 ? tab.example : ""}
          list={muster.lists[index] as UnitList}
          onChange={(list, rules) => changeList(index, list, rules)}
        />
      ))}
      <Options tab={tab} table={table} muster={muster} onChange={change} />
      {fault && <Problem>{fault}</Problem>}
      <div class="actions">
        <Button kind="primary" disabled={isEmpty(muster.lists)} onClick={start}>
          {tab.start}
        </Button>
      </div>
    </section>
  );
}
