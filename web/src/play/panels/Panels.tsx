/** The tabs, and the panel that they open: beside the board, or on a phone as a sheet over it. */
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../components/controls";
import { Icon, type IconName } from "../../components/Icon";
import { t, tc } from "../../language/text";
import { commanderTag } from "../Header";
import { Roster } from "../Roster";
import type { Seat } from "../seat";
import { UnitSheet } from "../UnitSheet";
import { Hint, hasHints } from "./Hint";
import { LogPanel } from "./LogPanel";
import { More } from "./More";
import { Share } from "./Share";
import { Umpire } from "./Umpire";
import "./panels.css";

export interface PanelProps {
  seat: Seat;
  /** Puts the panel away if it covers the board. */
  showBoard(): void;
}

interface Tab {
  icon: IconName;
  label: string;
  Panel: ComponentType<PanelProps>;
  offered?: boolean;
}

export function isWide(): boolean {
  return matchMedia("(min-width: 56rem)").matches;
}

function Armies({ seat }: PanelProps) {
  const { scene, shown, selected, select } = seat;
  return (
    <div class="leaf">
      <Roster
        commanderOf={(piece) => commanderTag(seat.scene, piece)}
        position={shown.position}
        sides={scene.sides}
        board={scene.board_name}
        selected={selected}
        onSelect={select}
      >
        {selected && <UnitSheet seat={seat} piece={{ id: selected }} />}
      </Roster>
    </div>
  );
}

function tabsFor(seat: Seat): Tab[] {
  const tabs: Tab[] = [
    { icon: "log", label: t("Log"), Panel: LogPanel },
    { icon: "armies", label: t("Armies"), Panel: Armies },
    { icon: "hint", label: t("Hint"), Panel: Hint, offered: hasHints(seat) },
    { icon: "umpire", label: t("Umpire"), Panel: Umpire, offered: seat.keeper },
    { icon: "link", label: tc("panel", "Share"), Panel: Share },
    { icon: "settings", label: t("More"), Panel: More },
  ];
  return tabs.filter(({ offered = true }) => offered);
}

export function Panels({ seat }: { seat: Seat }) {
  const [opened, open] = useState<IconName | undefined>(isWide() ? "log" : undefined);
  const tabs = tabsFor(seat);
  const tab = tabs.find(({ icon }) => icon === opened);
  return (
    <>
      <nav class="panel-tabs" aria-label={t("Panels")}>
        {tabs.map(({ icon, label }) => (
          <button
            key={icon}
            type="button"
            data-panel={icon}
            aria-expanded={icon === opened}
            onClick={() => open(icon === opened ? undefined : icon)}
          >
            <Icon name={icon} />
            <span>{label}</span>
          </button>
        ))}
      </nav>
      {tab && (
        <aside class="drawer" aria-label={tab.label}>
          <header>
            <h2>{tab.label}</h2>
            <IconButton icon="close" label={t("Close the panel")} onClick={() => open(undefined)} />
          </header>
          <tab.Panel seat={seat} showBoard={() => isWide() || open(undefined)} />
        </aside>
      )}
    </>
  );
}
