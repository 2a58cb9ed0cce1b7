/** Among the house rules: fits prices to them, and keeps the result as the rule `prices`. */
import { useEffect, useState } from "preact/hooks";
import { FITTING, type Fitted, startFitJob } from "../api/prices";
import { useAttempt } from "../components/attempt";
import { Button, Problem } from "../components/controls";
import { t, tn } from "../language/text";
import { JobProgress } from "../odds/JobProgress";
import { stopJob, usePolled } from "../odds/job";
import { type Facts, withFact } from "../referee/facts";
import { keepInTab, recallInTab } from "../store/storage";
import "./prices.css";

const USUAL_BATTLES = 40000;
/** The fewer are for a slow device. */
const BATTLES = [USUAL_BATTLES, 10000, 2000];

/** A ruleset's latest job in this tab, which outlasts a visit to another screen. */
interface Fitting {
  job: string;
  /** The house rules that it is for, as JSON. */
  asked: string;
}

const recalled = () => (recallInTab(FITTING) ?? {}) as Record<string, Fitting | undefined>;

interface Props {
  rules: string;
  houseRules: Facts;
  onChange(houseRules: Facts): void;
}

export function FitPrices({ rules, houseRules, onChange }: Props) {
  const [fitting, setFitting] = useState(() => recalled()[rules]);
  const [isOwn, setOwn] = useState(false);
  const [battles, setBattles] = useState(USUAL_BATTLES);
  const [remark, setRemark] = useState("");
  const { job, failure: unheard, isLost } = usePolled<Fitted>(fitting?.job);
  const { attempt, failure } = useAttempt();
  const unfitted = withFact(houseRules, "prices", undefined);
  const asked = JSON.stringify(unfitted);

  function keep(latest: Fitting | undefined, said = "") {
    keepInTab(FITTING, { ...recalled(), [rules]: latest });
    setFitting(latest);
    setRemark(said);
  }
  function take({ prices }: Fitted) {
    onChange({ ...houseRules, prices });
    keep(undefined);
  }
  const start = async () => {
    keep({ job: (await startFitJob(rules, unfitted, battles)).job, asked });
    setOwn(true);
  };
  const cancel = () => {
    keep(undefined);
    if (fitting) stopJob(fitting.job);
  };

  const result = job?.state === "done" ? job.result : undefined;
  const isPlaying = fitting && !result;
  useEffect(() => {
    if (isLost || job?.error) keep(undefined, job?.error ?? t("The fitting was interrupted, and changed nothing."));
    // One that was begun elsewhere may be for another scenario.
    else if (result && isOwn && fitting?.asked === asked) take(result);
  }, [job, isLost]);

  function state(): string {
    if (result)
      return fitting?.asked === asked
        ? t("The fitted prices are ready.")
        : t("The fitted prices are ready, but they are for other house rules than these.");
    return houseRules.prices
      ? t("These house rules have prices of their own. Fit them again if you change much.")
      : t("Prices already allow for your rules and traits. After large changes, fitting makes them truer.");
  }

  return (
    <section class="fit-prices" aria-label={t("Prices")}>
      <b>{t("Prices")}</b>
      {isPlaying ? (
        <JobProgress
          job={job}
          doing={t("Hetman is playing many battles by these rules. You may go to another screen and come back.")}
          onCancel={() => attempt(cancel)}
        />
      ) : (
        <p role="status">{remark || state()}</p>
      )}
      {(failure ?? (!isLost && unheard)) && <Problem>{(failure ?? unheard)?.message}</Problem>}
      {!isPlaying && (
        <div class="toolbar">
          {result && <Button onClick={() => attempt(() => take(result))}>{t("Use the fitted prices")}</Button>}
          {fitting ? (
            <Button onClick={() => attempt(cancel)}>{t("Cancel")}</Button>
          ) : (
            <Button onClick={() => attempt(start)}>{t("Fit prices to these rules")}</Button>
          )}
          <select
            aria-label={t("Battles to fit by")}
            disabled={!!fitting}
            value={battles}
            onChange={(event) => setBattles(Number(event.currentTarget.value))}
          >
            {BATTLES.map((count) => (
              <option key={count} value={count}>
                {tn("{count} battle", "{count} battles", count)}
              </option>
            ))}
          </select>
          {!fitting && houseRules.prices && (
            <Button
              kind="quiet"
              onClick={() =>
                attempt(() => {
                  onChange(unfitted);
                  setRemark("");
                })
              }
            >
              {t("Go back to the usual prices")}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
