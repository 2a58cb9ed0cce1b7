/** The choices for a quick battle, and the battles that were lately made. */
import { useRef, useState } from "preact/hooks";
import type { DraftKeys } from "../api/drafts";
import type { Choice, Choices, RulesChoice } from "../api/generate";
import { useAnswer } from "../api/useAnswer";
import { useAttempt } from "../components/attempt";
import { Button, Heading, Problem } from "../components/controls";
import { Row } from "../components/Form";
import { words } from "../components/format";
import { NumberInput } from "../components/NumberInput";
import { CountRow, SelectRow } from "../components/rows";
import { useServices } from "../components/services";
import { SIDES } from "../editor/draft";
import { useArmyImports } from "../editor/importing/armyImport";
import { t, tn } from "../language/text";
import { POINTS_STEP, useKnownLists } from "../lists/known";
import { houseRuleKeys } from "../odds/keys";
import { RuleFields } from "../odds/RuleFields";
import { SavedLine } from "../start/SavedLine";
import { useStore } from "../store/store";
import { ArmyChoice } from "./ArmyChoice";
import { battleLink, beginBattle, isMade, keptBattles } from "./battles";
import { handicapText } from "./WishesInBrief";
import {
  type ArmyWish,
  NO_WISHES,
  type RulesetWishes,
  recalledWishes,
  rememberWishes,
  requestOf,
  rulesetWishes,
  UPLOADED,
  type Wishes,
  withRules,
} from "./wishes";

const HANDICAP_STEP = 5;

interface FieldsProps {
  wishes: Wishes;
  choices: Choices;
  onChange(change: (old: Wishes) => Wishes): void;
}

