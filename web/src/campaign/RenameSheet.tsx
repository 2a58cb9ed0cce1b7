import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Sheet } from "../components/controls";
import { Row } from "../components/Form";
import { t } from "../language/text";
import type { CampaignProps } from "./standing";

interface Props extends CampaignProps {
  onClose(): void;
  children?: ComponentChildren;
}

export function RenameSheet({ standing, change, onClose, children }: Props) {
  const id = useId();
  const [name, setName] = useState(standing.show.name);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (await change("rename", { name })) onClose();
  };
  return (
    <Sheet title={t("Rename")} onClose={onClose}>
      <form onSubmit={submit}>
        <Row id={id} name={t("Name")}>
          <input
            type="text"
            id={id}
            autofocus
            required
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Row>
        {children}
        <div class="actions">
          <button type="submit" class="primary">
            {t("Rename")}
          </button>
        </div>
      </form>
    </Sheet>
  );
}
