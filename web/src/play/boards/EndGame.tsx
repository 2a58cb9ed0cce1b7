/** Ends a game that is played on a real table, with the scores and the winner if the table knows better. */
import { useId, useState } from "preact/hooks";
import { Button, Sheet } from "../../components/controls";
import { Row } from "../../components/Form";
import { NumberInput } from "../../components/NumberInput";
import { t } from "../../language/text";
import { Move } from "../Move";
import { Notice } from "../Strip";
import type { Seat } from "../seat";

function EndSheet({ seat, onClose }: { seat: Seat; onClose(): void }) {
  const id = useId();
  const { sides } = seat.scene;
  const [scores, setScores] = useState(["", ""]);
  const [winner, setWinner] = useState("");
  const end = async () => {
    const stated = scores.flatMap((score, side) => (score.trim() ? [`${side + 1}=${score.trim()}`] : []));
    if (await seat.act("table/end", { scores: stated, winner: winner || undefined })) onClose();
  };
  return (
    <Sheet title={t("End the game")} onClose={onClose}>
      {sides.map(({ name }, side) => (
        <Row key={name} id={`${id}-${side}`} name={t("Score of {side}", { side: name })}>
          <NumberInput
            id={`${id}-${side}`}
            placeholder={t("By the rules")}
            value={scores[side] ?? ""}
            onChange={(score) => setScores(scores.map((old, at) => (at === side ? score : old)))}
          />
        </Row>
      ))}
      <Row id={id} name={t("Winner")}>
        <select id={id} value={winner} onChange={(event) => setWinner(event.currentTarget.value)}>
          <option value="">{t("By the scores")}</option>
          <option value="1">{sides[0].name}</option>
          <option value="2">{sides[1].name}</option>
          <option value="draw">{t("A draw")}</option>
        </select>
      </Row>
      <Notice seat={seat} />
      <div class="actions">
        <Move seat={seat} kind="primary" onPress={end}>
          {t("End it")}
        </Move>
      </div>
    </Sheet>
  );
}

export function EndGame({ seat }: { seat: Seat }) {
  const [open, setOpen] = useState(false);
  if (!seat.keeper) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("End the game")}</Button>
      {open && <EndSheet seat={seat} onClose={() => setOpen(false)} />}
    </>
  );
}
