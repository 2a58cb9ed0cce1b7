/** A battle that has been made. It shows no side's secrets until the user says which side is his. */
import type { Choices, NewBattle } from "../api/generate";
import type { Preview, Role } from "../api/scene";
import { useAnswer } from "../api/useAnswer";
import { Heading, Problem } from "../components/controls";
import { percent, words } from "../components/format";
import { Warnings } from "../components/Warnings";
import { SIDES } from "../editor/draft";
import { formatNumber, t, tn } from "../language/text";
import { FieldMap } from "../map/FieldMap";
import { outcomesOf } from "../odds/study";
import { OutcomeName } from "../odds/Winners";
import { BriefingTexts } from "../play/Briefings";
import { ArmySheet } from "./ArmySheet";
import { BattleUses } from "./BattleUses";
import type { MadeBattle } from "./battles";

const SIDE_SEATS = ["first", "second"] as const;

/** Whoever brought one of the armies will command it, and knows it already. */
function usualSeat({ sides: [first, second] }: NewBattle): Role {
  return first.own === second.own ? "spectator" : first.own ? "first" : "second";
}

export function MeasuredOdds({
  made: { odds, sides, verdict, as_asked },
  warnings,
}: {
  made: NewBattle;
  warnings: string[];
}) {
  const outcomes = outcomesOf(odds, [sides[0].name, sides[1].name]);
  // The bounds between the outcomes are rounded, as in the file, so that they add up to a hundred.
  const boundBefore = (index: number) =>
    Math.round((100 * outcomes.slice(0, index).reduce((sum, { count }) => sum + count, 0)) / odds.battles);
  return (
    <section class="panel measured-odds" aria-label={t("Odds")}>
      <div class="odds-bar" aria-hidden="true">
        {outcomes.map(({ side, count }) => count > 0 && <i key={side} data-side={side} style={{ flex: count }} />)}
      </div>
      <ul>
        {outcomes.map((outcome, index) => (
          <li key={outcome.side}>
            <b>{percent((boundBefore(index + 1) - boundBefore(index)) / 100)}</b>
            <OutcomeName outcome={outcome} />
          </li>
        ))}
      </ul>
      {as_asked ? (
        <small>
          {tn(
            "Measured in {count} battle, with the cards commanding both sides.",
            "Measured in {count} battles, with the cards commanding both sides.",
            odds.battles,
          )}
        </small>
      ) : (
        <Problem>{verdict}</Problem>
      )}
      <Warnings warnings={warnings.filter((warning) => !verdict.includes(warning))} />
    </section>
  );
}

function SeatChoice({ made, seat, onSeat }: { made: NewBattle; seat: Role; onSeat(seat: Role): void }) {
  const offer = (offered: Role, label: string, side?: number) => (
    <button
      key={offered}
      type="button"
      class="chip"
      data-side={side}
      aria-pressed={offered === seat}
      // A double tap does not take back what it chose.
      onClick={({ detail }) => detail < 2 && onSeat(offered === seat ? "spectator" : offered)}
    >
      {label}
    </button>
  );
  return (
    <fieldset class="seat-choice">
      <legend>{t("Which side is yours?")}</legend>
      <div class="chips">
        {SIDES.map((side) => offer(SIDE_SEATS[side], made.sides[side].name, side))}
        {offer("umpire", t("Show both"))}
      </div>
      <small>{t("Each has a secret briefing, and may have troops that the other cannot see.")}</small>
    </fieldset>
  );
}

function Field({ preview: { ground, position }, flipped }: { preview: Preview; flipped: boolean }) {
  if (!ground) return null;
  return (
    <div class="quick-map" style={{ "--shape": ground.width / ground.depth }}>
      <FieldMap ground={ground} position={position} flipped={flipped} preview="labelled" />
    </div>
  );
}

function useSubtitle({ rules, points, mission, ground }: NewBattle, preview?: Preview): string {
  const choices = useAnswer<Choices>("choices").reply;
  const field = preview?.ground;
  const size = field && { width: formatNumber(field.width), depth: formatNumber(field.depth) };
  return [
    choices?.missions.find(({ name }) => name === mission)?.title,
    choices?.grounds.find(({ name }) => name === ground)?.title,
    words(rules),
    tn("{count} point", "{count} points", points),
    size && (field.unit === "cm" ? t("{width} × {depth} cm", size) : t("{width} × {depth} in", size)),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function BattleSheet({ battle, onSeat }: { battle: MadeBattle; onSeat(seat: Role): void }) {
  const { made, seat = usualSeat(made), warnings = [] } = battle;
  const { reply: preview, failure, current } = useAnswer<Preview>("scenarios/preview", { scenario: made.text, seat });
  const revealing = (own: Role) =>
    seat === own || seat === "umpire" ? undefined : () => onSeat(seat === "spectator" ? own : "umpire");
  return (
    <>
      <Heading title={made.name} about={useSubtitle(made, preview)} back="#" />
      {failure && <Problem>{failure.message}</Problem>}
      <div class="battle-sheet" aria-busy={!current}>
        <div>
          {preview && <Field preview={preview} flipped={seat === "second"} />}
          <MeasuredOdds made={made} warnings={warnings} />
        </div>
        <div>
          <section class="panel">
            <SeatChoice {...{ made, seat, onSeat }} />
            <BattleUses battle={battle} side={seat === "second" ? 1 : 0} />
          </section>
          {preview?.briefings && (
            <section class="panel quick-briefing" aria-label={t("Briefing")}>
              <h2>{t("Briefing")}</h2>
              <BriefingTexts briefings={preview.briefings} />
            </section>
          )}
        </div>
      </div>
      <div class="columns" aria-busy={!current}>
        {preview &&
          SIDES.map((side) => (
            <ArmySheet key={side} {...{ made, side, preview }} onReveal={revealing(SIDE_SEATS[side])} />
          ))}
      </div>
      <small class="quick-seed">{t("Seed {seed}", { seed: `${made.seed}` })}</small>
    </>
  );
}
