/** The company tracker: how each platoon stands, and the test that follows. */
import { useState } from "preact/hooks";
import { Button, Heading, IconButton } from "../components/controls";
import { DiceDock } from "../components/Dice";
import { Form } from "../components/Form";
import { words } from "../components/format";
import { BesideOdds } from "../components/Odds";
import { Reasons } from "../components/Reasons";
import { useReply, useServices } from "../components/services";
import { namedOutcome, t, tc } from "../language/text";
import type { Catalogue } from "../referee/catalogue";
import type { Answer } from "../referee/referee";
import { type Company, nextId, withItem, withoutItem } from "../store/saved";
import { useStore } from "../store/store";

type Platoon = Company["platoons"][number];

function newPlatoon({ platoon_roles: [role = ""], platoon_statuses: [status = ""] }: Catalogue, id: number): Platoon {
  return { id, name: t("Platoon {number}", { number: id }), role, status };
}

function PlatoonRow(props: { platoon: Platoon; onChange(platoon: Platoon): void; onRemove(): void }) {
  const { platoon, onChange } = props;
  const { catalogue } = useServices();
  return (
    <li class="platoon">
      <div class="item">
        <input
          type="text"
          class="title"
          aria-label={t("Platoon name")}
          value={platoon.name}
          onInput={(event) => onChange({ ...platoon, name: event.currentTarget.value })}
        />
        <select
          aria-label={t("Kind of {name}", { name: platoon.name })}
          value={platoon.role}
          onChange={(event) => onChange({ ...platoon, role: event.currentTarget.value })}
        >
          {catalogue.platoon_roles.map((role) => (
            <option key={role} value={role}>
              {words(role)}
            </option>
          ))}
        </select>
        <IconButton icon="close" label={t("Remove {name}", { name: platoon.name })} onClick={props.onRemove} />
      </div>
      <div class="segments" role="radiogroup" aria-label={platoon.name}>
        {catalogue.platoon_statuses.map((status) => (
          <label key={status} data-status={status}>
            <input
              type="radio"
              class="unseen"
              name={`platoon-${platoon.id}`}
              checked={platoon.status === status}
              onChange={() => onChange({ ...platoon, status })}
            />
            {words(status)}
          </label>
        ))}
      </div>
    </li>
  );
}

function Tracker({ company }: { company: Company }) {
  const { catalogue } = useServices();
  const { saved, save } = useStore();
  const { platoons, lastTest } = company;
  const change = (changes: Partial<Company>, done?: string) =>
    save({ companies: withItem(saved.companies, { ...company, ...changes }) }, done);
  const facts = { ...company.teams, platoons: platoons.map(({ role, status }) => `${role}:${status}`) };
  const query = { ask: "company.morale", facts, rules: saved.houseRules.company };
  const { reply, current } = useReply("ask", query);
  const record = ({ result = "", story, why }: Answer) =>
    change({ lastTest: { result, story: story?.length ? story : why } });
  const restart = () => {
    const { status } = newPlatoon(catalogue, 0);
    change({ platoons: platoons.map((old) => ({ ...old, status })), lastTest: undefined }, t("A new game is begun."));
  };
  const remove = () =>
    save({ companies: withoutItem(saved.companies, company.id) }, t("{name} is removed.", { name: company.name }));
  return (
    <>
      <BesideOdds reply={reply} current={current}>
        {lastTest && (
          <section class="panel marked" aria-label={t("Last test")}>
            <h2>{t("Last test: {result}", { result: namedOutcome(lastTest.result) })}</h2>
            <Reasons reasons={lastTest.story} />
          </section>
        )}
        <section class="panel" aria-label={t("Platoons")}>
          <ul class="list">
            {platoons.map((platoon) => (
              <PlatoonRow
                key={platoon.id}
                platoon={platoon}
                onChange={(to) => change({ platoons: withItem(platoons, to) })}
                onRemove={() =>
                  change(
                    { platoons: withoutItem(platoons, platoon.id) },
                    t("{name} is removed.", { name: platoon.name }),
                  )
                }
              />
            ))}
          </ul>
          <Button onClick={() => change({ platoons: [...platoons, newPlatoon(catalogue, nextId(platoons))] })}>
            {t("Add a platoon")}
          </Button>
        </section>
        <section class="panel" aria-label={tc("of a company", "Command")}>
          <input
            type="text"
            class="title"
            aria-label={t("Company name")}
            value={company.name}
            onInput={(event) => change({ name: event.currentTarget.value })}
          />
          <Form keys={catalogue.command_teams} facts={company.teams} onChange={(teams) => change({ teams })} />
          <div class="toolbar">
            <Button onClick={restart}>{t("New game")}</Button>
            <Button onClick={remove}>{t("Remove company")}</Button>
          </div>
        </section>
      </BesideOdds>
      <DiceDock query={query} reply={reply} rollLabel={t("Test")} onSettled={record} />
    </>
  );
}

export function Companies() {
  const { catalogue } = useServices();
  const { saved, save } = useStore();
  const [chosen, setChosen] = useState<number>();
  const company = saved.companies.find(({ id }) => id === chosen) ?? saved.companies[0];
  const add = () => {
    const id = nextId(saved.companies);
    const platoons = [1, 2, 3].map((number) => newPlatoon(catalogue, number));
    save({ companies: [...saved.companies, { id, name: t("Company {number}", { number: id }), teams: {}, platoons }] });
    setChosen(id);
  };
  return (
    <>
      <Heading
        title={t("Company morale")}
        about={t("Mark each platoon as it falls, and see when the company must test.")}
      />
      <div class="chips spaced">
        {saved.companies.map(({ id, name, lastTest }) => (
          <button key={id} type="button" class="chip" aria-pressed={id === company?.id} onClick={() => setChosen(id)}>
            {name} {lastTest && `· ${namedOutcome(lastTest.result)}`}
          </button>
        ))}
        <Button kind={company ? "chip" : "primary"} onClick={add}>
          {t("Add a company")}
        </Button>
      </div>
      {company ? <Tracker key={company.id} company={company} /> : <p class="empty">{t("No companies yet.")}</p>}
    </>
  );
}
