/** A form for any list of keys. */
import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { named, t } from "../language/text";
import { departsFromDefault, type Key } from "../referee/catalogue";
import { asFacts, asList, asText, type Facts, type Value, withFact } from "../referee/facts";
import { Button, IconButton, Menu } from "./controls";
import { words } from "./format";
import { Icon } from "./Icon";
import { ScalarInput } from "./inputs";

/** A longer table shows only the keys in use, and offers the rest. */
const SHORT_TABLE = 6;
const FEW_CHOICES = 4;

interface Context {
  /** What stands before each accessible name: "Enemy". */
  prefix?: string;
  /** The path of the fact at fault, from here down. */
  faultAt?: string[];
  /** The names that a set takes beyond its own choices. */
  traits?: string[];
}

interface FieldProps extends Context {
  of: Key;
  value: Value | undefined;
  onChange(value: Value | undefined): void;
  label: string;
}

function SetField({ of, value, onChange, traits = [] }: FieldProps) {
  const members = asList(value ?? of.default).map(asText);
  const choices = [...new Set([...(of.choices ?? []), ...(of.takes_others ? traits : [])])];
  const shown = choices.length <= FEW_CHOICES ? [...new Set([...choices, ...members])] : members;
  const toggle = (name: string) =>
    onChange(members.includes(name) ? members.filter((member) => member !== name) : [...members, name]);
  const offers = choices.filter((name) => !shown.includes(name)).sort();
  return (
    <div class="chips">
      {shown.map((name) => (
        <button
          key={name}
          type="button"
          class="chip"
          aria-pressed={members.includes(name)}
          onClick={() => toggle(name)}
        >
          {words(name)}
        </button>
      ))}
      <Menu
        label={t("Add to {list}", { list: named(of.name) })}
        choices={offers.map((name) => ({ label: words(name), pick: () => toggle(name) }))}
      />
    </div>
  );
}

function Item(props: FieldProps & { name?: string; onRemove(): void }) {
  return (
    <div class="item">
      {props.name && <span>{props.name}</span>}
      <div>
        <Control {...props} />
      </div>
      <IconButton icon="close" label={t("Remove {name}", { name: props.label })} onClick={props.onRemove} />
    </div>
  );
}

function blankItem(item: Key): Value {
  if (item.type === "record") return {};
  return item.default ?? (item.type === "list" ? [] : (item.min ?? ""));
}

function ListField({ of, value, onChange, label, traits }: FieldProps) {
  const items = asList(value ?? of.default);
  const item = of.item as Key;
  return (
    <>
      {items.map((held, index) => (
        <Item
          key={index}
          of={item}
          value={held}
          label={`${label} ${index + 1}`}
          traits={traits}
          onChange={(to) => onChange(items.map((old, place) => (place === index ? (to ?? "") : old)))}
          onRemove={() => onChange(items.filter((_, place) => place !== index))}
        />
      ))}
      <Button
        kind="chip"
        disabled={items.length >= (of.max ?? 0)}
        onClick={() => onChange([...items, blankItem(item)])}
      >
        <Icon name="plus" /> {t("Add {item}", { item: named(item.name) })}
      </Button>
    </>
  );
}

function MapField({ of, value, onChange, label, traits }: FieldProps) {
  const table = asFacts(value ?? of.default);
  const item = of.item as Key;
  const [name, setName] = useState("");
  const isNew = name.trim() !== "" && !Object.hasOwn(table, name.trim());
  const add = () => {
    if (isNew) onChange(withFact(table, name.trim(), blankItem(item)));
    setName("");
  };
  return (
    <>
      {Object.entries(table).map(([entry, held]) => (
        <Item
          key={entry}
          of={item}
          name={entry}
          value={held}
          label={`${label} ${entry}`}
          traits={traits}
          onChange={(to) => onChange(withFact(table, entry, to ?? ""))}
          onRemove={() => onChange(withFact(table, entry, undefined))}
        />
      ))}
      <div class="item">
        <input
          type="text"
          aria-label={t("{list}: a new name", { list: label })}
          placeholder={t("Name")}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && add()}
        />
        <Button label={t("Add to {list}", { list: label })} disabled={!isNew} onClick={add}>
          {t("Add")}
        </Button>
      </div>
    </>
  );
}

