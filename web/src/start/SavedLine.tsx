/** A game or a campaign in a list of those to go back to. */
import type { ComponentChildren } from "preact";
import { send } from "../api/client";
import { IconButton } from "../components/controls";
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

interface RemoveProps {
  file: { id: string; name: string };
  label: string;
  onRemoved(): void;
}

/** For the host alone. */
export function RemoveButton({ file: { id, name }, label, onRemoved }: RemoveProps) {
  const { warn } = useStore();
  const remove = () =>
    confirm(t("Remove {name} for all its players? Its file goes to the folder called removed.", { name })) &&
    send("DELETE", `files/${id}`).then(onRemoved, ({ message }) => warn(message));
  return <IconButton icon="bin" label={label} onClick={remove} />;
}
