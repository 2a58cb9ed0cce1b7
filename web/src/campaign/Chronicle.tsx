/** What has happened in a campaign. */
import { t } from "../language/text";
import type { Army, Happening, Standing } from "./standing";

export function Happenings({ events }: { events: Happening[] }) {
  return (
    <ol class="happenings" aria-label={t("History")}>
      {events.map(({ type, text }, index) => (
        <li key={index} data-type={type}>
          {text}
        </li>
      ))}
    </ol>
  );
}

const HEADLINES = ["battle", "promoted", "differed", "joined"];

function ByArmy({ events, armies }: { events: Happening[]; armies: Army[] }) {
  const concerned = armies.filter(({ name }) => events.some(({ side }) => side === name));
  return (
    <div class="columns">
      {concerned.map(({ name }) => (
        <div key={name}>
          <h3>{name}</h3>
          <Happenings events={events.filter(({ side }) => side === name)} />
        </div>
      ))}
    </div>
  );
}

/** Of a battle, it shows at first only what the rosters would not make plain at a glance. */
export function News({ events, show: { sides, war } }: { events: Happening[]; show: Standing["show"] }) {
  const isBattle = events.some(({ type }) => type === "battle");
  const isHeadline = ({ type, side }: Happening) => (isBattle ? HEADLINES.includes(type) : !war || !side);
  const details = war ? events.filter((event) => event.side && !isHeadline(event)) : [];
  if (events.length === 0) return null;
  return (
    <section class="panel marked news" aria-label={t("News")}>
      <Happenings events={events.filter(isHeadline)} />
      {isBattle && war ? (
        <details class="fold">
          <summary>{t("Losses, recovery rolls and income")}</summary>
          <ByArmy events={details} armies={sides} />
        </details>
      ) : (
        <ByArmy events={details} armies={sides} />
      )}
    </section>
  );
}

export function Chronicle({ standing: { show, history } }: { standing: Standing }) {
  if (show.battles.length === 0) return null;
  return (
    <section class="panel" aria-label={t("Battles")}>
      <h2>{t("Battles")}</h2>
      {show.battles.map(({ name, verdict }, index) => (
        <details key={index} class="fold">
          <summary>
            {index + 1}. {name} <small>{verdict}</small>
          </summary>
          <ByArmy events={history.events.filter(({ battle }) => battle === index + 1)} armies={show.sides} />
        </details>
      ))}
    </section>
  );
}
