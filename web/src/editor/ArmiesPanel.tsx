import type { Piece, SideIndex } from "../api/scene";
import { Button } from "../components/controls";
import { Icon } from "../components/Icon";
import { wingLabel } from "../components/wings";
import { named, t, tn } from "../language/text";
import { FilledArmy } from "../lists/FilledArmy";
import { ArmyPrices, PriceFigure, pointsText, withNoPoints } from "../prices/Price";
import { asFacts, asText, type Facts, isOn } from "../referee/facts";
import { fileDrop, PickFile } from "../start/files";
import { addItem, useBench } from "./bench";
import { PLAN_KEYS, SideDispositions } from "./Dispositions";
import {
  asNumber,
  factsAt,
  freeName,
  isReserve,
  itemOf,
  SIDES,
  sideName,
  unitName,
  unitNames,
  unitsOf,
  withValue,
} from "./draft";
import { BriefingField, PartForm, Problems, useProblems } from "./forms";
import { changeDraft } from "./history";
import { ItemLine } from "./Item";
import { type ArmyImports, ImportRefusal, ImportReports, PasteList } from "./importing/armyImport";
import { withArmy } from "./importing/ledger";
import { OwnMappings } from "./importing/OwnMappings";
import { Shortfalls } from "./importing/Shortfalls";
import { piecePath, piecesOf, sketchedPieces } from "./picture";

const PLAYERS = ["human", "cards", "search_quick", "search_medium", "search", "random"];

function describe(unit: Facts, piece: Piece | undefined, hasMap: boolean, cycles: boolean): string {
  const sort = asText(unit.kind ?? unit.arm ?? unit.category ?? unit.role);
  const turn = asText(asFacts(unit.arrives).turn);
  return [
    hasMap && piece && tn("{count} model", "{count} models", piece.models),
    named(sort),
    asText(unit.company),
    wingLabel(asText(unit.wing)),
    named(asText(unit.plan)),
    named(asText(unit.status)),
    unit.with && t("with {regiment}", { regiment: asText(unit.with) }),
    isReserve(unit) && (cycles ? t("arrives in cycle {turn}", { turn }) : t("arrives on turn {turn}", { turn })),
    isOn(unit.hidden) && t("hidden"),
    hasMap && !unit.at && !unit.with && !isReserve(unit) && t("to be deployed"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Gives every unit that waits along the edge the place where it is drawn. */
function PlaceAll({ side }: { side: SideIndex }) {
  const { draft, ground, verdict } = useBench();
  if (!ground || unitsOf(draft, side).every((unit) => unit.at || unit.with || isReserve(unit))) return null;
  const place = (old: Facts, { id, place }: Piece) => withValue(old, [...piecePath(id), "at"], place?.at);
  const pieces = () => piecesOf(draft, ground, verdict.sketch).filter((piece) => piece.side === side);
  return (
    <Button kind="quiet" onClick={() => changeDraft((old) => pieces().reduce(place, old))}>
      {t("Place them as shown")}
    </Button>
  );
}

function Side({ side, imports }: { side: SideIndex; imports: ArmyImports }) {
  const bench = useBench();
  const { draft, ruleset, verdict, ground } = bench;
  const path = ["sides", side];
  const units = unitsOf(draft, side);
  const sketched = sketchedPieces(draft, side, verdict.sketch);
  const names = unitNames(draft, side);
  const points = verdict.points?.[side] ?? 0;
  const prices = bench.prices[side];
  const priceAll = (old: Facts) => withValue(old, [...path, "units"], unitsOf(old, side).map(withNoPoints));
  const cycles = verdict.sketch?.turns_are_cycles ?? false;
  const isEmpty = units.length === 0 && !factsAt(draft, path).army;
  const problems = useProblems(path).filter(({ at }) => !itemOf(at) && !(isEmpty && at.length === 2));
  const rename = (name: string) =>
    changeDraft((old) => withValue(old, [...path, "name"], name || undefined), `${path}`);
  return (
    <section
      class="editor-side"
      data-side={side}
      aria-label={sideName(draft, side)}
      {...fileDrop((file) => imports.take(side, file))}
    >
      <header>
        <i class="side-mark" />
        <input
          type="text"
          class="title"
          aria-label={t("Name of side {number}", { number: side + 1 })}
          placeholder={sideName({}, side)}
          value={asText(factsAt(draft, path).name)}
          onInput={(event) => rename(event.currentTarget.value)}
        />
        {points > 0 && <span class="tag">{pointsText(points)}</span>}
      </header>
      <Problems problems={problems} />
      <ImportReports draft={draft} side={side} />
      <Shortfalls {...{ draft, ruleset, side }} />
      {isEmpty && <p class="editor-empty">{t("Add a unit, or drop an army file, spreadsheet or roster here.")}</p>}
      <ul>
        {units.map((unit, index) => (
          <ItemLine
            key={index}
            path={[...path, "units", index]}
            name={unitName(unit, index)}
            about={describe(unit, sketched[index], ground !== null, cycles)}
            figure={<PriceFigure unit={prices?.units[index]} listed={asNumber(unit.points)} />}
          />
        ))}
      </ul>
      <ArmyPrices army={prices} onTakeAll={() => changeDraft(priceAll)} />
      <ImportRefusal imports={imports} side={side} />
      <div class="toolbar">
        <Button onClick={() => addItem(bench, [...path, "units"], { name: freeName(t("New unit"), units) })}>
          <Icon name="plus" /> {t("Add a unit")}
        </Button>
        <PickFile label={t("Import an army")} onFile={(file) => imports.take(side, file)} />
        <PasteList imports={imports} side={side} />
        {ruleset.has_field && (
          <FilledArmy
            rules={ruleset.name}
            points={Math.round(verdict.points?.[1 - side] ?? 0)}
            onFilled={(army) => changeDraft((old) => withArmy(old, side, army))}
          />
        )}
        <PlaceAll side={side} />
      </div>
      {ruleset.has_field && <SideDispositions side={side} />}
      <details class="menu">
        <summary>{t("Secret briefing")}</summary>
        <BriefingField
          path={path}
          label={t("Secret briefing: {side}", { side: sideName(draft, side) })}
          help={t("What this side alone is told before the battle")}
        />
      </details>
      <details class="menu">
        <summary>{t("Player and command")}</summary>
        <PartForm
          path={path}
          keys={ruleset.sides}
          except={["name", "briefing", "units", "army", "list", ...(ruleset.has_field ? ["wings", ...PLAN_KEYS] : [])]}
          always={["player"]}
          choices={{ player: PLAYERS, commander_with: names, higher_command_with: names }}
        />
      </details>
    </section>
  );
}

export function ArmiesPanel({ imports }: { imports: ArmyImports }) {
  return (
    <>
      <div class="editor-sides">
        {SIDES.map((side) => (
          <Side key={side} side={side} imports={imports} />
        ))}
      </div>
      <OwnMappings />
    </>
  );
}
