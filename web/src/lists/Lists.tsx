/** The way into the army builder: every list with its character, and the loading of the user's own. */
import { useState } from "preact/hooks";
import { type BundledList, listText, reviewPicks } from "../api/lists";
import { FileButton, Heading, IconButton, Problem, takeFile } from "../components/controls";
import { downloadYaml } from "../components/download";
import { words } from "../components/format";
import { Revealed } from "../components/Revealed";
import { Warnings } from "../components/Warnings";
import { t } from "../language/text";
import { fileDrop } from "../start/files";
import { SavedLine } from "../start/SavedLine";
import { MAX_FILE_BYTES, type OwnList, unusedId, withItem, withoutItem } from "../store/saved";
import { useStore } from "../store/store";
import { builderLink, bundledListKey, ownListKey, useBundledLists } from "./known";
import "./lists.css";

const building = (key: string) => [{ label: t("Build an army"), href: builderLink(key) }];

/** A route knows no file's name, and begins with "list:" or "list:LINE:COLUMN:". */
function refuseByLine({ message }: Error): never {
  throw new Error(
    message.replace(/^list:(?:(\d+):\d+:)? /gm, (_, line) => (line ? `${t("Line {line}:", { line })} ` : "")),
  );
}

function Own({ list }: { list: OwnList }) {
  const { saved, save } = useStore();
  const { name } = list;
  return (
    <SavedLine name={name} state={list.about} about={words(list.rules)} links={building(ownListKey(list))}>
      <IconButton
        icon="download"
        label={t("Download {name}", { name })}
        onClick={() => downloadYaml(name, list.text)}
      />
      <IconButton
        icon="bin"
        label={t("Remove {name}", { name })}
        onClick={() => save({ lists: withoutItem(saved.lists, list.id) }, t("{name} is removed.", { name }))}
      />
    </SavedLine>
  );
}

function Bundled({ list }: { list: BundledList }) {
  const { warn } = useStore();
  const { id, name } = list;
  const take = () =>
    listText(id).then(
      (text) => downloadYaml(id, text),
      ({ message }) => warn(message),
    );
  return (
    <SavedLine name={name} state={list.about} links={building(bundledListKey(list))}>
      <IconButton icon="download" label={t("Download {name}", { name })} onClick={take} />
    </SavedLine>
  );
}

export function Lists() {
  const { bundled = [], failure } = useBundledLists();
  const { saved, save } = useStore();
  const [report, setReport] = useState<{ fault?: string; warnings?: string[] }>({});

  /** A list that is loaded again, after a change to its file, takes the place of the old. */
  async function load(text: string) {
    const { name, rules, about, warnings } = await reviewPicks({ text }).catch(refuseByLine);
    const old = saved.lists.find((list) => list.name === name && list.rules === rules);
    const list = { id: old?.id ?? unusedId(saved.lists), name, rules, about, text };
    setReport({ warnings });
    save(
      { lists: withItem(saved.lists, list) },
      old ? t("{name} takes the place of your list of that name.", { name }) : t("{name} is added.", { name }),
    );
  }
  const taker = { limit: MAX_FILE_BYTES, onText: load, onFault: (fault: string) => setReport({ fault }) };

  return (
    <div class="army-lists" {...fileDrop((file) => takeFile(file, taker))}>
      <Heading title={t("Army lists")} about={t("Choose a list, and build an army from it.")} back="#referee/armies" />
      <section aria-label={t("Your own lists")}>
        <div class="toolbar">
          <FileButton label={t("Load a list of your own")} {...taker} />
          <small>{t("To write one, download any list below and change it in a text editor.")}</small>
        </div>
        {report.fault && (
          <Revealed cause={report}>
            <Problem>{report.fault}</Problem>
          </Revealed>
        )}
        <Warnings warnings={report.warnings ?? []} />
        {saved.lists.length > 0 && <h2 class="group">{t("Your own lists")}</h2>}
        <ul class="saved-lines">
          {saved.lists.map((list) => (
            <Own key={list.id} list={list} />
          ))}
        </ul>
      </section>
      {failure && <Problem>{failure.message}</Problem>}
      {[...new Set(bundled.map(({ rules }) => rules))].map((rules) => (
        <section key={rules} aria-label={words(rules)}>
          <h2 class="group">{words(rules)}</h2>
          <ul class="saved-lines">
            {bundled.map((list) => list.rules === rules && <Bundled key={list.id} list={list} />)}
          </ul>
        </section>
      ))}
    </div>
  );
}
