import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language/text";
import type { Key } from "../referee/catalogue";
import { asText, type Facts } from "../referee/facts";
import type { Refusal } from "../referee/referee";
import { Button, Problem, Sheet } from "./controls";
import { Form } from "./Form";

interface EditorProps {
  title: string;
  keys: Key[];
  facts: Facts;
  always?: string[];
  traits?: string[];
  /** Keeps the unit, or says why it will not do. */
  onSave(facts: Facts): Promise<Refusal | undefined>;
  onRemove?(): void;
  onClose(): void;
  children?: ComponentChildren;
}

/** Edits a copy of one unit. */
export function Editor({ title, facts, onSave, onRemove, onClose, children, ...form }: EditorProps) {
  const [draft, setDraft] = useState(facts);
  const [fault, setFault] = useState<Refusal>();
  const save = async () => {
    const refusal = asText(draft.name).trim() ? await onSave(draft) : { error: t("It needs a name."), at: ["name"] };
    if (refusal) setFault(refusal);
    else onClose();
  };
  const remove = () => {
    onRemove?.();
    onClose();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <Form {...form} always={["name", ...(form.always ?? [])]} facts={draft} onChange={setDraft} faultAt={fault?.at} />
      {children}
      <div class="actions">
        {fault && <Problem>{fault.error}</Problem>}
        {onRemove && <Button onClick={remove}>{t("Remove")}</Button>}
        <Button kind="primary" onClick={save}>
          {t("Save")}
        </Button>
      </div>
    </Sheet>
  );
}
