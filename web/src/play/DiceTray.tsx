/** The roll that the game waits for: its faces, or what it came to, or Hetman's own dice. */
import { useState } from "preact/hooks";
import { Button } from "../components/controls";
import { DiceInput, type TypedDice } from "../components/DiceInput";
import { t } from "../language/text";
import { FacePad, facesIn } from "./FacePad";
import { useFocusKeeper } from "./focus";
import { Move } from "./Move";
import type { Seat } from "./seat";
import "./dice.css";

/** Few would tap in more faces than this, so the tray begins by asking for the result. */
const MOST_TAPPED = 20;

function ResultField({ seat, ...field }: TypedDice & { seat: Seat }) {
  return (
    <div class="item result">
      <DiceInput label={t("Successes, or the total")} single {...field} />
      {seat.scene.waiting.dice?.test && (
        <>
          <Move seat={seat} onPress={() => seat.act("dice", { result: 1 })}>
            {t("Passed")}
          </Move>
          <Move seat={seat} onPress={() => seat.act("dice", { result: 0 })}>
            {t("Failed")}
          </Move>
        </>
      )}
    </div>
  );
}

export function DiceTray({ seat }: { seat: Seat }) {
  const { waiting, revision } = seat.scene;
  const { count, sides } = waiting.dice ?? { count: 1, sides: 6 };
  const blank = { revision, typed: "", byResult: count > MOST_TAPPED };
  const [draft, setDraft] = useState(blank);
  const { typed, byResult } = draft.revision === revision ? draft : blank;
  const faces = facesIn(typed);
  const enter = () => {
    if (faces.length > 0) seat.act("dice", byResult ? { result: faces.length > 1 ? typed : faces[0] } : { faces });
  };
  const field = { typed, onChange: (to: string) => setDraft({ revision, typed: to, byResult }), onEnter: enter };
  return (
    <section class="tray" ref={useFocusKeeper()} tabIndex={-1} aria-label={t("Your dice")}>
      <div class="asked">
        <h2>{t("Roll {count}D{sides}", { count, sides })}</h2>
        <p>{waiting.dice?.text}</p>
      </div>
      {byResult ? <ResultField seat={seat} {...field} /> : <FacePad sides={sides} {...field} />}
      <div class="actions">
        <Button onClick={() => setDraft({ revision, typed: "", byResult: !byResult })}>
          {byResult ? t("Give the faces") : t("Give the result")}
        </Button>
        <Move seat={seat} onPress={() => seat.act("dice", { roll: true })}>
          {t("Roll for me")}
        </Move>
        <Move seat={seat} kind="primary" disabled={faces.length === 0} onPress={enter}>
          {byResult ? t("Enter") : t("Enter {given} of {count}", { given: faces.length, count })}
        </Move>
      </div>
    </section>
  );
}
