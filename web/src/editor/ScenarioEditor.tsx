/** The scenario editor: a map, and beside it the lists and forms. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type DraftKeys, rulesetOf } from "../api/drafts";
import { useAnswer } from "../api/useAnswer";
import { Problem } from "../components/controls";
import { TabStrip } from "../components/TabStrip";
import { t, tn } from "../language/text";
import type { Facts } from "../referee/facts";
import { fileDrop } from "../start/files";
import { useStore } from "../store/store";
import { ArmiesPanel } from "./ArmiesPanel";
import { BattlePanel, HouseRulesPanel } from "./BattlePanel";
import { Board } from "./Board";
import { type Aim, BenchContext, useBench } from "./bench";
import { usePricedSide, useVerdict } from "./check";
import { isOfGround, itemOf, type Path, valueAt } from "./draft";
import { AreaPanel, GroundPanel, ObjectivePanel } from "./GroundPanel";
import { openDraft, useHistory } from "./history";
import { useArmyImports } from "./importing/armyImport";
import { KindPanel } from "./KindPanel";
import { useDraftReader } from "./opening";
import { groundOf } from "./picture";
import { TopBar } from "./TopBar";
import { UnitPanel } from "./UnitPanel";
import "./editor.css";

type Tab = "sides" | "terrain" | "battle" | "house_rules";

function tabOf(path: Path): Tab {
  const [part] = path;
  if (isOfGround(path)) return "terrain";
  return part === "sides" || part === "house_rules" ? part : "battle";
}

function Tabs({ shown, onShow }: { shown: Tab; onShow(path: Path): void }) {
  const { ground } = useBench();
  const tabs = {
    sides: t("Armies"),
    ...(ground && { terrain: t("Ground") }),
    battle: t("Battle"),
    house_rules: t("House rules"),
  };
  return (
    <nav class="editor-tabs" aria-label={t("Parts of the scenario")}>
      <TabStrip<Tab> tabs={tabs} shown={shown} onShow={(tab) => onShow([tab])} />
    </nav>
  );
}

/** The gravest problem, which leads to its cause. */
function Status({ onShow }: { onShow(path: Path): void }) {
  const { problems, current, sketch } = useBench().verdict;
  const first = problems.find(({ fatal }) => fatal) ?? problems[0];
  return (
    <div
      class="editor-status"
      role="status"
      aria-busy={!current}
      data-state={first ? (first.fatal ? "fatal" : "doubtful") : "ready"}
    >
      {first ? (
        <button type="button" onClick={() => onShow(first.at)}>
          <span>{first.text}</span>
          {problems.length > 1 && <span class="tag">{tn("{count} more", "{count} more", problems.length - 1)}</span>}
        </button>
      ) : (
        <p>{current || sketch ? t("Ready to play.") : t("Loading…")}</p>
      )}
    </div>
  );
}

function Workbench({ keys }: { keys: DraftKeys }) {
  const { present, past, future } = useHistory();
  const { draft } = present;
  const ruleset = rulesetOf(keys, draft);
  const verdict = useVerdict(draft);
  const prices = [usePricedSide(draft, ruleset, 0), usePricedSide(draft, ruleset, 1)];
  const { warn } = useStore();
  const imports = useArmyImports();
  const [shown, show] = useState<Path>(["sides"]);
  const [aiming, aim] = useState<Aim>();
  useLayoutEffect(() => aim(undefined), [draft, shown]);
  const { sketch } = verdict;
  const ground = useMemo(
    () => groundOf(draft, ruleset, sketch),
    [draft.field, draft.terrain_kinds, draft.terrain, draft.objectives, ruleset, JSON.stringify(sketch?.ground)],
  );
  const tab = tabOf(shown) === "terrain" && !ground ? "battle" : tabOf(shown);
  const item = itemOf(shown);
  const selected = item && tab !== "battle" && valueAt(draft, item) !== undefined ? item : undefined;
  const select = (path: Path | undefined) => show(path ?? [tab]);

  function open(opened: Facts, place?: string) {
    openDraft(opened, place);
    imports.clear();
    show(["sides"]);
  }
  const read = useDraftReader();
  const dropScenario = fileDrop((file) => read(file).then(open, ({ message }) => warn(message)));

  // The first side owns the lower half of the map.
  const dropArmy = fileDrop((file, event) => {
    const { top, height } = (event.currentTarget as Element).getBoundingClientRect();
    imports.take(event.clientY > top + height / 2 ? 0 : 1, file);
    show(["sides"]);
  });

  function panel() {
    if (tab === "sides") return selected ? <UnitPanel path={selected} /> : <ArmiesPanel imports={imports} />;
    if (tab === "house_rules") return <HouseRulesPanel />;
    if (tab === "battle" || !ground) return <BattlePanel rulesets={keys.rulesets} />;
    if (!selected) return <GroundPanel ground={ground} />;
    if (selected[0] === "terrain_kinds") return <KindPanel path={selected} />;
    const Panel = selected[0] === "terrain" ? AreaPanel : ObjectivePanel;
    return <Panel path={selected} ground={ground} />;
  }

  return (
    <BenchContext.Provider value={{ draft, ruleset, verdict, prices, ground, selected, select, aiming, aim, warn }}>
      <div class={ground ? "editor" : "editor mapless"} {...dropScenario}>
        <TopBar onOpen={open} rulesets={keys.rulesets} canUndo={past.length > 0} canRedo={future.length > 0} />
        {ground && (
          <div class="editor-board" {...dropArmy}>
            <Board ground={ground} />
          </div>
        )}
        <Status onShow={show} />
        <Tabs shown={tab} onShow={show} />
        <div class="editor-panel" key={String(selected ?? tab)}>
          {panel()}
        </div>
      </div>
    </BenchContext.Provider>
  );
}

export function ScenarioEditor() {
  const { reply, failure } = useAnswer<DraftKeys>("drafts/keys");
  if (failure) return <Problem>{failure.message}</Problem>;
  return reply ? <Workbench keys={reply} /> : null;
}
