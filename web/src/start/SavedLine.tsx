/** A game or a campaign in a list of those to go back to. */
import type { ComponentChildren } from "preact";
import { isServed, send } from "../api/client";
import { IconButton } from "../components/controls";
import { downloadFrom } from "../components/download";
import { language, t } from "../language/text";
import { useStore } from "../store/store";
import "./start.css";

interface LineProps {
  name: string;
  state?: string;
  about?: string;
  /** When its file was last written. */
  changed?: string;
  links?: { label: string; href: string; onClick?(): void }[];
  children?: ComponentChildren;
}

export function SavedLine({ name, state, about, changed, links = [], children }: LineProps) {
  const when = changed && new Date(changed).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  return (
    <li class="saved-line" aria-label={name}>
      <div>
        <h3>{name}</h3>
        <p>{state}</p>
        <small>{[about, when].filter(Boolean).join(" · ")}</small>
      </div>
      <div class="toolbar">
        {links.map(({ label, ...link }) => (
          <a key={link.href} class="button" {...link}>
            {label}
          </a>
        ))}
        {children}
      </div>
    </li>
  );
}

interface FileProps {
  file: { id: string; name: string; file: string };
  kind: "game" | "campaign";
  onRemoved(): void;
}

/** For the host alone. */
export function FileButtons({ file: { id, name, file }, kind, onRemoved }: FileProps) {
  const { warn } = useStore();
  const tell = ({ message }: Error) => warn(message);
  const save = () => downloadFrom(`files/${id}`, name === file ? file : `${name}.${kind}`).catch(tell);
  const question = isServed()
    ? t("Remove {name} for all its players? Its file goes to the folder called removed.", { name })
    : t("Remove {name} for good? Only a backup or a saved file can bring it back.", { name });
  const remove = () => confirm(question) && send("DELETE", `files/${id}`).then(onRemoved, tell);
  const [saving, removing] =
    kind === "game"
      ? [t("Save this game as a file"), t("Remove this game")]
      : [t("Save this campaign as a file"), t("Remove this campaign")];
  return (
    <>
      <IconButton icon="download" label={saving} onClick={save} />
      <IconButton icon="bin" label={removing} onClick={remove} />
    </>
  );
}
