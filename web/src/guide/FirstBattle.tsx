/** The start page's offer of a guided battle, which one press begins. */
import { useState } from "preact/hooks";
import { post } from "../api/client";
import type { Seats } from "../api/home";
import { Button } from "../components/controls";
import { Icon } from "../components/Icon";
import { t } from "../language/text";
import { takeSeat } from "../start/NewGame";
import { rememberGame } from "../start/remembered";
import { guideAt } from "./progress";

export const FIRST_BATTLE = "first-charge";
export const SECOND_BATTLE = "border-skirmish";

async function begin() {
  const { seats } = await post<{ seats: Seats }>("games", {
    example: FIRST_BATTLE,
    players: ["human", "search_quick"],
  });
  const token = seats.first as string;
  rememberGame(token, seats);
  guideAt(token);
  takeSeat(seats, token);
}

export function FirstBattle({ isNewcomer, onFault }: { isNewcomer: boolean; onFault(message: string): void }) {
  const [starting, setStarting] = useState(false);
  function start() {
    setStarting(true);
    begin().catch(({ message }: Error) => {
      setStarting(false);
      onFault(message);
    });
  }
  const label = isNewcomer ? t("Play a guided first battle") : t("Guided battle");
  return (
    <Button kind={isNewcomer ? "primary" : undefined} disabled={starting} onClick={start}>
      <Icon name="guide" /> {starting ? t("Setting out the armies…") : label}
    </Button>
  );
}
