/** The board of `rules: company`: each company's platoons, and how near it is to its morale test. */
import { useState } from "preact/hooks";
import type { Company } from "../../api/board";
import type { Piece } from "../../api/scene";
import { Button } from "../../components/controls";
import { words } from "../../components/format";
import { useServices } from "../../components/services";
import { t, tn } from "../../language/text";
import { pieceIn } from "../../map/position";
import { Move } from "../Move";
import type { Seat } from "../seat";
import { UnitChanges } from "./EditUnit";
import { TableQuestion } from "./TableQuestion";
import { Counter, Desk, giveOrder, IdleDesk, mayAct, Tabletop, TurnActions } from "./Tabletop";

function outlook({ test_due, losses_to_test }: Company): string {
  if (test_due) return t("It must test at the start of each turn.");
  if (losses_to_test === 0) return t("None of its platoons is fighting.");
  return tn("{count} more loss brings a test.", "{count} more losses bring a test.", losses_to_test);
}

/** A cell for each platoon that counts, filled from the left as they die, with a mark on the one that brings the test. */
function Morale({ company }: { company: Company }) {
  const { destroyed, fighting, losses_to_test, test_due } = company;
  return (
    <div class="morale" data-due={test_due || undefined} data-near={losses_to_test === 1 || undefined}>
      <p aria-hidden="true">
        {Array.from({ length: destroyed + fighting }, (_, index) => (
          <i
            key={index}
            class={index < destroyed ? "dead" : index === destroyed + losses_to_test - 1 ? "brink" : undefined}
          />
        ))}
      </p>
      <small>{t("Destroyed: {destroyed}. Fighting: {fighting}.", { destroyed, fighting })}</small>
      <b>{outlook(company)}</b>
    </div>
  );
}

/** A change is the umpire's, so it lasts, and can be undone. */
function CommandTeams({ seat, company }: { seat: Seat; company: Company }) {
  const keys = useServices()
    .catalogue.questions.find(({ name }) => name === "company.morale")
    ?.facts.filter(({ name }) => name in company.teams);
  const teams: Record<string, string> = company.teams;
  const change = (team: string, to: string) =>
    seat.act("umpire", { commands: `set ${company.members[0]?.id} ${team}=${to}` });
  return (
    <details class="fold">
      <summary>{t("Command teams")}</summary>
      {keys?.map(({ name, choices }) => (
        <label key={name} class="command-team">
          {words(name)}
          <select value={teams[name]} onChange={(event) => change(name, event.currentTarget.value)}>
            {choices?.map((choice) => (
              <option key={choice} value={choice}>
                {words(choice)}
              </option>
            ))}
          </select>
        </label>
      ))}
    </details>
  );
}

function CompanyCard({ seat, company, onTest }: { seat: Seat; company: Company; onTest?(): void }) {
  const counter = ({ id, status }: Company["members"][number]) => {
    const piece = pieceIn(seat.scene.position, id);
    const picked = id === seat.selected;
    return (
      piece && (
        <Counter key={id} piece={piece} picked={picked} onPick={() => seat.select(picked ? undefined : id)}>
          <span class="who">
            <b>{piece.name}</b>
            <small>{piece.role === "platoon" ? words(status) : `${words(status)} · ${words(piece.role ?? "")}`}</small>
          </span>
        </Counter>
      )
    );
  };
  return (
    <section class="company" aria-label={company.name}>
      {company.name !== seat.scene.sides[company.side].name && <h3>{company.name}</h3>}
      <Morale company={company} />
      {onTest && company.test_due && (
        <Button kind="primary" label={t("Test {name}", { name: company.name })} onClick={onTest}>
          {t("Test")}
        </Button>
      )}
      {company.members.map(counter)}
      {seat.keeper && seat.scene.waiting.for === "orders" && <CommandTeams seat={seat} company={company} />}
    </section>
  );
}

/** An enemy platoon is marked by one of ours destroying it, and it is all one which. */
function marksFor({ scene }: Seat, piece: Piece): { label: string; text?: string }[] {
  if (piece.side === scene.waiting.side || scene.free_play)
    return (scene.options[piece.id] ?? []).filter(({ text }) => text);
  const steadyFirst = [...scene.position.pieces].sort(
    (one, other) => Number(other.status === "steady") - Number(one.status === "steady"),
  );
  const blows = steadyFirst.flatMap(({ id }) => scene.options[id] ?? []).flatMap(({ targets = [] }) => targets);
  const blow = blows.find(({ id }) => id === piece.id);
  return blow ? [{ label: t("Mark as destroyed"), text: blow.text }] : [];
}

export function CompanyBoard({ seat }: { seat: Seat }) {
  const { scene, selected, select } = seat;
  const picked = pieceIn(scene.position, selected);
  const mine = mayAct(seat);
  const marks = picked && mine ? marksFor(seat, picked) : [];
  const mark = async (piece: Piece, orders?: string) => (await giveOrder(seat, piece, orders)) && select(undefined);
  // With turns, the game calls for each test itself.
  const [asked] = (mine && seat.keeper && scene.free_play && scene.board.questions) || [];
  const [testing, setTesting] = useState<Company>();
  const member = pieceIn(scene.position, testing?.members[0]?.id);
  const test = (company?: Company) => {
    select(undefined);
    setTesting(company);
  };
  const army = (side: number) =>
    scene.board.companies
      ?.filter((company) => company.side === side)
      .map((company) => (
        <CompanyCard key={company.name} seat={seat} company={company} onTest={asked && (() => test(company))} />
      ));
  return (
    <Tabletop seat={seat} army={army}>
      {picked ? (
        <Desk title={picked.name} onClose={() => select(undefined)}>
          <p class="advice">{marks.length > 0 ? t("What has become of it?") : t("It cannot be marked now.")}</p>
          <div class="choices">
            {marks.map(({ label, text }) => (
              <Move key={text} seat={seat} onPress={() => mark(picked, text)}>
                {label}
              </Move>
            ))}
          </div>
          <UnitChanges seat={seat} piece={picked} marks={false} />
        </Desk>
      ) : asked && testing && member ? (
        <TableQuestion
          key={member.id}
          seat={seat}
          asked={asked}
          parties={[[{ ...member, name: testing.name }], []]}
          onSettled={() => test()}
          onClose={() => test()}
        />
      ) : (
        <IdleDesk
          seat={seat}
          advice={mine ? t("Pick a platoon to mark what has become of it.") : undefined}
          actions={mine && <TurnActions seat={seat} />}
        />
      )}
    </Tabletop>
  );
}
