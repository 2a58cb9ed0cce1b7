/** The draft's name, and all that is done with it as a whole. */
import { useEffect, useState } from "preact/hooks";
import { post } from "../api/client";
import type { DraftCheck, Ruleset } from "../api/drafts";
import { downloadYaml } from "../components/download";
import { Icon, type IconName } from "../components/Icon";
import { t } from "../language/text";
import { PaperDialog } from "../paper/PaperDialog";
import { asText, type Facts } from "../referee/facts";
import { NewGame, takeSeat } from "../start/NewGame";
import { draftSource } from "../start/source";
import { useStore } from "../store/store";
import { useBench } from "./bench";
import { scenarioOf, withValue } from "./draft";
import { changeDraft, redo, undo } from "./history";
import { StartOver } from "./StartOver";

async function save(draft: Facts) {
  const { text } = await post<DraftCheck>("drafts/check", scenarioOf(draft));
  downloadYaml(asText(draft.name), text, "scenario");
}

function useUndoKeys() {
  useEffect(() => {
    const follow = (event: KeyboardEvent) => {
      // A Cyrillic keyboard has the same shortcuts, by their places.
      const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
      if (!(event.ctrlKey || event.metaKey) || event.altKey || !["Y", "Z"].includes(letter)) return;
      if (document.querySelector("dialog[open]")) return;
      event.preventDefault();
      (letter === "Y" || event.shiftKey ? redo : undo)();
    };
    addEventListener("keydown", follow);
    return () => removeEventListener("keydown", follow);
  }, []);
}

interface ActionProps {
  icon: IconName;
  label: string;
  kind?: string;
  disabled?: boolean;
  onClick(): void;
}

function Action({ icon, label, kind, ...rest }: ActionProps) {
  return (
    <button type="button" class={kind} title={label} aria-label={label} {...rest}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

interface Props {
  rulesets: Ruleset[];
  canUndo: boolean;
  canRedo: boolean;
  onOpen(draft: Facts, place?: string): void;
}

export function TopBar({ rulesets, canUndo, canRedo, onOpen }: Props) {
  const { draft, verdict } = useBench();
  const { warn } = useStore();
  const [dialog, setDialog] = useState<"open" | "print" | "play">();
  const close = () => setDialog(undefined);
  const unplayable = verdict.problems.some(({ fatal }) => fatal);
  const open = (opened: Facts, place?: string) => {
    onOpen(opened, place);
    close();
  };
  useUndoKeys();
  return (
    <header class="editor-top">
      <h1>
        <input
          type="text"
          class="title"
          aria-label={t("Name of the scenario")}
          placeholder={t("Name of the scenario")}
          value={asText(draft.name)}
          onInput={({ currentTarget: { value } }) =>
            changeDraft((old) => withValue(old, ["name"], value || undefined), "name")
          }
        />
      </h1>
      <Action icon="undo" label={t("Undo")} kind="quiet bare" disabled={!canUndo} onClick={undo} />
      <Action icon="redo" label={t("Redo")} kind="quiet bare" disabled={!canRedo} onClick={redo} />
      <div>
        <Action icon="folder" label={t("New or open")} onClick={() => setDialog("open")} />
        <Action
          icon="download"
          label={t("Download")}
          onClick={() => save(draft).catch(({ message }) => warn(message))}
        />
        <Action icon="print" label={t("Print")} disabled={unplayable} onClick={() => setDialog("print")} />
        <Action
          icon="chart"
          label={t("Odds")}
          disabled={unplayable || draft.field === "none"}
          onClick={() => location.assign("#odds?draft")}
        />
        <Action icon="clash" label={t("Play")} kind="primary" disabled={unplayable} onClick={() => setDialog("play")} />
      </div>
      {dialog === "open" && <StartOver rulesets={rulesets} onOpen={open} onClose={close} />}
      {dialog === "print" && <PaperDialog source={draftSource(draft)} onClose={close} />}
      {dialog === "play" && <NewGame source={draftSource(draft)} onStarted={takeSeat} onClose={close} />}
    </header>
  );
}
