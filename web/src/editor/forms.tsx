/** Forms for the parts of a draft, from the server's lists of keys. */
import { useId } from "preact/hooks";
import type { DraftProblem } from "../api/drafts";
import { Problem } from "../components/controls";
import { Form, Row } from "../components/Form";
import { t } from "../language/text";
import type { Key } from "../referee/catalogue";
import { asText, type Facts, withFact } from "../referee/facts";
import { useTraitNames } from "../start/HouseRules";
import { useBench } from "./bench";
import { factsAt, folded, isWithin, listAt, NOTES, type Path, SIDES, sideName, unitNames, withValue } from "./draft";
import { changeDraft } from "./history";

export const namesOf = (items: Facts[]) => items.map(({ name }) => asText(name)).filter((name) => name !== "");

/** What the keys that name another part of the draft may be. */
function references(draft: Facts): Record<string, string[]> {
  const sides = SIDES.map((side) => sideName(draft, side));
  const units = [...new Set(SIDES.flatMap((side) => unitNames(draft, side)))];
  return {
    first_turn: sides,
    held_by: sides,
    side: sides,
    kill: units,
    unit: units,
    hold: namesOf(listAt(draft, ["objectives"])),
  };
}

/** A victory condition or a clash is one of these, so a new one offers them at once. */
const LEADING = ["kill", "hold", "leave", "attacker", "defender"];

/** The server leaves some keys' values to their readers; to a form they are names, or records. */
function tailored(given: Key, choices: Record<string, string[]>): Key {
  const key = { ...given, required: given.required || LEADING.includes(given.name) };
  const isFirst = (inner: Key) => key.keys?.find(({ name }) => name === inner.name) === inner;
  const keys = key.keys?.filter(isFirst).map((inner) => tailored(inner, choices));
  const item = key.item && tailored(key.item, choices);
  const isOpen = (key.type as string) === "other";
  if (isOpen && keys) return { ...key, type: "record", optional: true, keys };
  if (isOpen || key.type === "text") return { ...key, type: "text", choices: choices[key.name] };
  return { ...key, keys, item };
}

export function Problems({ problems }: { problems: DraftProblem[] }) {
  return (
    <>
      {problems.map(({ text, fatal }) =>
        fatal ? (
          <Problem key={text}>{text}</Problem>
        ) : (
          <p class="aside" key={text}>
            {text}
          </p>
        ),
      )}
    </>
  );
}

export function useProblems(path: Path): DraftProblem[] {
  return useBench().verdict.problems.filter(({ at }) => isWithin(at, path));
}

interface PartFormProps {
  path: Path;
  keys: Key[];
  /** The names that another form looks after. With `only`, that is all but these. */
  except?: string[];
  only?: string[];
  always?: string[];
  choices?: Record<string, string[]>;
  /** Makes any other change to the part that follows from this one, or takes the part out. */
  follow?(part: Facts, before: Facts): Facts | undefined;
}

export function PartForm({ path, keys, except = [], only, always, choices, follow }: PartFormProps) {
  const { draft, ruleset } = useBench();
  const traits = useTraitNames(ruleset, factsAt(draft, ["house_rules"]));
  const fault = useProblems(path).find(({ fatal }) => fatal);
  const isMine = (name: string) => (only ? only.includes(name) : name !== NOTES && !except.includes(name));
  const facts = Object.fromEntries(Object.entries(factsAt(draft, path)).filter(([name]) => isMine(name)));
  const named = { ...references(draft), ...choices };

  function onChange(changed: Facts) {
    const typed = Object.keys({ ...facts, ...changed }).filter((name) => changed[name] !== facts[name]);
    const isTyping = document.activeElement?.matches("input[type=text]");
    const written = (before: Facts) => {
      const part = typed.reduce((rest, name) => withFact(rest, name, changed[name]), before);
      return follow ? follow(part, before) : part;
    };
    changeDraft((old) => withValue(old, path, written(factsAt(old, path))), isTyping ? `${path} ${typed}` : undefined);
  }

  return (
    <Form
      keys={keys.filter(({ name }) => isMine(name)).map((key) => tailored(key, named))}
      faultAt={fault?.at.slice(path.length).map(String)}
      always={always ?? only}
      {...{ facts, traits, onChange }}
    />
  );
}

/** The `briefing` of the scenario or of a side. */
export function BriefingField({ path, label, help }: { path: Path; label: string; help: string }) {
  const { draft } = useBench();
  const at = [...path, "briefing"];
  const write = (text: string) => changeDraft((old) => withValue(old, at, text || undefined), `${at}`);
  return (
    <label class="editor-briefing">
      {label}
      <textarea
        rows={4}
        placeholder={help}
        value={asText(factsAt(draft, path).briefing)}
        onInput={(event) => write(event.currentTarget.value)}
      />
    </label>
  );
}

interface NameProps {
  name: string;
  taken: string[];
  onRename(name: string): void;
}

/** It renames only when the typing is over: a name on the way there might be another's, and the two would merge. */
export function NameRow({ name, taken, onRename }: NameProps) {
  const { warn } = useBench();
  const id = useId();
  function commit(input: HTMLInputElement) {
    const typed = input.value.trim();
    const isTaken = taken.map(folded).includes(folded(typed));
    if (isTaken) warn(t("The name {name} is taken.", { name: typed }));
    if (typed && !isTaken) onRename(typed);
    else input.value = name;
  }
  return (
    <Row id={id} name={t("Name")}>
      <input key={name} id={id} type="text" defaultValue={name} onChange={(event) => commit(event.currentTarget)} />
    </Row>
  );
}