function Control(props: FieldProps & { id?: string }) {
  const { of, value, label } = props;
  if (of.type === "set") return <SetField {...props} />;
  if (of.type === "list") return <ListField {...props} />;
  if (of.type === "table") return <MapField {...props} />;
  if (of.type === "record") return <Form {...props} keys={of.keys ?? []} facts={asFacts(value)} prefix={label} />;
  return <ScalarInput {...props} invalid={props.faultAt !== undefined} />;
}

export function Row({
  id,
  name,
  help,
  children,
}: {
  id: string;
  name: string;
  help?: string;
  children: ComponentChildren;
}) {
  return (
    <div class="row">
      <label for={id}>
        {name}
        {help && <small>{help}</small>}
      </label>
      {children}
    </div>
  );
}

function Field(props: FieldProps) {
  const { of, value, onChange, label } = props;
  const id = useId();
  /** What an optional record held when it was switched off. */
  const setAside = useRef<Value>({});
  if (!["set", "list", "table", "record"].includes(of.type))
    return (
      <Row id={id} name={of.label ?? words(of.name)} help={of.help}>
        <Control {...props} id={id} />
      </Row>
    );
  const absent = of.optional && (value === undefined || value === "none");
  const toggle = () => {
    if (!absent) setAside.current = value ?? {};
    onChange(absent ? setAside.current : undefined);
  };
  return (
    <fieldset class={of.type === "record" ? "nested" : undefined} aria-label={label}>
      <div class="row">
        <label for={id}>
          {words(of.name)}
          <small>{of.help}</small>
        </label>
        {of.optional && <input id={id} type="checkbox" class="switch" checked={!absent} onChange={toggle} />}
      </div>
      {!absent && <Control {...props} />}
    </fieldset>
  );
}

interface FormProps extends Context {
  keys: Key[];
  facts: Facts;
  onChange(facts: Facts): void;
  /** The keys to show even if they are not stated. */
  always?: string[];
}

export function Form({ keys, facts, onChange, always = [], prefix, faultAt, traits }: FormProps) {
  // A field stays once it has been shown, so that clearing it does not snatch it away.
  const [opened, setOpened] = useState<string[]>([]);
  const open = (key: Key) => setOpened((names) => (names.includes(key.name) ? names : [...names, key.name]));
  const isShown = (key: Key) =>
    keys.length <= SHORT_TABLE ||
    key.required ||
    departsFromDefault(key, facts) ||
    [...always, ...opened].includes(key.name);
  const ordered = [...keys].sort((one, other) => Number(other.name === "name") - Number(one.name === "name"));
  const strangers = Object.keys(facts).filter((name) => !keys.some((key) => key.name === name));
  const change = (key: Key, value: Value | undefined) => {
    open(key);
    onChange(withFact(facts, key.name, value));
  };
  const offer = (key: Key) => ({ label: words(key.name), pick: () => (key.optional ? change(key, {}) : open(key)) });
  return (
    <>
      {ordered.filter(isShown).map((key) => (
        <Field
          key={key.name}
          of={key}
          label={prefix ? `${prefix} ${named(key.name)}` : (key.label ?? words(key.name))}
          value={facts[key.name]}
          faultAt={faultAt?.[0] === key.name ? faultAt.slice(1) : undefined}
          traits={traits}
          onChange={(value) => change(key, value)}
        />
      ))}
      {strangers.map((name) => (
        <div class="item" key={name}>
          <span>
            {name}: {JSON.stringify(facts[name])}
          </span>
          <IconButton
            icon="close"
            label={t("Remove {name}", { name })}
            onClick={() => onChange(withFact(facts, name, undefined))}
          />
        </div>
      ))}
      <Menu label={t("More facts")} choices={ordered.filter((key) => !isShown(key)).map(offer)} />
    </>
  );
}
