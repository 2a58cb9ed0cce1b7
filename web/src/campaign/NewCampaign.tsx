/** The two ways to begin: a war between two armies, or a campaign from a scenario. */
import { useId, useState } from "preact/hooks";
import { post } from "../api/client";
import type { Choices } from "../api/generate";
import { useAnswer } from "../api/useAnswer";
import { useAttempt } from "../components/attempt";
import { Button } from "../components/controls";
import { Row } from "../components/Form";
import { Refusal } from "../components/Revealed";
import { t } from "../language/text";
import { ArmyWishes } from "../quick/WishesForm";
import { NO_WISHES, recalledWishes, requestOf, type Wishes } from "../quick/wishes";
import { WithServices } from "../referee/WithServices";
import { type Chosen, linkedSource, SourcePicker, useSource } from "../start/source";
import { Toggle } from "../start/Toggle";
import { useStore } from "../store/store";
import { BattleProgress, useBattleJob } from "./generating";

const FIRST_SOURCE = { example: "wagon-fort" };

function useFounding() {
  const id = useId();
  const [name, setName] = useState("");
  const { attempt, isBusy, failure } = useAttempt();
  const found = (request: object) =>
    attempt(async () => {
      const { token } = await post<{ token: string }>("campaigns", { ...request, name: name.trim() || undefined });
      location.hash = `#campaign/${token}`;
    });
  const nameRow = (
    <Row id={id} name={t("Name")}>
      <input
        type="text"
        id={id}
        value={name}
        placeholder={t("Made for you")}
        onInput={(event) => setName(event.currentTarget.value)}
      />
    </Row>
  );
  return { found, isBusy, nameRow, failure };
}

/** The armies of the latest quick battle. */
function usualWishes(): Wishes {
  const { rules, points, armies } = recalledWishes();
  return { ...NO_WISHES, rules, points, armies, mission: "pitched-battle" };
}

function NewWar() {
  const choices = useAnswer<Choices>("choices").reply;
  const { saved } = useStore();
  const [wishes, setWishes] = useState(usualWishes);
  const { found, isBusy, nameRow, failure } = useFounding();
  const job = useBattleJob(JSON.stringify(wishes), ({ text, seed }) => found({ scenario: text, war: true, seed }));
  return (
    <section class="panel new-campaign wishes" aria-label={t("A new war")}>
      <h2>{t("A new war")}</h2>
      <p>{t("Three to seven battles, each on new ground. Between them the armies recover, recruit and learn.")}</p>
      {choices && <ArmyWishes {...{ wishes, choices }} onChange={setWishes} />}
      {nameRow}
      <Refusal of={failure} />
      <BattleProgress {...job} />
      <Button
        kind="primary"
        disabled={job.isUnderWay || isBusy}
        onClick={() => job.start(() => requestOf(wishes, saved))}
      >
        {t("Begin the war")}
      </Button>
    </section>
  );
}

function FromScenario({ linked, asWar }: { linked?: Chosen; asWar: boolean }) {
  const [chosen, choose] = useState<Chosen>(linked ?? FIRST_SOURCE);
  const [war, setWar] = useState(asWar);
  const source = useSource(chosen);
  const { found, isBusy, nameRow, failure } = useFounding();
  return (
    <section class="panel new-campaign" aria-label={t("A campaign from a scenario")}>
      <h2>{t("A campaign from a scenario")}</h2>
      <p>
        {t(
          "It begins with a scenario's two armies. Their losses, and the grades that they earn, last from one battle to the next.",
        )}
      </p>
      <SourcePicker value={chosen} onChange={choose} />
      <Toggle
        name={t("Fight it as a war")}
        help={t("With recovery, income, new battles and an end")}
        on={war}
        onChange={setWar}
      />
      {nameRow}
      <Refusal of={failure} />
      <Button kind="primary" disabled={isBusy} onClick={() => found({ ...source, war })}>
        {t("Begin the campaign")}
      </Button>
    </section>
  );
}

/** Whoever comes with a scenario has chosen his armies already. */
export function NewCampaign({ query }: { query: string }) {
  const linked = linkedSource(query);
  return (
    <div class="columns">
      {!linked && (
        <WithServices>
          <NewWar />
        </WithServices>
      )}
      <FromScenario key={query} linked={linked} asWar={new URLSearchParams(query).has("battle")} />
    </div>
  );
}
