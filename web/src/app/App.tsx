import { useEffect } from "preact/hooks";
import { SavingTrouble } from "../backup/Backup";
import { UpdateOffer } from "../install/UpdateOffer";
import { LanguagePicker } from "../language/LanguagePicker";
import { WithServices } from "../referee/WithServices";
import { rememberGame } from "../start/remembered";
import { Frame, splitHash, useHash } from "./Frame";
import { ROUTES, START, sections } from "./routes";

export function App() {
  const hash = useHash();
  const { path, rest, query } = splitHash(hash);
  const { Screen, layout, section = path, lacksServices } = ROUTES.get(path) ?? START;
  useEffect(() => {
    if (path === "seat" && rest) rememberGame(rest);
  }, [path, rest]);
  const screen = <Screen rest={rest} query={query} />;
  return (
    <Frame hash={hash} tabs={sections()} current={section} layout={layout} extra={<LanguagePicker />}>
      <SavingTrouble />
      {lacksServices ? screen : <WithServices>{screen}</WithServices>}
      <UpdateOffer />
    </Frame>
  );
}
