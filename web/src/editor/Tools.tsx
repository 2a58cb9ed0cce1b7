/** The strip above the map. */
import { words } from "../components/format";
import { Icon, type IconName } from "../components/Icon";
import { t } from "../language/text";
import { useBench } from "./bench";

export interface Tool {
  use: "select" | "brush" | "lasso" | "rectangle" | "objective";
  kind: string;
  /** The brush's radius, in inches. */
  radius: number;
}

export const FIRST_TOOL: Tool = { use: "select", kind: "forest", radius: 2 };

export function toolHint({ use }: Tool): string {
  return {
    select: t("Drag a unit, or tap an area and then drag it. Arrow keys move the selection; with Shift they turn it."),
    brush: t("Drag to paint. Two fingers move the map."),
    lasso: t("Draw round the area. Two fingers move the map."),
    rectangle: t("Drag from corner to corner."),
    objective: t("Tap where the objective stands."),
  }[use];
}

export function Tools({ tool, onChange }: { tool: Tool; onChange(tool: Tool): void }) {
  const kinds = useBench().ruleset.terrain.find(({ name }) => name === "kind")?.choices ?? [];
  const uses: [Tool["use"], IconName, string][] = [
    ["select", "pointer", t("Select")],
    ["brush", "brush", t("Brush")],
    ["lasso", "lasso", t("Lasso")],
    ["rectangle", "rectangle", t("Rectangle")],
    ["objective", "company", t("Objective")],
  ];
  const paints = tool.use !== "select" && tool.use !== "objective";
  return (
    <div class="editor-tools">
      <fieldset aria-label={t("Tools")}>
        {uses.map(([use, icon, label]) => (
          <button
            key={use}
            type="button"
            title={label}
            aria-label={label}
            aria-pressed={tool.use === use}
            onClick={() => onChange({ ...tool, use })}
          >
            <Icon name={icon} />
            <span>{label}</span>
          </button>
        ))}
      </fieldset>
      <select
        aria-label={t("Terrain to paint")}
        value={tool.kind}
        onChange={(event) => onChange({ ...tool, use: paints ? tool.use : "brush", kind: event.currentTarget.value })}
      >
        {[...kinds]
          .sort((one, other) => words(one).localeCompare(words(other)))
          .map((kind) => (
            <option key={kind} value={kind}>
              {words(kind)}
            </option>
          ))}
      </select>
      {tool.use === "brush" && (
        <input
          type="range"
          aria-label={t("Brush size")}
          title={t("Brush size")}
          min={0.5}
          max={6}
          step={0.5}
          value={tool.radius}
          onInput={(event) => onChange({ ...tool, radius: event.currentTarget.valueAsNumber })}
        />
      )}
    </div>
  );
}
