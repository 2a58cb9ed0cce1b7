/** What to simulate. */
import { useId, useMemo } from "preact/hooks";
import type { Ruleset } from "../api/drafts";
import { Button } from "../components/controls";
import { Row } from "../components/Form";
import { figure } from "../components/format";
import { useServices } from "../components/services";
import { t } from "../language/text";
import type { Checked } from "../start/source";
import { AxisFields } from "./AxisFields";
import { type Axis, subjectsOf, suggestedAxis, valueCount } from "./axes";
import type { Plan } from "./job";
import { houseRuleKeys } from "./keys";
import { RuleFields } from "./RuleFields";

const MOST_AXES = 2;

interface Props {
  plan: Plan;
  checked: Checked;
  ruleset: Ruleset;
  onChange(changes: Partial<Plan>): void;
}

function Players({ plan, checked, onChange }: Props) {
  const id = useId();
  const players = plan.players ?? checked.scene.sides.map(({ player }) => (player === "human" ? "cards" : player));
  const pick = (side: number, player: string) =>
    onChange({ players: players.map((old, index) => (index === side ? player : old)) });
  return (
    <>
      {checked.scene.sides.map(({ name }, side) => (
        <div class="row" key={side} data-side={side}>
          <label for={`${id}-${side}`}>
            <i class="side-mark" /> {name}
          </label>
          <select
            id={`${id}-${side}`}
            value={players[side]}
            onChange={(event) => pick(side, event.currentTarget.value)}
          >
            <option value="cards">{t("Cards")}</option>
            <option value="search">{t("Search (slow)")}</option>
            <option value="random">{t("Random")}</option>
          </select>
        </div>
      ))}
    </>
  );
}

function Dice({ plan, ruleset, onChange }: Props) {
  const id = useId();
  const number = (part: "battles" | "seed") => ({
    id: `${id}-${part}`,
    value: plan[part],
    onInput: (event: { currentTarget: HTMLInputElement }) => onChange({ [part]: event.currentTarget.value }),
  });
  return (
    <>
      <Row id={`${id}-battles`} name={t("Battles")} help={plan.axes.length ? t("For each combination") : undefined}>
        <input type="number" min={1} required {...number("battles")} />
      </Row>
      <Row id={`${id}-seed`} name={t("Seed")} help={t("The same seed gives the same battles")}>
        <input type="number" min={0} max={Number.MAX_SAFE_INTEGER} placeholder={t("Any")} {...number("seed")} />
      </Row>
      {ruleset.has_field && (
        <Row id={`${id}-swap`} name={t("Swap")} help={t("Play from both edges, with each side moving first")}>
          <input
            id={`${id}-swap`}
            type="checkbox"
            class="switch"
            checked={plan.swap}
            onChange={(event) => onChange({ swap: event.currentTarget.checked })}
          />
        </Row>
      )}
    </>
  );
}

function Axes({ plan: { axes, battles }, checked, ruleset, onChange }: Props) {
  const { catalogue } = useServices();
  const subjects = useMemo(() => subjectsOf(checked, ruleset, catalogue), [checked, ruleset, catalogue]);
  const unused = suggestedAxis(subjects, axes);
  const put = (at: number, axis: Axis | undefined) =>
    onChange({ axes: [...axes.slice(0, at), ...(axis ? [axis] : []), ...axes.slice(at + 1)] });
  const combinations = axes.reduce((product, axis) => product * valueCount(axis), 1);
  return (
    <div class="axes">
      {axes.map((axis, index) => (
        <AxisFields
          key={index}
          title={index === 0 ? t("Vary") : t("And vary")}
          axis={axis}
          subjects={subjects}
          onChange={(to) => put(index, to)}
          onRemove={() => put(index, undefined)}
        />
      ))}
      {axes.length < MOST_AXES && unused && (
        <Button kind="quiet" onClick={() => put(axes.length, unused)}>
          {axes.length === 0 ? t("Sweep a unit or a rule") : t("Vary a second key")}
        </Button>
      )}
      {axes.length > 0 && (
        <small>
          {t("Combinations: {combinations}. Battles in all: {battles}.", {
            combinations: figure(combinations),
            battles: figure(combinations * Number(battles)),
          })}
        </small>
      )}
    </div>
  );
}

export function PlanForm(props: Props) {
  const { plan, checked, ruleset, onChange } = props;
  const books = houseRuleKeys(useServices().catalogue, ruleset, checked.scene);
  return (
    <>
      <Players {...props} />
      <Dice {...props} />
      <RuleFields books={books} rules={plan.rules} onChange={(rules) => onChange({ rules })} />
      <Axes {...props} />
    </>
  );
}
