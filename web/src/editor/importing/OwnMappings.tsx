/** The user's mapping file and remembered picks. */
import { useState } from "preact/hooks";
import { Button, IconButton, Problem } from "../../components/controls";
import { download } from "../../components/download";
import { words } from "../../components/format";
import { Icon } from "../../components/Icon";
import { t } from "../../language/text";
import { PickFile } from "../../start/files";
import { adoptMapping, forgetMapping, picksFile, rememberPick, useTaught } from "./mappings";

function Remembered({ name, about, onForget }: { name: string; about: string; onForget(): void }) {
  return (
    <li class="row">
      <span>
        {name} <small>{about}</small>
      </span>
      <IconButton icon="close" label={t("Forget {name}", { name })} onClick={onForget} />
    </li>
  );
}

export function OwnMappings() {
  const { file, picks } = useTaught();
  const [fault, setFault] = useState<Error>();
  const save = () => {
    const saved = picksFile(picks);
    download(saved.name, saved);
  };
  return (
    <details class="fold own-mappings">
      <summary>
        {t("Your rules for imports")}{" "}
        {(file || picks.length > 0) && <span class="tag">{picks.length + Number(!!file)}</span>}
      </summary>
      <small>
        {t(
          "A mapping file says what a roster's special rules become. It and your picks apply to every later import in this browser.",
        )}
      </small>
      <ul>
        {file && <Remembered name={file.name} about={t("Your mapping file")} onForget={forgetMapping} />}
        {picks.map(({ rule, trait }) => (
          <Remembered key={rule} name={rule} about={words(trait)} onForget={() => rememberPick({ rule, trait: "" })} />
        ))}
      </ul>
      {fault && <Problem>{fault.message}</Problem>}
      <div class="toolbar">
        <PickFile
          label={t("Use a mapping file")}
          onFile={(given) => adoptMapping(given).then(() => setFault(undefined), setFault)}
        />
        <Button disabled={picks.length === 0} onClick={save}>
          <Icon name="download" /> {t("Save my picks")}
        </Button>
      </div>
    </details>
  );
}
