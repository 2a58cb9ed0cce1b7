/** Who wins: a table whose rows are also bars, each with its interval. */
import { figure, percent } from "../components/format";
import { t } from "../language/text";
import { intervalText, type Outcome, outcomesOf, type Share, type Sides, type Summary, shareOf } from "./study";

/** A share, as an SVG length. */
export const across = (share: number) => `${share * 100}%`;

export function OutcomeName({ outcome }: { outcome: Pick<Outcome, "side" | "name"> }) {
  return (
    <span data-side={outcome.side}>
      <i class="side-mark" />
      &nbsp;{outcome.name}
    </span>
  );
}

export function OutcomeHeads({ first, outcomes }: { first: string; outcomes: Outcome[] }) {
  return (
    <thead>
      <tr>
        <th scope="col">{first}</th>
        {outcomes.map((outcome) => (
          <th key={outcome.side} scope="col">
            <OutcomeName outcome={outcome} />
          </th>
        ))}
      </tr>
    </thead>
  );
}

function IntervalBar({ share: { value, low, high } }: { share: Share }) {
  return (
    <svg class="chart" height="24" aria-hidden="true">
      <rect class="track" width="100%" height="24" rx="4" />
      <rect class="bar" width={across(value)} height="24" rx="4" />
      <line class="half" x1="50%" x2="50%" y2="24" />
      {["whisker halo", "whisker"].map((kind) => (
        <g key={kind} class={kind}>
          <line x1={across(low)} x2={across(high)} y1="12" y2="12" />
          <line x1={across(low)} x2={across(low)} y1="7" y2="17" />
          <line x1={across(high)} x2={across(high)} y1="7" y2="17" />
        </g>
      ))}
    </svg>
  );
}

/** A side is named only if the intervals leave no doubt. */
function finding([first, , second]: (Outcome & { share: Share })[]): string {
  if (!first || !second || first.count + second.count === 0) return t("Every battle was a draw");
  const [ahead, behind] = first.count > second.count ? [first, second] : [second, first];
  return ahead.share.low > behind.share.high
    ? t("The odds favour {side}", { side: ahead.name })
    : t("Too close to call");
}

export function Winners({ summary, sides }: { summary: Summary; sides: Sides }) {
  const outcomes = outcomesOf(summary, sides).map((outcome) => ({ ...outcome, share: shareOf(summary, outcome) }));
  return (
    <>
      <p class="verdict">{finding(outcomes)}</p>
      <table class="winners" aria-label={t("Who wins")}>
        <thead>
          <tr>
            <th scope="col">{t("Winner")}</th>
            <th scope="col">{t("Battles")}</th>
            <th scope="col">{t("Share, with its 95% interval")}</th>
          </tr>
        </thead>
        <tbody>
          {outcomes.map((outcome) => (
            <tr key={outcome.side} data-side={outcome.side}>
              <th scope="row">
                <OutcomeName outcome={outcome} />
              </th>
              <td>{figure(outcome.count)}</td>
              <td>
                <p>
                  <b>{percent(outcome.share.value)}</b> <small>{intervalText(outcome.share)}</small>
                </p>
                <IntervalBar share={outcome.share} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
