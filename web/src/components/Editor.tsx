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
  above?: ComponentChildren;
  /** Kept in sight beside the buttons. */
  total?: string;
  /** Keeps the unit, or says why it will not do. */
  onSave(facts: Facts): Promise<Refusal | undefined>;
  onRemove?(): void;
  onClose(): void;
  children?: ComponentChildren;
}

/** Edits a copy of one unit. */
export function Editor({ facts, ...rest }: EditorProps) {
  const [draft, setDraft] = useState(facts);
  return <CopyEditor {...rest} facts={draft} onChange={setDraft} />;
}

/** The same, for a caller that holds the copy itself. */
export function CopyEditor(props: EditorProps & { onChange(facts: Facts): void }) {
  const { title, facts: draft, above, total, onSave, onRemove, onClose, children, ...form } = props;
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
      {above}
      <Form {...form} always={["name", ...(form.always ?? [])]} facts={draft} faultAt={fault?.at} />
      {children}
      <div class="actions">
        {fault && <Problem>{fault.error}</Problem>}
        {total !== undefined && <output>{total}</output>}
        {onRemove && <Button onClick={remove}>{t("Remove")}</Button>}
        <Button kind="primary" onClick={save}>
          {t("Save")}
        </Button>
      </div>
    </Sheet>
  );
}
