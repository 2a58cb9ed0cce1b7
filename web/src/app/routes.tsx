import type { ComponentType } from "preact";
import { Campaigns } from "../campaign/Campaigns";
import { ScenarioEditor } from "../editor/ScenarioEditor";
import { SeatScreen } from "../hotseat/HotSeat";
import { t } from "../language/text";
import { Odds } from "../odds/Odds";
import { ForwardToReferee, OLD_PATHS, Referee } from "../screens/Referee";
import { Start } from "../start/Start";
import type { Layout, Tab } from "./Frame";

/** What follows the path in `#path/rest?query`. */
export interface ScreenProps {
  rest: string;
  query: string;
}

interface Route {
  Screen: ComponentType<ScreenProps>;
  layout?: Layout;
}

export const START: Route = { Screen: Start };

export const ROUTES = new Map<string, Route>([
  ["", START],
  ["edit", { Screen: ScenarioEditor, layout: "workbench" }],

  ["seat", { Screen: SeatScreen, layout: "window" }],

  ["referee", { Screen: Referee }],
  ...OLD_PATHS.map((path): [string, Route] => [path, { Screen: ForwardToReferee }]),

  ["odds", { Screen: Odds }],
  ["campaign", { Screen: Campaigns }],
]);

export function sections(): Tab[] {
  return [
    { path: "", label: t("Play"), icon: "clash" },
    { path: "edit", label: t("Build"), icon: "map" },
    { path: "referee", label: t("Referee"), icon: "ask" },
    { path: "odds", label: t("Odds"), icon: "chart" },
    { path: "campaign", label: t("Campaign"), icon: "company" },
  ];
}