function DrawnRow(props: { name: string; offers: Choice[]; value: string; onChange(value: string): void }) {
  const { offers, ...row } = props;
  return (
    <SelectRow {...row} about={offers.find(({ name }) => name === row.value)?.about}>
      <option value="">{t("At random")}</option>
      {offers.map(({ name, title }) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
    </SelectRow>
  );
}

function withArmy(old: Wishes, side: number, changes: Partial<ArmyWish>): Wishes {
  const armies = old.armies.map((army, place) => (place === side ? { ...army, ...changes } : army));
  return { ...old, armies: armies as Wishes["armies"] };
}

export function ArmyWishes({ wishes, choices, onChange }: FieldsProps) {
  const lists = useKnownLists();
  const [warnings, setWarnings] = useState<Record<number, string[]>>({});
  const imports = useArmyImports((side, { name }, { warnings, ledger: _, ...army }) => {
    const title = army.name === "Army" ? name.replace(/(?<=.)\.\w+$/, "") : army.name;
    setWarnings((old) => ({ ...old, [side]: warnings }));
    onChange((old) =>
      withArmy(old, side, { key: UPLOADED, file: { name, text: JSON.stringify({ ...army, name: title }) } }),
    );
  });
  const all = choices.rulesets.map(({ name }) => name);
  return (
    <section class="panel" aria-label={t("Armies")}>
      <DrawnRow
        name={t("Rules")}
        offers={all.map((name) => ({ name, title: words(name), about: "" }))}
        value={wishes.rules}
        onChange={(rules) => onChange((old) => withRules(old, rules))}
      />
      <CountRow
        name={t("Points")}
        help={t("For each army. Left blank, they are drawn or match your own")}
        placeholder="–"
        {...{ min: choices.points.least, max: choices.points.most, default: choices.points.usual, step: POINTS_STEP }}
        value={wishes.points}
        onChange={(points) => onChange((old) => ({ ...old, points }))}
      />
      {lists &&
        SIDES.map((side) => (
          <ArmyChoice
            key={side}
            {...{ side, lists, imports }}
            wish={wishes.armies[side]}
            rulesets={wishes.rules ? [wishes.rules] : all}
            warnings={warnings[side] ?? []}
            onChange={(key, rules) => onChange((old) => withArmy({ ...old, rules: rules ?? old.rules }, side, { key }))}
          />
        ))}
      <p class="quick-links">
        <a href="#lists">{t("Build an army, or load a list of your own")}</a>
      </p>
    </section>
  );
}

interface RulesetProps {
  of: RulesChoice;
  own: RulesetWishes;
  onChange(changes: Partial<RulesetWishes>): void;
}

function TableAndRules({ of, own, onChange }: RulesetProps) {
  const { catalogue } = useServices();
  const ruleset = useAnswer<DraftKeys>("drafts/keys").reply?.rulesets.find(({ name }) => name === of.name);
  const count = Object.keys(own.houseRules).length;
  const size = (name: "width" | "depth", label: string) => (
    <NumberInput
      id={`table-${name}`}
      aria-label={label}
      placeholder={label}
      value={own[name]}
      onChange={(typed) => onChange({ [name]: typed })}
    />
  );
  return (
    <>
      <Row id="table-width" name={t("Your table")} help={of.centimetres ? t("In centimetres") : t("In inches")}>
        <div class="pair">
          {size("width", t("Width"))}
          {size("depth", t("Depth"))}
        </div>
      </Row>
      <details class="fold">
        <summary>
          {t("House rules")} {count > 0 && <span class="tag">{tn("{count} change", "{count} changes", count)}</span>}
        </summary>
        {ruleset && (
          <RuleFields
            books={houseRuleKeys(catalogue, ruleset)}
            rules={own.houseRules}
            onChange={(houseRules) => onChange({ houseRules })}
          />
        )}
      </details>
    </>
  );
}

function Circumstances({ wishes, choices, onChange }: FieldsProps) {
  const field = (name: "ground" | "mission" | "attacker" | "handicap" | "seed") => ({
    value: wishes[name],
    onChange: (value: string) => onChange((old) => ({ ...old, [name]: value })),
  });
  const { least, most, usual } = choices.handicap;
  const shares = Array.from({ length: most - least + 1 }, (_, step) => most - step);
  const ruleset = choices.rulesets.find(({ name }) => name === wishes.rules);
  const changeOwn = (changes: Partial<RulesetWishes>) =>
    onChange((old) => ({
      ...old,
      byRuleset: { ...old.byRuleset, [old.rules]: { ...rulesetWishes(old), ...changes } },
    }));
  const attackers = [
    { name: "1", title: t("First army"), about: "" },
    { name: "2", title: t("Second army"), about: "" },
  ];
  return (
    <section class="panel" aria-label={t("Battle")}>
      <DrawnRow name={t("Country")} offers={choices.grounds} {...field("ground")} />
      <DrawnRow name={t("Mission")} offers={choices.missions} {...field("mission")} />
      <DrawnRow name={t("Who attacks")} offers={attackers} {...field("attacker")} />
      <SelectRow name={t("Handicap")} about={t("The first army's wins to the second's")} {...field("handicap")}>
        {shares
          .filter((share) => share % HANDICAP_STEP === 0)
          .map((share) => (
            <option key={share} value={share === usual ? "" : share}>
              {share === usual ? t("Even odds") : handicapText(share)}
            </option>
          ))}
      </SelectRow>
      <Row id="quick-seed" name={t("Seed")} help={t("The same seed and choices give the same battle")}>
        <NumberInput id="quick-seed" inputMode="numeric" placeholder={t("At random")} {...field("seed")} />
      </Row>
      {ruleset ? (
        <TableAndRules of={ruleset} own={rulesetWishes(wishes)} onChange={changeOwn} />
      ) : (
        <p class="aside">{t("Choose the rules, and you can give your table's size and house rules too.")}</p>
      )}
    </section>
  );
}

function Latest() {
  const battles = keptBattles().filter(isMade);
  if (battles.length === 0) return null;
  return (
    <section class="latest-battles">
      <h2 class="group">{t("Your latest battles")}</h2>
      <ul class="saved-lines">
        {battles.map((battle) => (
          <SavedLine
            key={battle.id}
            name={battle.made.name}
            state={battle.made.sides.map(({ name }) => name).join(" – ")}
            about={words(battle.made.rules)}
            changed={new Date(Number(battle.id)).toJSON()}
            links={[{ label: t("Open"), href: battleLink(battle) }]}
          />
        ))}
      </ul>
    </section>
  );
}

export function WishesForm() {
  const { reply: choices, failure: unheard } = useAnswer<Choices>("choices");
  const { saved } = useStore();
  const [wishes, setWishes] = useState(recalledWishes);
  const latest = useRef(wishes);
  const { attempt, isBusy, failure, forgive } = useAttempt();
  const onChange = (change: (old: Wishes) => Wishes) => {
    latest.current = change(latest.current);
    rememberWishes(latest.current);
    setWishes(latest.current);
    forgive();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    attempt(async () => beginBattle(await requestOf(wishes, saved)));
  };
  return (
    <>
      <Heading title={t("Quick battle")} about={t("Choose what you care about. The rest is drawn.")} back="#" />
      {unheard && <Problem>{unheard.message}</Problem>}
      {choices && (
        <form class="wishes" onSubmit={submit}>
          <div class="columns">
            <ArmyWishes {...{ wishes, choices, onChange }} />
            <Circumstances {...{ wishes, choices, onChange }} />
          </div>
          <div class="dock">
            {failure && <Problem>{failure.message}</Problem>}
            <div class="actions">
              <Button onClick={() => onChange(({ byRuleset }) => ({ ...NO_WISHES, byRuleset }))}>{t("Clear")}</Button>
              <button type="submit" class="primary" disabled={isBusy}>
                {t("Make the battle")}
              </button>
            </div>
          </div>
        </form>
      )}
      {choices && <Latest />}
    </>
  );
}
