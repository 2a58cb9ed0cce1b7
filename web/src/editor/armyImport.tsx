/** Adds an army file, spreadsheet or roster to a side. */
import { useState } from "preact/hooks";
import { post } from "../api/client";
import { IconButton, Problem } from "../components/controls";
import { t, tn } from "../language/text";
import type { Facts } from "../referee/facts";
import { factsAt, unitsOf, withMap, withValue } from "./draft";
import { changeDraft } from "./history";

interface Army {
  units: Facts[];
  traits?: Facts;
  warnings: string[];
}

interface Outcome {
  file: File;
  encoding: string;
  added?: number;
  warnings?: string[];
  fault?: string;
  /** It is text in some other encoding than UTF-8. */
  foreign: boolean;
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

/** Where the side named an `army` file, this is it, and its units come first as they would have. */
function withArmy(draft: Facts, side: number, army: Army): Facts {
  const own = unitsOf(draft, side);
  const units = factsAt(draft, ["sides", side]).army ? [...army.units, ...own] : [...own, ...army.units];
  const listed = withValue(withValue(draft, ["sides", side, "army"], undefined), ["sides", side, "units"], units);
  const known = factsAt(draft, ["house_rules", "traits"]);
  return army.traits ? withMap(listed, ["house_rules", "traits"], { ...known, ...army.traits, ...known }) : listed;
}

function traitClashes(draft: Facts, { traits = {} }: Army): string[] {
  const known = factsAt(draft, ["house_rules", "traits"]);
  return Object.keys(traits)
    .filter((name) => Object.hasOwn(known, name) && JSON.stringify(known[name]) !== JSON.stringify(traits[name]))
    .map((name) => t("The scenario already has a trait called {name}, and keeps its own.", { name }));
}

export function useArmyImports() {
  const [outcomes, setOutcomes] = useState<(Outcome | undefined)[]>([]);
  const report = (side: number, outcome?: Outcome) =>
    setOutcomes((old) => Object.assign([...old], { [side]: outcome }));

  async function take(side: number, file: File, encoding = "") {
    const query = new URLSearchParams({ name: file.name, ...(encoding && { encoding }) });
    try {
      const army = await post<Army>(`import?${query}`, file);
      changeDraft((draft) => {
        const warnings = [...army.warnings, ...traitClashes(draft, army)];
        report(side, { file, encoding, added: army.units.length, warnings, foreign: false });
        return withArmy(draft, side, army);
      });
    } catch (failure) {
      report(side, {
        file,
        encoding,
        fault: (failure as Error).message,
        foreign: await isForeignText(file).catch(() => false),
      });
    }
  }
  return { outcomes, take, dismiss: (side: number) => report(side), clear: () => setOutcomes([]) };
}

export type ArmyImports = ReturnType<typeof useArmyImports>;

export function ImportReport({ imports, side }: { imports: ArmyImports; side: number }) {
  const outcome = imports.outcomes[side];
  if (!outcome) return null;
  const { file, encoding, added = 0, warnings = [], fault, foreign } = outcome;
  const unreadable = t("{file} is not UTF-8 text. Choose the encoding that it was saved in.", { file: file.name });
  return (
    <div class="editor-report aside" role="status">
      <div>
        {fault ? (
          <Problem>{foreign && !encoding ? unreadable : fault}</Problem>
        ) : (
          <b>{tn("{count} unit came from {file}.", "{count} units came from {file}.", added, { file: file.name })}</b>
        )}
        {foreign && (
          <div class="chips">
            {encodings().map(([name, label]) => (
              <button key={name} type="button" class="chip" onClick={() => imports.take(side, file, name)}>
                {label}
              </button>
            ))}
          </div>
        )}
        <ul>
          {warnings.map((warning, index) => (
            <li key={index}>{warning}</li>
          ))}
        </ul>
      </div>
      <IconButton icon="close" label={t("Dismiss")} onClick={() => imports.dismiss(side)} />
    </div>
  );
}
