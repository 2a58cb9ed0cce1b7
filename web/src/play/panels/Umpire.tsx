/** The umpire's overrules. A solo player gives them from his own seat, and so is not shown what is hidden. */
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { Row } from "../../components/Form";
import { useServices } from "../../components/services";
import { asSpoken, t } from "../../language/text";
import { Move } from "../Move";
import { commandsFor, type Field } from "./commands";
import type { PanelProps } from "./Panels";

function Input({ field, value, onChange }: { field: Field; value: string; onChange(value: string): void }) {
  const id = useId();
  return (
    <div class={field.long ? "long" : undefined}>
      <Row id={id} name={field.label} help={field.help}>
        {field.choices ? (
          <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
            {field.choices.map(([choice, label]) => (
              <option key={choice} value={choice}>
                {label}
              </option>
            ))}
          </select>
        ) : (
          <input
            id={id}
            type="text"
            autocomplete="off"
            autocapitalize="off"
            list={`${id}-list`}
            value={value}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        )}
        <datalist id={`${id}-list`}>
          {field.suggestions?.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      </Row>
    </div>
  );
}

export function Umpire({ seat }: PanelProps) {
  const { scene, selected } = seat;
  const { pieces } = scene.position;
  const { tables } = useServices().catalogue;
  const [chosen, choose] = useState(0);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [applied, setApplied] = useState(false);
  useLayoutEffect(() => setTyped((old) => (selected ? { ...old, unit: selected } : old)), [selected]);

  const unit = typed.unit ?? pieces[0]?.id;
  const commands = commandsFor(
    scene,
    pieces.find(({ id }) => id === unit),
    tables.find(({ rules }) => rules === scene.rules)?.plain_unit,
  );
  const command = commands[chosen];
  if (!command) return null;
  const valueIn = ({ name, choices, initial }: Field) =>
    choices
      ? ((choices.find(([choice]) => choice === typed[name]) ?? choices[0])?.[0] ?? "")
      : (typed[name] ?? asSpoken(String(initial ?? "")));
  const complete = command.fields.every((field) => field.optional || valueIn(field).trim());
  const apply = async () => {
    const values = Object.fromEntries(command.fields.map((field) => [field.name, valueIn(field).trim()]));
    if (complete) setApplied((await seat.act("umpire", { commands: command.write(values) })) !== undefined);
  };
  const edit = (to: Record<string, string>) => {
    setTyped(to);
    setApplied(false);
  };
  const pick = (index: number) => {
    choose(index);
    edit(unit ? { unit } : {});
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Enter bubbles up from the fields */}
      <div
        class="leaf overrule"
        onKeyDown={({ key, target }) => key === "Enter" && target instanceof HTMLInputElement && apply()}
      >
        <div class="chips">
          {commands.map(({ label }, index) => (
            <button key={label} type="button" class="chip" aria-pressed={index === chosen} onClick={() => pick(index)}>
              {label}
            </button>
          ))}
        </div>
        <p class="lead">{command.about}</p>
        {command.fields.map((field) => (
          <Input
            key={field.name}
            field={field}
            value={valueIn(field)}
            onChange={(to) => edit({ ...typed, [field.name]: to })}
          />
        ))}
      </div>
      <div class="actions foot">
        <small role="status">{applied ? t("Done. It is in the log.") : t("Every overrule is logged.")}</small>
        <Move seat={seat} kind="primary" disabled={!complete} onPress={apply}>
          {t("Overrule")}
        </Move>
      </div>
    </>
  );
}
