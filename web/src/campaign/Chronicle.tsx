/** What has happened in a campaign. */
import { t } from "../language/text";
import type { Happening, Standing } from "./standing";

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

/** Of a battle, only what the rosters would not make plain at a glance. */
export function News({ events }: { events: Happening[] }) {
  const isBattle = events.some(({ type }) => type === "battle");
  const told = isBattle
    ? events.filter(({ type }) => ["battle", "promoted", "differed", "joined"].includes(type))
    : events;
  if (told.length === 0) return null;
  return (
    <section class="panel marked news" aria-label={t("News")}>
      <Happenings events={told} />
    </section>
  );
}

export function Chronicle({ standing: { show, history } }: { standing: Standing }) {
  if (show.battles.length === 0) return null;
  const of = (battle: number, side: string) =>
    history.events.filter((event) => event.battle === battle && event.side === side);
  return (
    <section class="panel" aria-label={t("Battles")}>
      <h2>{t("Battles")}</h2>
      {show.battles.map(({ name, verdict }, index) => (
        <details key={index} class="fold">
          <summary>
            {index + 1}. {name} <small>{verdict}</small>
          </summary>
          <div class="columns">
            {show.sides.map((army) => (
              <div key={army.name}>
                <h3>{army.name}</h3>
                <Happenings events={of(index + 1, army.name)} />
              </div>
            ))}
          </div>
        </details>
      ))}
    </section>
  );
}
