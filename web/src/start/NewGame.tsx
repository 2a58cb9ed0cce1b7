/** The one dialog between a scenario and its game. */
import { useState } from "preact/hooks";
import { post } from "../api/client";
import type { Seats } from "../api/home";
import { useAnswer } from "../api/useAnswer";
import { Button, Problem, Sheet } from "../components/controls";
import { t } from "../language/text";
import { rememberGame } from "./remembered";
import type { Checked, Source } from "./source";

interface Props {
  source: Source;
  /** `token` is the seat that this browser should take, at `#seat/TOKEN`. */
  onStarted(seats: Seats, token: string): void;
  onClose(): void;
}

export function NewGame({ source, onStarted, onClose }: Props) {
  const { reply, failure } = useAnswer<Checked>("scenarios/check", source);
  const [fault, setFault] = useState<Error>();
  const start = async () => {
    const { seats } = await post<{ seats: Seats }>("games", { ...source, players: ["human", "cards"] });
    rememberGame(seats.first as string, seats);
    onStarted(seats, seats.first as string);
  };
  return (
    <Sheet title={reply?.scene.name ?? t("New game")} onClose={onClose}>
      <div class="actions">
        {(failure ?? fault) && <Problem>{(failure ?? fault)?.message}</Problem>}
        <Button kind="primary" disabled={!reply} onClick={() => start().catch(setFault)}>
          {t("Start the game")}
        </Button>
      </div>
    </Sheet>
  );
}
