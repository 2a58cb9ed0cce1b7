/** The Referee section, with tabs of its own. */
import "./referee.css";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import type { Tab } from "../app/Frame";
import type { ScreenProps } from "../app/routes";
import { Icon } from "../components/Icon";
import { useServices } from "../components/services";
import { t } from "../language/text";
import { REFEREE } from "../store/link";
import { Armies } from "./Armies";
import { Ask } from "./Ask";
import { Questions } from "./Questions";
import { Settings } from "./Settings";
import { TableGames } from "./TableGames";
import { tableTabs } from "./tableTabs";

const SCREENS = new Map<string, ComponentType>([
  ["armies", Armies],
  ["settings", Settings],
]);

/** 0.2.0's offline page had these tabs at the top of its address, as in `#ask/fantasy.melee`. */
export const OLD_PATHS = ["ask", "cards", "clash", "company", "armies", "settings"];

export function ForwardToReferee() {
  useEffect(() => location.replace(REFEREE + location.hash.slice(1)), []);
  return null;
}

export function Referee({ rest, query }: ScreenProps) {
  const [path = "", question = ""] = rest.split("/");
  const games = tableTabs(useServices().catalogue);
  const tabs: Tab[] = [
    { path: "ask", label: t("Ask"), icon: "ask" },
    ...games,
    { path: "armies", label: t("Armies"), icon: "armies" },
    { path: "settings", label: t("Settings"), icon: "settings" },
  ];
  const current = tabs.some((tab) => tab.path === path) ? path : "ask";
  const game = games.find((tab) => tab.path === path);
  const Screen = SCREENS.get(path) ?? Questions;
  return (
    <>
      <nav class="referee-tabs" aria-label={t("Referee")}>
        {tabs.map((tab) => (
          <a
            key={tab.path}
            href={REFEREE + tab.path}
            title={tab.label}
            aria-current={tab.path === current ? "page" : undefined}
          >
            <Icon name={tab.icon} />
            <span>{tab.label}</span>
          </a>
        ))}
      </nav>
      {game ? (
        <TableGames key={path} tab={game} />
      ) : current === "ask" && question ? (
        <Ask key={`${question}?${query}`} name={question} shared={query || undefined} />
      ) : (
        <Screen />
      )}
    </>
  );
}
