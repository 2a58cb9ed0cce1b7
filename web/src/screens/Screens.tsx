/** The referee's screens, for the pocket page and the served page alike. */
import type { Tab } from "../app/Frame";
import { t } from "../language/text";
import { Armies } from "./Armies";
import { Ask } from "./Ask";
import { Cards } from "./Cards";
import { Clash } from "./Clash";
import { Companies } from "./Companies";
import { Questions } from "./Questions";
import { Settings } from "./Settings";

const SCREENS = { ask: Questions, cards: Cards, clash: Clash, company: Companies, armies: Armies, settings: Settings };

export function screenTabs(): Tab[] {
  return [
    { path: "ask", label: t("Ask"), icon: "ask" },
    { path: "cards", label: t("Cards"), icon: "cards" },
    { path: "clash", label: t("Clash"), icon: "clash" },
    { path: "company", label: t("Company"), icon: "company" },
    { path: "armies", label: t("Armies"), icon: "armies" },
    { path: "settings", label: t("Settings"), icon: "settings" },
  ];
}

export function currentTab(path: string): keyof typeof SCREENS {
  return Object.hasOwn(SCREENS, path) ? (path as keyof typeof SCREENS) : "ask";
}

/** The screen at `path/rest?query`. */
export function Screens({ path, rest, query }: { path: string; rest: string; query: string }) {
  const tab = currentTab(path);
  const Screen = SCREENS[tab];
  return tab === "ask" && rest ? <Ask key={`${rest}?${query}`} name={rest} shared={query || undefined} /> : <Screen />;
}
