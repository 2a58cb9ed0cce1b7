/** A question about units on a real table: its facts, its odds, and the dice that settle it. */
import { useState } from "preact/hooks";
import type { Matter } from "../../api/board";
import { Problem, Sheet } from "../../components/controls";
import { words } from "../../components/format";
import { Brief } from "../../components/Odds";
import { Reasons } from "../../components/Reasons";
import { useServices } from "../../components/services";
import { t } from "../../language/text";
import type { Facts } from "../../referee/facts";
import type { Answer } from "../../referee/referee";
import { FacePad, facesIn } from "../FacePad";
import { Move } from "../Move";
import { Notice } from "../Strip";
import type { Seat } from "../seat";
import { assignments, type Plea, useOdds } from "./asking";
import { Fates, type Trials } from "./Fates";
import { type Parties, QuestionFacts } from "./QuestionFacts";
import { Desk } from "./Tabletop";

type FirstRoll = { count: number; sides: number };

export function matterTitle({ name }: Matter): string {
  return words(name.slice(name.indexOf(".") + 1));
}

/** For a question that takes all its faces at once. If they are too few, the refusal says what to throw next. */
function AllFaces({
  seat,
  plea,
  first,
  onSettled,
  onClose,
}: {
  seat: Seat;
  plea: Plea;
  first: FirstRoll;
  onSettled(): void;
  onClose(): void;
}) {
  const [typed, setTyped] = useState("");
  const enter = async () => (await seat.act("table/ask", { ...plea, dice: facesIn(typed) })) && onSettled();
  return (
    <Sheet title={t("Roll {count}D{sides}", first)} onClose={onClose}>
      <FacePad sides={first.sides} typed={typed} onChange={setTyped} onEnter={enter} />
      <Notice seat={seat} />
      <div class="actions">
        <Move seat={seat} kind="primary" disabled={facesIn(typed).length === 0} onPress={enter}>
          {t("Use these dice")}
        </Move>
      </div>
    </Sheet>
  );
}

interface Props {
  seat: Seat;
  matter: Matter;
  parties: Parties;
  onSettled(): void;
  onClose(): void;
}

export function TableQuestion({ seat, matter, parties, onSettled, onClose }: Props) {
  const question = useServices().catalogue.questions.find(({ name }) => name === matter.name);
  const [facts, setFacts] = useState<Facts>({});
  const [first, setFirst] = useState<FirstRoll>();
  const [unit = [], enemy = []] = parties.map((party) => party.map(({ id }) => id));
  const plea = { question: matter.name, facts: [...assignments({ unit, enemy }), ...assignments(facts)] };
  const { reply, failure, current } = useOdds<(Answer & { first_roll?: FirstRoll }) | Trials>(seat, plea);
  const exact = reply && "outcomes" in reply ? reply : undefined;

  const roll = async () => (await seat.act("table/ask", { ...plea, roll: true })) && onSettled();
  // A melee or a volley then waits for each roll in turn. Any other question refuses, and needs its faces at once.
  const throwOwn = async () => {
    if (await seat.act("table/ask", { ...plea, dice: [] })) return onSettled();
    if (!exact?.first_roll) return;
    seat.setNotice(undefined);
    setFirst(exact.first_roll);
  };
  const actions = (
    <>
      <Move seat={seat} disabled={!reply} onPress={throwOwn}>
        {t("Own dice")}
      </Move>
      <Move seat={seat} kind="primary" disabled={!reply} onPress={roll}>
        {t("Roll")}
      </Move>
    </>
  );
  const [attacker = "", defender] = parties.map((party) => party.map(({ name }) => name).join(", "));
  const about = defender ? t("{attacker} against {defender}", { attacker, defender }) : attacker;
  return (
    <Desk title={matterTitle(matter)} about={about} onClose={onClose} actions={actions}>
      <section class="odds brief" aria-label={t("Odds")} aria-busy={!current}>
        {failure && <Problem>{failure.message}</Problem>}
        {reply && ("outcomes" in reply ? <Brief answer={reply} /> : <Fates {...reply} />)}
      </section>
      {matter.several && <p class="advice">{t("Pick more units of either side to bring them into it.")}</p>}
      <QuestionFacts
        matter={matter}
        question={question}
        known={seat.scene.board.known_facts ?? []}
        parties={parties}
        facts={facts}
        onChange={setFacts}
      />
      {exact && (
        <details class="fold">
          <summary>{t("Why")}</summary>
          <Reasons reasons={exact.why} />
        </details>
      )}
      {first && (
        <AllFaces seat={seat} plea={plea} first={first} onSettled={onSettled} onClose={() => setFirst(undefined)} />
      )}
    </Desk>
  );
}
