/** Where a scenario comes from, for every screen that takes one. */
import { useId, useMemo } from "preact/hooks";
import { readDraft } from "../api/drafts";
import { HOME_ALONE, type Home } from "../api/home";
import type { Position, Setting } from "../api/scene";
import { useAnswer } from "../api/useAnswer";
import { FileButton, fileText } from "../components/controls";
import { draftName, scenarioOf } from "../editor/draft";
import { openDraft, useHistory } from "../editor/history";
import { allShelved, shelvedAt } from "../editor/shelf";
import { t } from "../language/text";
import { keptBattle, keptBattles } from "../quick/battles";
import type { Facts } from "../referee/facts";
import { useStore } from "../store/store";
import "./start.css";

export type Source = ({ example: string } | { scenario: string }) & { house_rules?: string[] };

/** What the user has picked. "draft" is the one in the editor, as it stands whenever it is used. */
export type Chosen = Source | "draft";

/** The answer of /api/scenarios/check. */
export interface Checked {
  scene: Setting & { position: Position };
  sides: { name: string; units: Facts[] }[];
  warnings: string[];
}

const MOST_BYTES = 8 * 2 ** 20;
const FILE = ":file";

export function draftSource({ about: _, ...scenario }: Facts): Source {
  return { scenario: JSON.stringify(scenarioOf(scenario), null, 1) };
}

export function useSource<Picked extends Chosen | undefined>(picked: Picked): Exclude<Picked, "draft"> | Source {
  const { draft } = useHistory().present;
  return useMemo(
    () => (picked === "draft" ? draftSource(draft) : (picked as Exclude<Picked, "draft">)),
    [picked, draft],
  );
}

export function linkedExample(query: string): Source | undefined {
  const example = new URLSearchParams(query).get("example");
  return example ? { example } : undefined;
}

/** What a link such as `#odds?example=NAME`, `#odds?battle=ID` or `#odds?draft` names. */
export function linkedSource(query: string): Chosen | undefined {
  const names = new URLSearchParams(query);
  const battle = keptBattle(names.get("battle") ?? "")?.made;
  return battle ? { scenario: battle.text } : (linkedExample(query) ?? (names.has("draft") ? "draft" : undefined));
}

/** A zipped roster or a workbook is no scenario, and the server can say what it is. */
async function refuseArchive(file: File) {
  if ((await fileText(file)).startsWith("PK\x03\x04")) await readDraft(file, file.name);
  return undefined;
}

interface PickerProps {
  value: Chosen | undefined;
  /** Offers only the examples of these rules. */
  rules?: string;
  onChange(picked: Chosen): void;
}

export function SourcePicker({ value, rules, onChange }: PickerProps) {
  const examples = useAnswer<Home>(HOME_ALONE).reply?.examples.filter((each) => !rules || each.rules === rules) ?? [];
  const { warn } = useStore();
  const id = useId();
  const { present } = useHistory();
  const others = useMemo(allShelved, [present]).filter(({ place }) => place !== present.place);
  const isBegun = value === "draft" || shelvedAt(present.place);
  const drafts = isBegun ? [present, ...others] : others;
  const chosen = value === "draft" ? present.place : !value ? "" : "example" in value ? value.example : FILE;
  const text = value && value !== "draft" && "scenario" in value && value.scenario;
  const battle = useMemo(() => text && keptBattles().find(({ made }) => made?.text === text)?.made?.name, [text]);
  const pick = (option: string) => {
    const other = others.find(({ place }) => place === option);
    if (other) openDraft(other.draft, other.place);
    onChange(other || option === present.place ? "draft" : { example: option });
  };
  return (
    <div class="source-picker">
      <label for={id}>{t("Scenario")}</label>
      <select id={id} value={chosen} onChange={(event) => pick(event.currentTarget.value)}>
        {chosen === "" && <option value="">{t("Choose one")}</option>}
        {chosen === FILE && <option value={FILE}>{battle || t("Your file")}</option>}
        {drafts.map(({ place, draft }) => (
          <option key={place} value={place}>
            {t("Your draft: {name}", { name: draftName(draft) })}
          </option>
        ))}
        {examples.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
      <FileButton
        label={t("Open a file")}
        limit={MOST_BYTES}
        convert={refuseArchive}
        onText={(scenario) => onChange({ scenario })}
        onFault={warn}
      />
    </div>
  );
}
