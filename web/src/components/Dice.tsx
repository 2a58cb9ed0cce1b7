/** The bar under the thumb: the odds in brief, and the two ways to settle a question. */
import { useState } from "preact/hooks";
import { t } from "../language/text";
import { type Answer, askReferee, freshSeed, isRefusal, type Query, type Refusal } from "../referee/referee";
import { Button, Problem, Sheet } from "./controls";
import { DiceInput } from "./DiceInput";
import { outcomeWords } from "./format";
import { Brief, Figures } from "./Odds";
import { Reasons } from "./Reasons";
import { useReply } from "./services";

function Result({ answer }: { answer: Answer }) {
  return (
    <>
      <p class="verdict">{outcomeWords(answer.result ?? "")}</p>
      <Figures values={answer.result_values} />
      <Reasons reasons={answer.story?.length ? answer.story : answer.why} />
      {answer.seed !== undefined && <small>{t("Seed {seed}", { seed: answer.seed })}</small>}
    </>
  );
}

function OwnDice({ query, onSettled }: { query: Query; onSettled(answer: Answer): void }) {
  const [typed, setTyped] = useState("");
  const dice = typed.split(/[\s,;+]+/).filter(Boolean);
  const { reply, current } = useReply({ ...query, dice });
  const refusal = isRefusal(reply) ? reply : undefined;
  const answer = isRefusal(reply) ? undefined : reply;
  const needs = refusal?.needs;
  const accept = () => answer && current && onSettled(answer);
  return (
    <>
      <div class="prompt" aria-live="polite">
        {needs && (
          <p>
            <b class="verdict">
              {dice.length > 0 ? t("Roll {count}D{sides} more", needs) : t("Roll {count}D{sides}", needs)}
            </b>{" "}
            {needs.purpose}
          </p>
        )}
        {refusal && !needs && <Problem>{refusal.error}</Problem>}
        {answer && <p class="verdict">{t("That settles it")}</p>}
      </div>
      <div class="item">
        <DiceInput label={t("Dice so far")} typed={typed} onChange={setTyped} onEnter={accept} />
        <Button disabled={dice.length === 0} onClick={() => setTyped(dice.slice(0, -1).join(" "))}>
          {t("Take back")}
        </Button>
      </div>
      <div class="actions faces">
        {Array.from({ length: needs?.sides ?? 0 }, (_, index) => (
          <Button key={index} onClick={() => setTyped([...dice, index + 1].join(" "))}>
            {index + 1}
          </Button>
        ))}
        {answer && (
          <Button kind="primary" onClick={accept}>
            {t("Use these dice")}
          </Button>
        )}
      </div>
    </>
  );
}

interface DockProps {
  query: Query;
  reply: Answer | Refusal | undefined;
}

export function DiceDock({ query, reply }: DockProps) {
  const [shown, setShown] = useState<Answer | Refusal | "own dice" | "rolling">();
  const close = () => setShown(undefined);
  const roll = async () => {
    if (shown) return; // A double tap must not throw twice.
    setShown("rolling");
    setShown(await askReferee({ ...query, seed: freshSeed() }));
  };
  const ready = reply !== undefined && !isRefusal(reply);
  return (
    <>
      <div class="dock" hidden={!reply}>
        <div class="brief">
          {isRefusal(reply) ? <p class="problem">{reply.error}</p> : reply && <Brief answer={reply} />}
        </div>
        <div class="actions">
          <Button disabled={!ready} onClick={() => setShown("own dice")}>
            {t("Own dice")}
          </Button>
          <Button kind="primary" disabled={!ready} onClick={roll}>
            {t("Roll")}
          </Button>
        </div>
      </div>
      {shown === "own dice" && (
        <Sheet title={t("Own dice")} onClose={close}>
          <OwnDice query={query} onSettled={setShown} />
        </Sheet>
      )}
      {typeof shown === "object" && (
        <Sheet title={t("Result")} onClose={close}>
          {isRefusal(shown) ? <Problem>{shown.error}</Problem> : <Result answer={shown} />}
          <div class="actions">
            <Button kind="primary" onClick={close}>
              {t("Done")}
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
