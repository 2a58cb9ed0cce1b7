import { Frame, splitHash, useHash } from "../app/Frame";
import { currentTab, Screens, screenTabs } from "../screens/Screens";

export function App() {
  const hash = useHash();
  const place = splitHash(hash);
  return (
    <Frame hash={hash} tabs={screenTabs()} current={currentTab(place.path)}>
      <Screens {...place} />
    </Frame>
  );
}
