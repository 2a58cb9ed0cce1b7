/** A question about units on a real table: its facts, its odds, and the dice that settle it. */
import { useState } from "preact/hooks";
import type { GameQuestion } from "../../api/board";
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
import { assignments, type TableQuery, useOdds } from "./asking";
import { type Parties, QuestionFacts } from "./QuestionFacts";
import { Desk } from "./Tabletop";
import { Exactness, type GameOdds, UnitOdds } from "./UnitOdds";

type FirstRoll = { count: number; sides: number };

export function questionTitle({ name }: GameQuestion): string {
  return words(name.slice(name.indexOf(".") + 1));
}

/** For a question that takes all its faces at once. If they are too few, the refusal says what to throw next. */
function AllFaces({
  seat,
  query,
  first,
  onSettled,
  onClose,
}: {
  seat: Seat;
  query: TableQuery;
  first: FirstRoll;
  onSettled(): void;
  onClose(): void;
}) {
  const [typed, setTyped] = useState("");
  const enter = async () => (await seat.act("table/ask", { ...query, dice: facesIn(typed) })) && onSettled();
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
  asked: GameQuestion;
  parties: Parties;
  onSettled(): void;
  onClose(): void;
}

export function TableQuestion({ seat, asked, parties, onSettled, onClose }: Props) {
  const question = useServices().catalogue.questions.find(({ name }) => name === asked.name);
  const [facts, setFacts] = useState<Facts>({});
  const [first, setFirst] = useState<FirstRoll>();
  const named = (seat.scene.board.parties ?? []).map((fact, party) => [
    fact,
    parties[party]?.map(({ id }) => id) ?? [],
  ]);
  const query = { question: asked.name, facts: [...assignments(Object.fromEntries(named)), ...assignments(facts)] };
  const { reply, failure, current } = useOdds<Answer & GameOdds & { first_roll?: FirstRoll }>(seat, query);

  const roll = async () => (await seat.act("table/ask", { ...query, roll: true })) && onSettled();
  // A melee, its break tests or a volley then wait for each roll in turn. Any other question refuses, and needs its faces at once.
  const throwOwn = async () => {
    if (await seat.act("table/ask", { ...query, dice: [] })) return onSettled();
    if (!reply?.first_roll) return;
    seat.setNotice(undefined);
    setFirst(reply.first_roll);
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
    <Desk title={questionTitle(asked)} about={about} onClose={onClose} actions={actions}>
      <section class="odds brief" aria-label={t("Odds")} aria-busy={!current}>
        {failure && <Problem>{failure.message}</Problem>}
        {reply && <Brief answer={reply} />}
        {reply && !seat.scene.is_tracker && (reply.units?.length ?? 0) > 2 && <UnitOdds {...reply} />}
        {reply && <Exactness {...reply} />}
      </section>
      {asked.several && <p class="advice">{t("Pick more units of either side to bring them into it.")}</p>}
      <QuestionFacts
        asked={asked}
        question={question}
        naming={seat.scene.board.parties ?? []}
        known={seat.scene.board.known_facts ?? []}
        parties={parties}
        facts={facts}
        onChange={setFacts}
      />
      {reply && (
        <details class="fold">
          <summary>{t("Why")}</summary>
          <Reasons reasons={reply.why} />
        </details>
      )}
      {first && (
        <AllFaces seat={seat} query={query} first={first} onSettled={onSettled} onClose={() => setFirst(undefined)} />
      )}
    </Desk>
  );
}
