/** Adds an army file, spreadsheet or roster to a side. */
import { useState } from "preact/hooks";
import { type ImportedArmy, type ImportOptions, importArmy, lacksProfiles } from "../../api/armies";
import { Button, IconButton, Problem, Sheet } from "../../components/controls";
import { Revealed } from "../../components/Revealed";
import { t, tn } from "../../language/text";
import type { Facts } from "../../referee/facts";
import { PickFile } from "../../start/files";
import { factsAt } from "../draft";
import { changeDraft } from "../history";
import { type ImportReport, reportsOf, withArmy, withReports } from "./ledger";
import { ownMappings } from "./mappings";

const FEW_WARNINGS = 3;

/** An import that was refused, and how it might be tried again. */
interface Refusal {
  file: File;
  options: ImportOptions;
  message: string;
  /** It is text in some other encoding than UTF-8. */
  foreign: boolean;
  /** It names units, and gives no profiles. */
  unrated: boolean;
}

function encodings(): [string, string][] {
  return [
    ["windows-1252", t("Western European (Windows-1252)")],
    ["windows-1250", t("Central European (Windows-1250)")],
    ["iso-8859-2", t("Central European (ISO 8859-2)")],
    ["windows-1251", t("Cyrillic (Windows-1251)")],
    ["koi8-r", t("Cyrillic (KOI8-R)")],
    ["utf-16", t("Unicode (UTF-16)")],
  ];
}

async function isForeignText(file: File): Promise<boolean> {
  const text = await file.slice(0, 8 * 2 ** 20).text();
  return !text.startsWith("PK") && text.includes("\uFFFD");
}

function traitClashes(draft: Facts, { traits = {} }: ImportedArmy): string[] {
  const known = factsAt(draft, ["house_rules", "traits"]);
  return Object.keys(traits)
    .filter((name) => Object.hasOwn(known, name) && JSON.stringify(known[name]) !== JSON.stringify(traits[name]))
    .map((name) => t("The scenario already has a trait called {name}, and keeps its own.", { name }));
}

function addToDraft(side: number, file: File, army: ImportedArmy) {
  changeDraft((draft) => {
    const warnings = [...army.warnings, ...traitClashes(draft, army)];
    const report = { file: file.name, added: army.units.length, warnings };
    return withReports(withArmy(draft, side, army), side, [...reportsOf(draft, side), report]);
  });
}

export function useArmyImports(onArmy = addToDraft) {
  const [refusals, setRefusals] = useState<(Refusal | undefined)[]>([]);
  const tell = (side: number, refusal?: Refusal) => setRefusals((old) => Object.assign([...old], { [side]: refusal }));

  async function take(side: number, file: File, options: ImportOptions = {}) {
    // A second press of a button that tries again must not bring the army twice.
    tell(side);
    try {
      onArmy(side, file, await importArmy(file, { ...options, mappings: ownMappings() }));
    } catch (failure) {
      const foreign = !options.profiles && (await isForeignText(file).catch(() => false));
      const unrated = !!options.profiles || lacksProfiles(failure);
      tell(side, {
        file,
        options,
        message: (failure as Error).message,
        foreign: foreign && !unrated,
        unrated,
      });
    }
  }
  return { refusals, take, dismiss: (side: number) => tell(side), clear: () => setRefusals([]) };
}

export type ArmyImports = ReturnType<typeof useArmyImports>;

interface Props {
  imports: ArmyImports;
  side: number;
}

export function ImportRefusal({ imports, side }: Props) {
  const refusal = imports.refusals[side];
  if (!refusal) return null;
  const { file, options, message, foreign, unrated } = refusal;
  const again = (changes: ImportOptions) => imports.take(side, file, { ...options, ...changes });
  const said = () => {
    if (foreign && !options.encoding)
      return t("{file} is not UTF-8 text. Choose the encoding that it was saved in.", { file: file.name });
    return unrated && !options.profiles
      ? t(
          "This list has no profiles: it names its units, but gives none of their ratings. Choose where to take them from.",
        )
      : message;
  };
  return (
    <Revealed cause={refusal}>
      <div class="import-report aside">
        <div>
          <Problem>{said()}</Problem>
          {foreign && (
            <div class="chips">
              {encodings().map(([encoding, label]) => (
                <Button key={encoding} kind="chip" onClick={() => again({ encoding })}>
                  {label}
                </Button>
              ))}
            </div>
          )}
          {unrated && (
            <div class="toolbar">
              <Button onClick={() => again({ profiles: "stock" })}>{t("Use the bundled profiles")}</Button>
              <PickFile label={t("Take profiles from a file")} onFile={(profiles) => again({ profiles })} />
            </div>
          )}
        </div>
        <IconButton icon="close" label={t("Dismiss")} onClick={() => imports.dismiss(side)} />
      </div>
    </Revealed>
  );
}

/** They stay with the draft until they are dismissed. */
export function ImportReports({ draft, side }: { draft: Facts; side: number }) {
  const dismiss = (place: number) =>
    changeDraft((old) =>
      withReports(
        old,
        side,
        reportsOf(old, side).filter((_, index) => index !== place),
      ),
    );
  const shown = ({ file, added, warnings }: ImportReport, place: number) => (
    <div key={place} class="import-report aside" role="status">
      <div>
        <b>{tn("{count} unit came from {file}.", "{count} units came from {file}.", added, { file })}</b>
        {warnings.length > 0 && (
          <details open={warnings.length <= FEW_WARNINGS}>
            <summary>{tn("{count} warning", "{count} warnings", warnings.length)}</summary>
            <ul>
              {warnings.map((warning, index) => (
                <li key={index}>{warning}</li>
              ))}
            </ul>
          </details>
        )}
      </div>
      <IconButton icon="close" label={t("Dismiss")} onClick={() => dismiss(place)} />
    </div>
  );
  return <>{reportsOf(draft, side).map(shown)}</>;
}

export function PasteList({ imports, side }: Props) {
  const [text, setText] = useState("");
  const [isOpen, setOpen] = useState(false);
  const take = () => {
    imports.take(side, new File([text], "list.txt"));
    setOpen(false);
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("Paste a list")}</Button>
      {isOpen && (
        <Sheet title={t("Paste a list")} onClose={() => setOpen(false)}>
          <textarea
            rows={12}
            aria-label={t("The list")}
            placeholder={t("An army list from a forum or Old World Builder, or cells from a spreadsheet")}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <div class="actions">
            <Button kind="primary" disabled={text.trim() === ""} onClick={take}>
              {t("Import")}
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
