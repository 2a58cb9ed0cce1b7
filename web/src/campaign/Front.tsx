/** How a war stands or ended, and the way to begin one. */
import { Button } from "../components/controls";
import { t } from "../language/text";
import type { Army, CampaignProps, War } from "./standing";

/** The first army's capital is at the left end, and each stage has the colour of whoever holds it. */
function Stages({ war: { lead, winning_lead } }: { war: War }) {
  const stages = Array.from({ length: 2 * winning_lead }, (_, place) => place - winning_lead);
  return (
    <div class="stages" aria-hidden="true">
      {stages.map((stage) => (
        <i key={stage} data-side={stage < lead ? 0 : 1} />
      ))}
    </div>
  );
}

export function Front({ war, armies }: { war: War; armies: Army[] }) {
  return (
    <section class="panel front" aria-label={t("The war")}>
      {war.over && <h2>{war.winner === null ? t("A truce") : t("Victory to {side}", { side: war.winner })}</h2>}
      <header>
        {armies.slice(0, 2).map(({ name }, side) => (
          <span key={name} data-side={side}>
            <b>{war.winners.filter((winner) => winner === name).length}</b> {name}
          </span>
        ))}
      </header>
      <Stages war={war} />
      <p>{war.front}</p>
      {war.terms && <small>{war.terms}</small>}
    </section>
  );
}

export function WarOffer({ standing: { show }, change }: CampaignProps) {
  return (
    <section class="panel war-offer">
      <p>
        {show.war
          ? t("These armies can fight another war, with the veterans that they have now.")
          : t("As a war, this campaign gains recovery rolls, income, new ground for each battle, and an end.")}
      </p>
      <Button onClick={() => change("war")}>{show.war ? t("Begin another war") : t("Go on as a war")}</Button>
    </section>
  );
}
