import type { ComponentChildren } from "preact";
import { t } from "../language/text";
import { type Answer, isRefusal, type Refusal } from "../referee/referee";
import { Problem } from "./controls";
import { figure, outcomeWords, percent } from "./format";
import { Reasons } from "./Reasons";
import { SpreadChart } from "./SpreadChart";

/** The likeliest first. Each bar has its words and figure, so that nothing rests on colour. */
function Outcomes({ answer, most }: { answer: Answer; most?: number }) {
  const outcomes = Object.entries(answer.outcomes).sort(([, one], [, other]) => other - one);
  return (
    <ul class="outcomes">
      {outcomes.slice(0, most).map(([name, chance]) => (
        <li key={name}>
          <span>{outcomeWords(name)}</span> <b>{percent(chance)}</b>
          <i style={{ "--chance": chance }} />
        </li>
      ))}
    </ul>
  );
}

/** Three lines. Where the outcome is certain, the figures are what was asked for. */
export function Brief({ answer }: { answer: Answer }) {
  const values = Object.keys(answer.outcomes).length === 1 ? Object.entries(answer.values).slice(-2) : [];
  return (
    <>
      <Outcomes answer={answer} most={3} />
      <Figures values={Object.fromEntries(values)} />
    </>
  );
}

export function Figures({ values = {} }: { values?: Record<string, number> }) {
  return (
    <dl class="figures">
      {Object.entries(values).map(([name, value]) => (
        <div key={name}>
          <dt>{outcomeWords(name)}</dt>
          <dd>{figure(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface OddsProps {
  reply: Answer | Refusal | undefined;
  current: boolean;
}

function Odds({ reply, current }: OddsProps) {
  if (!reply) return null;
  return (
    <section class="panel odds" aria-label={t("Odds")} aria-busy={!current}>
      <h2>{!isRefusal(reply) && reply.trials ? t("Odds") : t("Exact odds")}</h2>
      {isRefusal(reply) ? (
        <Problem>{reply.error}</Problem>
      ) : (
        <>
          <Outcomes answer={reply} />
          <Figures values={reply.values} />
          {Object.entries(reply.spreads ?? {}).map(([name, spread]) => (
            <SpreadChart key={name} name={name} spread={spread} />
          ))}
          <h3>{t("Why")}</h3>
          <Reasons reasons={reply.why} />
        </>
      )}
    </section>
  );
}

/** A form with its odds: beside it where there is room, and otherwise under it. */
export function BesideOdds({ children, ...odds }: OddsProps & { children: ComponentChildren }) {
  return (
    <div class="columns">
      <div>{children}</div>
      <div class="beside">
        <Odds {...odds} />
      </div>
    </div>
  );
}
