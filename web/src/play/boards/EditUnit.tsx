/** Adds a unit to a game with no field, or changes one, by the umpire's commands. */
import { useId, useState } from "preact/hooks";
import type { Piece, SideIndex } from "../../api/scene";
import { Button, Menu, Sheet } from "../../components/controls";
import { Form, Row } from "../../components/Form";
import { useServices } from "../../components/services";
import { t } from "../../language/text";
import { type Key, shownFromTheStart, type Table } from "../../referee/catalogue";
import { asFacts, asText, type Facts, isFacts, type Value } from "../../referee/facts";
import { useTraits } from "../../screens/shared";
import type { Army } from "../../store/saved";
import { useStore } from "../../store/store";
import { Move } from "../Move";
import { quoted } from "../panels/commands";
import { isLost } from "../Roster";
import { Notice } from "../Strip";
import { isInPlay, type Seat } from "../seat";
import { assignments } from "./asking";

/** Undefined unless the seat may change the game's units now. */
function useTable({ scene, keeper }: Seat): Table | undefined {
  const table = useServices().catalogue.tables.find(({ rules }) => rules === scene.rules);
  return keeper && scene.waiting.for === "orders" ? table : undefined;
}

/** A record is set whole, so that a part which was cleared has its default again. */
function whole({ keys }: Key, value: Value): Value {
  if (!keys || !isFacts(value)) return value;
  const defaults = keys.flatMap((key) => (key.default === undefined ? [] : [[key.name, key.default]]));
  return { ...Object.fromEntries(defaults), ...value };
}

/** Only what differs, so that another tab's change to the same unit stands. `KEY=` gives a key its default. */
function changes(keys: Key[], before: Facts, after: Facts): string[] {
  return keys
    .filter(({ name }) => JSON.stringify(before[name]) !== JSON.stringify(after[name]))
    .flatMap((key) => {
      const value = after[key.name];
      const stated = value === undefined ? [] : assignments({ [key.name]: whole(key, value) });
      return stated.length > 0 ? stated : [`${key.name}=`];
    })
    .map((assignment) => assignment.replace(/=(.*)$/s, (_, value) => `=${quoted(value)}`));
}

interface SheetProps {
  seat: Seat;
  title: string;
  table: Table;
  keys: Key[];
  facts: Facts;
  /** Such as "set UNIT". */
  command: string;
  /** What the command starts from, if that is not `facts`. */
  from?: Facts;
  /** The friends that it might guard, and the one that it does. */
  wards?: { choices: Piece[]; chosen?: string };
  onClose(): void;
}

function UnitForm({ seat, title, table, keys, facts, command, from, wards, onClose }: SheetProps) {
  const id = useId();
  const traits = useTraits(table.rules);
  const [opened] = useState(from ?? facts);
  const [draft, setDraft] = useState(facts);
  const [ward, setWard] = useState<string>();
  const save = async () => {
    const changed = [...changes(keys, opened, draft), ...(ward ? [`ward=${ward}`] : [])];
    if (changed.length === 0 || (await seat.act("umpire", { commands: `${command} ${changed.join(" ")}` }))) onClose();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <Form keys={keys} always={shownFromTheStart(table)} {...{ traits }} facts={draft} onChange={setDraft} />
      {wards && (
        <Row id={id} name={t("Ward")} help={t("The unit that it guards")}>
          <select id={id} value={ward ?? wards.chosen} onChange={(event) => setWard(event.currentTarget.value)}>
            {wards.choices.map((other) => (
              <option key={other.id} value={other.id}>
                {other.name}
              </option>
            ))}
          </select>
        </Row>
      )}
      <Notice seat={seat} />
      <div class="actions">
        <Move seat={seat} kind="primary" disabled={!asText(draft.name).trim()} onPress={save}>
          {t("Save")}
        </Move>
      </div>
    </Sheet>
  );
}

/** A command has no way to write a list of records, and a character joins a regiment by a command of his own. */
const isTypable = ({ name, item }: Key) => item?.type !== "record" && name !== "with";

export function AddUnit({ seat, side }: { seat: Seat; side: SideIndex }) {
  const table = useTable(seat);
  const [open, setOpen] = useState(false);
  const { armies } = useStore().saved;
  if (!table) return null;
  const keys = [...table.unit, ...table.role].filter(isTypable);
  const command = `add ${side + 1}`;
  const addArmy = ({ units }: Army) =>
    seat.act("umpire", {
      commands: units.map(({ facts }) => [command, ...changes(keys, {}, facts)].join(" ")).join("\n"),
    });
  return (
    <>
      <Button kind="quiet" onClick={() => setOpen(true)}>
        {t("Add a unit")}
      </Button>
      <Menu
        label={t("Add an army")}
        choices={armies
          .filter(({ rules }) => rules === table.rules)
          .map((army) => ({ label: army.name, pick: () => addArmy(army) }))}
      />
      {open && (
        <UnitForm
          {...{ seat, table }}
          title={t("New unit")}
          keys={keys}
          facts={table.plain_unit}
          from={{}}
          command={command}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

function EditUnit({ seat, piece, table, onClose }: { seat: Seat; piece: Piece; table: Table; onClose(): void }) {
  const { sheets, board, position } = seat.scene;
  const role = board.roles?.[piece.id];
  const keys = [...table.unit, ...(role ? table.role : [])].filter(
    (key) => isTypable(key) && !table.opening_keys.includes(key.name),
  );
  const all: Facts = { ...asFacts(sheets[piece.id]?.keys), ...role?.keys, name: piece.name };
  const friends = position.pieces.filter(
    (other) => other.side === piece.side && other.id !== piece.id && isInPlay(other),
  );
  return (
    <UnitForm
      {...{ seat, table, keys, onClose }}
      title={piece.name}
      facts={Object.fromEntries(keys.flatMap(({ name }) => (name in all ? [[name, all[name] as Value]] : [])))}
      command={`set ${piece.id}`}
      wards={role?.ward ? { choices: friends, chosen: friends.find(({ name }) => name === role.ward)?.id } : undefined}
    />
  );
}

/** What a keeper may do to the unit in hand, whatever the rules. A board with marks of its own needs no `Lost`. */
export function UnitChanges({ seat, piece, marks = true }: { seat: Seat; piece: Piece; marks?: boolean }) {
  const table = useTable(seat);
  const [editing, setEditing] = useState(false);
  if (!table) return null;
  const button = (label: string, keys: string) => (
    <Move seat={seat} kind="chip" onPress={() => seat.act("umpire", { commands: `set ${piece.id} ${keys}` })}>
      {label}
    </Move>
  );
  return (
    <div class="chips">
      <Button kind="chip" onClick={() => setEditing(true)}>
        {t("Edit")}
      </Button>
      {isInPlay(piece) && seat.scene.board.roles?.[piece.id]?.card && button(t("Draw again"), "card= manner=")}
      {marks && isInPlay(piece) && !piece.host && button(t("Mark as lost"), "status=fled")}
      {marks && isLost(piece) && piece.models > 0 && button(t("Bring it back"), "status=steady")}
      {editing && <EditUnit {...{ seat, piece, table }} onClose={() => setEditing(false)} />}
    </div>
  );
}
