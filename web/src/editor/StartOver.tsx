/** Replaces the draft with a blank one, an example or a file. */
import { useState } from "preact/hooks";
import { type Ruleset, readExample } from "../api/drafts";
import type { Home } from "../api/home";
import { useAnswer } from "../api/useAnswer";
import { Button, Problem, Sheet } from "../components/controls";
import { words } from "../components/format";
import { t } from "../language/text";
import type { Facts } from "../referee/facts";
import { PickFile } from "../start/files";
import { blankDraft } from "./draft";
import { useDraftReader } from "./opening";

interface Props {
  rulesets: Ruleset[];
  onOpen(draft: Facts): void;
  onClose(): void;
}

export function StartOver({ rulesets, onOpen, onClose }: Props) {
  const examples = useAnswer<Home>("home").reply?.examples ?? [];
  const read = useDraftReader();
  const [fault, setFault] = useState<Error>();
  return (
    <Sheet title={t("New or open")} onClose={onClose}>
      <small>{t("This replaces your draft. Undo brings it back until you close or reload the page.")}</small>
      <h3>{t("A blank scenario")}</h3>
      <div class="chips">
        {rulesets.map(({ name }) => (
          <Button key={name} kind="chip" onClick={() => onOpen(blankDraft(name))}>
            {words(name)}
          </Button>
        ))}
      </div>
      <h3>{t("An example")}</h3>
      <div class="chips">
        {examples.map(({ name, title }) => (
          <Button key={name} kind="chip" onClick={() => readExample(name).then(onOpen, setFault)}>
            {title}
          </Button>
        ))}
      </div>
      <div class="actions">
        {fault && <Problem>{fault.message}</Problem>}
        <PickFile label={t("Open a file")} onFile={(file) => read(file).then(onOpen, setFault)} />
      </div>
    </Sheet>
  );
}
