/** Areas and objectives as lists and forms, which is also the keyboard's way to them. */
import type { Ground, Point } from "../api/scene";
import { Button } from "../components/controls";
import { words } from "../components/format";
import { Icon } from "../components/Icon";
import { useServices } from "../components/services";
import { asSpoken, t } from "../language/text";
import { inch } from "../map/camera";
import { minus, plus } from "../map/geometry";
import type { Key } from "../referee/catalogue";
import { asFacts, asText, type Facts } from "../referee/facts";
import { settingsOf } from "../start/HouseRules";
import { newObjective } from "./Board";
import { addItem, useBench } from "./bench";
import { asPoint, factsAt, listAt, type Path } from "./draft";
import { PartForm } from "./forms";
import { ItemLine, OpenItem } from "./Item";
import { onField, slidArea } from "./moves";
import { rectangle } from "./outlines";
import { FIRST_TOOL } from "./Tools";

const areaName = (area: Facts) => asText(area.name) || words(asText(area.kind));

export function GroundPanel({ ground }: { ground: Ground }) {
  const bench = useBench();
  const { draft } = bench;
  const middle = onField(ground, [ground.width / 2, ground.depth / 2]);
  const half: Point = [4 * inch(ground), 3 * inch(ground)];
  const areas = listAt(draft, ["terrain"]);
  const addArea = () =>
    addItem(bench, ["terrain"], { kind: FIRST_TOOL.kind, area: rectangle(minus(middle, half), plus(middle, half)) });
  return (
    <>
      <h2>{t("Terrain")}</h2>
      {areas.length === 0 && <p class="editor-empty">{t("Choose a kind of terrain above the map, and paint.")}</p>}
      <ul>
        {areas.map((area, index) => (
          <ItemLine
            key={index}
            path={["terrain", index]}
            name={areaName(area)}
            about={area.name ? words(asText(area.kind)) : ""}
          />
        ))}
      </ul>
      <div class="toolbar">
        <Button onClick={addArea}>
          <Icon name="plus" /> {t("Add an area")}
        </Button>
      </div>
      <h2>{t("Objectives")}</h2>
      <ul>
        {listAt(draft, ["objectives"]).map(({ name, at, points }, index) => (
          <ItemLine
            key={index}
            path={["objectives", index]}
            name={asText(name) || t("Objective")}
            about={asPoint(at)?.join(", ") ?? ""}
            figure={asSpoken(asText(points))}
          />
        ))}
      </ul>
      <div class="toolbar">
        <Button onClick={() => addItem(bench, ["objectives"], newObjective(draft, middle))}>
          <Icon name="plus" /> {t("Add an objective")}
        </Button>
      </div>
    </>
  );
}

/** An area's keys, with what its kind does as their defaults. */
function useAreaKeys(kind: string): Key[] {
  const { draft, ruleset } = useBench();
  const kinds = settingsOf(useServices().catalogue, ruleset).find(({ name }) => name === "terrain");
  const byBook = kinds?.keys?.find(({ name }) => name === kind)?.keys ?? [];
  const byHouse = asFacts(factsAt(draft, ["house_rules", "terrain"])[kind]);
  return ruleset.terrain.map((key) => ({
    ...key,
    default: byHouse[key.name] ?? byBook.find(({ name }) => name === key.name)?.default,
  }));
}

export function AreaPanel({ path, ground }: { path: Path; ground: Ground }) {
  const area = factsAt(useBench().draft, path);
  const keys = useAreaKeys(asText(area.kind));
  const aside = 2 * inch(ground);
  return (
    <OpenItem path={path} name={areaName(area)} copied={(item) => slidArea(item, [aside, -aside])}>
      <PartForm path={path} keys={keys} only={["name", "kind"]} />
      <details class="fold">
        <summary>{t("What it does")}</summary>
        <PartForm path={path} keys={keys} except={["name", "kind", "area"]} always={keys.map(({ name }) => name)} />
      </details>
      <details class="fold">
        <summary>{t("Corners")}</summary>
        <PartForm path={path} keys={keys} only={["area"]} />
      </details>
    </OpenItem>
  );
}

export function ObjectivePanel({ path, ground }: { path: Path; ground: Ground }) {
  const { draft, ruleset } = useBench();
  const beside = (item: Facts) => ({
    ...item,
    at: onField(ground, plus(asPoint(item.at) ?? [0, 0], [6 * inch(ground), 0])),
  });
  const keys = ruleset.objectives.map((key) => ({ ...key, default: undefined }));
  return (
    <OpenItem path={path} name={asText(factsAt(draft, path).name) || t("Objective")} copied={beside}>
      <PartForm path={path} keys={keys} />
    </OpenItem>
  );
}
