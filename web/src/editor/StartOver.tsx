/** Opens another draft: an earlier one, a blank one, an example or a file. */
import { useState } from "preact/hooks";
import { type Ruleset, readExample } from "../api/drafts";
import { HOME_ALONE, type Home } from "../api/home";
import { useAnswer } from "../api/useAnswer";
import { Button, IconButton, Problem, Sheet } from "../components/controls";
import { words } from "../components/format";
import { t } from "../language/text";
import type { Facts } from "../referee/facts";
import { PickFile } from "../start/files";
import { blankDraft, draftName, SIDES, sideName, unitsOf } from "./draft";
import { useHistory } from "./history";
import { useDraftReader } from "./opening";
import { allShelved, type Shelved, shelvedAt, unshelve } from "./shelf";

interface Props {
  rulesets: Ruleset[];
  onOpen(draft: Facts, place?: string): void;
  onClose(): void;
}

function OtherDrafts({ onOpen }: Pick<Props, "onOpen">) {
  const { present } = useHistory();
  const [shelved, setShelved] = useState(allShelved);
  const others = shelved.filter(({ place }) => place !== present.place);
  const remove = ({ place, draft }: Shelved) => {
    if (!confirm(t("Delete the draft {name} for good?", { name: draftName(draft) }))) return;
    unshelve(place);
    setShelved(allShelved());
  };
  if (others.length === 0) return null;
  return (
    <>
      <h3>{t("Your other drafts")}</h3>
      <ul class="editor-drafts">
        {others.map(({ place, draft }) => (
          <li key={place}>
            <button type="button" class="editor-line" onClick={() => onOpen(shelvedAt(place)?.draft ?? draft, place)}>
              <span>
                <b>{draftName(draft)}</b>
                <small>
                  {SIDES.map((side) => `${sideName(draft, side)} (${unitsOf(draft, side).length})`).join(" · ")}
                </small>
              </span>
            </button>
            <IconButton
              icon="bin"
              label={t("Remove {name}", { name: draftName(draft) })}
              onClick={() => remove({ place, draft })}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

export function StartOver({ rulesets, onOpen, onClose }: Props) {
  const examples = useAnswer<Home>(HOME_ALONE).reply?.examples ?? [];
  const read = useDraftReader();
  const [fault, setFault] = useState<Error>();
  return (
    <Sheet title={t("New or open")} onClose={onClose}>
      <small>{t("Your present draft is kept, and will be listed here.")}</small>
      <OtherDrafts onOpen={onOpen} />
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
