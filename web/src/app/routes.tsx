import type { ComponentType } from "preact";
import { Campaigns } from "../campaign/Campaigns";
import { ScenarioEditor } from "../editor/ScenarioEditor";
import { SeatScreen } from "../hotseat/HotSeat";
import { t } from "../language/text";
import { Builder } from "../lists/Builder";
import { Lists } from "../lists/Lists";
import { Odds } from "../odds/Odds";
import { Quick } from "../quick/Quick";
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
  /** The path of the section that it belongs to, if that is not its own. */
  section?: string;
  /** It does not wait for the catalogue. */
  lacksServices?: boolean;
}

export const START: Route = { Screen: Start, section: "", lacksServices: true };

export const ROUTES = new Map<string, Route>([
  ["", START],
  ["quick", { ...START, Screen: Quick }],
  ["edit", { Screen: ScenarioEditor, layout: "workbench" }],

  ["seat", { Screen: SeatScreen, layout: "window" }],

  ["referee", { Screen: Referee }],
  ["lists", { Screen: Lists, section: "referee", lacksServices: true }],
  ["army", { Screen: Builder, section: "referee" }],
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
