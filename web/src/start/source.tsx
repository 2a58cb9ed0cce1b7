/** Where a scenario comes from, for every screen that takes one. */
import { useId } from "preact/hooks";
import type { Home } from "../api/home";
import type { Position, Setting } from "../api/scene";
import { useAnswer } from "../api/useAnswer";
import { FileButton } from "../components/controls";
import { t } from "../language/text";
import { asText, type Facts } from "../referee/facts";
import { useStore } from "../store/store";
import { rememberedDraft } from "./remembered";
import "./start.css";

export type Source = ({ example: string } | { scenario: string }) & { house_rules?: string[] };

/** The answer of /api/scenarios/check. */
export interface Checked {
  scene: Setting & { position: Position };
  sides: { name: string; units: Facts[] }[];
  warnings: string[];
}

const MOST_BYTES = 8 * 2 ** 20;
const DRAFT = ":draft";
const FILE = ":file";

export function draftSource({ about: _, ...scenario }: Facts): Source {
  return { scenario: JSON.stringify(scenario, null, 1) };
}

/** What a link such as `#odds?example=NAME` or `#odds?draft` names. */
export function linkedSource(query: string): Source | undefined {
  const given = new URLSearchParams(query);
  const example = given.get("example");
  if (example) return { example };
  const draft = given.has("draft") && rememberedDraft();
  return draft ? draftSource(draft) : undefined;
}

function chosenOption(value: Source | undefined, draft: Facts | undefined): string {
  if (!value) return "";
  if ("example" in value) return value.example;
  return draft && JSON.stringify(draftSource(draft)) === JSON.stringify({ scenario: value.scenario }) ? DRAFT : FILE;
}

interface PickerProps {
  value: Source | undefined;
  /** Offers only the examples of these rules. */
  rules?: string;
  onChange(source: Source): void;
}

export function SourcePicker({ value, rules, onChange }: PickerProps) {
  const examples = useAnswer<Home>("home").reply?.examples.filter((each) => !rules || each.rules === rules) ?? [];
  const { warn } = useStore();
  const id = useId();
  const draft = rememberedDraft();
  const chosen = chosenOption(value, draft);
  const pick = (option: string) => onChange(draft && option === DRAFT ? draftSource(draft) : { example: option });
  return (
    <div class="source-picker">
      <label for={id}>{t("Scenario")}</label>
      <select id={id} value={chosen} onChange={(event) => pick(event.currentTarget.value)}>
        {chosen === "" && <option value="">{t("Choose one")}</option>}
        {chosen === FILE && <option value={FILE}>{t("Your file")}</option>}
        {draft && <option value={DRAFT}>{t("Your draft: {name}", { name: asText(draft.name) })}</option>}
        {examples.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
      <FileButton
        label={t("Open a file")}
        limit={MOST_BYTES}
        onText={(scenario) => onChange({ scenario })}
        onFault={warn}
      />
    </div>
  );
}
