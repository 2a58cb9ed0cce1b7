/** Each side's rolls against what could be expected of them. */
import { useAnswer } from "../../api/useAnswer";
import { Problem } from "../../components/controls";
import { formatNumber, t } from "../../language/text";
import type { Seat } from "../seat";

interface Tally {
  rolls: number;
  got: number;
  expected: number;
  deviations: number;
}

type SideLuck = { name: string } & Record<"tests" | "successes" | "pips", Tally>;

/** How many standard deviations the gauge shows on each side of its middle. */
const REACH = 3;

function Gauge({ label, tally: { rolls, got, expected, deviations } }: { label: string; tally: Tally }) {
  if (rolls === 0) return null;
  const place = (Math.max(-REACH, Math.min(REACH, deviations)) + REACH) / (2 * REACH);
  const strayed = t("Standard deviations: {number}", { number: formatNumber(deviations, 1) });
  return (
    <li>
      <span>{label}</span>
      <b>{t("{got}, against {expected}", { got, expected: formatNumber(expected, 1) })}</b>
      <i role="img" aria-label={strayed} title={strayed} style={{ "--place": place }} />
    </li>
  );
}

export function Luck({ seat }: { seat: Seat }) {
  const { reply, failure } = useAnswer<{ sides: SideLuck[] }>(`${seat.path}/luck?revision=${seat.scene.revision}`);
  if (failure) return <Problem>{failure.message}</Problem>;
  return (
    <div class="luck">
      {reply?.sides.map(({ name, tests, successes, pips }, side) => (
        <section key={name} data-side={side}>
          <b>
            <i class="side-mark" /> {name}
          </b>
          {tests.rolls + successes.rolls + pips.rolls === 0 && <small>{t("No dice yet.")}</small>}
          <ul>
            <Gauge label={t("Tests passed")} tally={tests} />
            <Gauge label={t("Successes")} tally={successes} />
            <Gauge label={t("Pips on other rolls")} tally={pips} />
          </ul>
        </section>
      ))}
      <small>{t("Each figure is set against its average. Fair dice stay in the shaded band 19 times in 20.")}</small>
    </div>
  );
}
