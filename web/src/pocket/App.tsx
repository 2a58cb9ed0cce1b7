import { Frame, splitHash, useHash } from "../app/Frame";
import { Armies } from "../screens/Armies";
import { Ask } from "../screens/Ask";
import { Cards } from "../screens/Cards";
import { Clash } from "../screens/Clash";
import { Companies } from "../screens/Companies";
import { Questions } from "../screens/Questions";
import { Settings } from "../screens/Settings";

const TABS = [
  { path: "ask", label: "Ask", Screen: Questions },
  { path: "cards", label: "Cards", Screen: Cards },
  { path: "clash", label: "Clash", Screen: Clash },
  { path: "company", label: "Company", Screen: Companies },
  { path: "armies", label: "Armies", Screen: Armies },
  { path: "settings", label: "Settings", Screen: Settings },
] as const;

export function App() {
  const hash = useHash();
  const { path, rest, query } = splitHash(hash);
  const tab = TABS.find((candidate) => candidate.path === path) ?? TABS[0];
  return (
    <Frame hash={hash} tabs={TABS.map((each) => ({ ...each, icon: each.path }))} current={tab.path}>
      {tab.path === "ask" && rest ? <Ask key={hash} name={rest} shared={query || undefined} /> : <tab.Screen />}
    </Frame>
  );
}
