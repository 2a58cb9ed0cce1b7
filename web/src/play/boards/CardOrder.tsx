/** Finds a unit's order from its card, by asking the player only what its list needs to know. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Dealt } from "../../api/board";
import type { Piece } from "../../api/scene";
import { Button } from "../../components/controls";
import { sentenceCase, words } from "../../components/format";
import { Cited } from "../../components/Reasons";
import { t } from "../../language/text";
import { Move } from "../Move";
import type { Seat } from "../seat";
import { CardFace } from "./CardFace";
import { Desk } from "./Tabletop";

type Step = Dealt & { question?: string; order?: string; lines: string[]; reached: number };

interface Props {
  seat: Seat;
  piece: Piece;
  /** Goes on to the side's next unit, if it has one. */
  onNext?(): void;
  onClose(): void;
}

export function CardOrder({ seat, piece, onNext, onClose }: Props) {
  const [{ answers, step }, setProgress] = useState<{ answers: boolean[]; step?: Step }>({ answers: [] });
  async function ask(given: boolean[]) {
    const reply = await seat.act<Step>("table/card", { unit: piece.id, answers: given });
    if (reply) setProgress({ answers: given, step: reply.answer });
    else if (!step) onClose();
  }
  useEffect(() => {
    ask([]);
  }, []);

  // A key may follow a question at once, before an ordinary effect would listen for it.
  useLayoutEffect(() => {
    const answerByKey = ({ key, ctrlKey, metaKey, target }: KeyboardEvent) => {
      const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
      if (step?.question && /^[yn]$/i.test(key) && !ctrlKey && !metaKey && !isTyping) ask([...answers, /y/i.test(key)]);
    };
    addEventListener("keydown", answerByKey);
    return () => removeEventListener("keydown", answerByKey);
  });

  const back = answers.length > 0 && (
    <Move seat={seat} kind="quiet" onPress={() => ask(answers.slice(0, -1))}>
      {t("Back")}
    </Move>
  );
  const actions = step?.question ? (
    <>
      {back || (
        <Button kind="quiet" onClick={onNext ?? onClose}>
          {t("Skip")}
        </Button>
      )}
      <Button onClick={() => ask([...answers, false])}>{t("No")}</Button>
      <Button kind="primary" onClick={() => ask([...answers, true])}>
        {t("Yes")}
      </Button>
    </>
  ) : (
    <>
      {back}
      <Move seat={seat} kind="primary" disabled={!step} onPress={onNext ?? onClose}>
        {onNext ? t("Next unit") : t("Done")}
      </Move>
    </>
  );
  return (
    <Desk title={piece.name} onClose={onClose} actions={actions}>
      <div class="role">
        <CardFace card={step?.card} />
        {step?.manner && <CardFace card={step.manner} />}
        <div>
          {step?.personality && <Cited text={`${words(step.personality)} (${step.rule})`} />}
          {step?.ward && <small>{t("Its ward is {unit}.", { unit: step.ward })}</small>}
          {step && <small>{`${step.wing}. ${step.plan}`}</small>}
        </div>
      </div>
      <div class="interview" data-ordered={step?.order ? true : undefined} aria-live="polite">
        <small>{step?.order ? t("Its order") : t("Question {number}", { number: answers.length + 1 })}</small>
        <p>{step && <Cited text={step.order ?? step.question ?? ""} />}</p>
      </div>
      <ol class="lines">
        {step?.lines.map((line, index) => (
          <li key={index} aria-current={index === step.reached ? "step" : undefined}>
            {index < step.reached ? <s>{sentenceCase(line)}</s> : sentenceCase(line)}
          </li>
        ))}
      </ol>
    </Desk>
  );
}
