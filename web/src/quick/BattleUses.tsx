/** All that can be done with a battle that has been made, each by one press. */
import { useState } from "preact/hooks";
import { readDraft } from "../api/drafts";
import { seatName } from "../api/home";
import type { SideIndex } from "../api/scene";
import { useAttempt } from "../components/attempt";
import { Button } from "../components/controls";
import { downloadYaml } from "../components/download";
import { useLasting } from "../components/lasting";
import { Refusal } from "../components/Revealed";
import { SIDES } from "../editor/draft";
import { openDraft } from "../editor/history";
import { allShelved } from "../editor/shelf";
import { t } from "../language/text";
import { PaperButton } from "../paper/PaperDialog";
import { type Commander, usualFriend } from "../start/Commanders";
import { makeGame, NewGame, takeSeat, useEntering } from "../start/NewGame";
import { beginBattle, type MadeBattle } from "./battles";

/** A second visit finds the draft of the first, unless that has been changed. */
async function edit({ text, name }: MadeBattle["made"]) {
  const draft = await readDraft(new Blob([text]), name);
  openDraft(draft, allShelved().find((each) => JSON.stringify(each.draft) === JSON.stringify(draft))?.place);
  location.hash = "edit";
}

/** `side` is the one that the user will command. */
export function BattleUses({ battle: { id, made, request }, side: mine }: { battle: MadeBattle; side: SideIndex }) {
  const { attempt, isBusy, failure } = useAttempt();
  const [isSettingUp, setSettingUp] = useState(false);
  const { enter, links } = useEntering(takeSeat);
  // The computer may have the first move.
  const slow = useLasting(isBusy);
  const source = { scenario: made.text };
  const play = async (enemy: Commander) => {
    const commands = SIDES.map((side) => {
      return { side, seat: seatName(side), label: made.sides[side].name, commander: side === mine ? "me" : enemy };
    });
    enter({ seats: await makeGame(source, commands), commands, shared: false });
  };
  const acting = (action: () => unknown) => ({ disabled: isBusy, onClick: () => attempt(action) });
  return (
    <div class="battle-uses">
      <div class="actions main-uses">
        <Button kind="primary" {...acting(() => play("search_quick"))}>
          {slow ? t("One moment…") : t("Play the computer")}
        </Button>
        <Button {...acting(() => beginBattle({ ...request, seed: undefined }))}>{t("Another battle")}</Button>
      </div>
      <div class="actions">
        <Button {...acting(() => play(usualFriend()))}>{t("Play a friend")}</Button>
        <PaperButton source={source} />
      </div>
      <Refusal of={failure} />
      <div class="other-uses">
        <Button onClick={() => setSettingUp(true)}>{t("Other ways to play")}</Button>
        <a class="button" href="#quick">
          {t("Change the choices")}
        </a>
        <Button {...acting(() => downloadYaml(made.name, made.text))}>{t("Save the file")}</Button>
        <Button {...acting(() => edit(made))}>{t("Open in the editor")}</Button>
        <a class="button" href={`#odds?battle=${id}`}>
          {t("See the odds")}
        </a>
        <a class="button" href={`#campaign?battle=${id}`}>
          {t("Begin a campaign")}
        </a>
      </div>
      {isSettingUp && <NewGame source={source} mine={mine} onStarted={takeSeat} onClose={() => setSettingUp(false)} />}
      {links}
    </div>
  );
}
