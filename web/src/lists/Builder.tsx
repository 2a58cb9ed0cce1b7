/** The army builder, at `#army?list=KEY` for a new army and at `#army/ID` for a saved one. */
import { useEffect, useState } from "preact/hooks";
import type { ListReview } from "../api/lists";
import type { ScreenProps } from "../app/routes";
import { useAttempt } from "../components/attempt";
import { Button, Heading, Problem } from "../components/controls";
import { downloadYaml } from "../components/download";
import { Row } from "../components/Form";
import { Icon } from "../components/Icon";
import { Refusal } from "../components/Revealed";
import { CountRow } from "../components/rows";
import { Warnings } from "../components/Warnings";
import { formatNumber, t, tn } from "../language/text";
import { fightWith } from "../quick/wishes";
import { asText } from "../referee/facts";
import { useStore } from "../store/store";
import { type Building, type Opened, openArmy, openList, useBuilding } from "./building";
import { Entry } from "./Entry";
import { POINTS_STEP } from "./known";
import "./lists.css";

function Filling({ building: { picking, fill } }: { building: Building }) {
  const { attempt, isBusy, failure } = useAttempt();
  return (
    <>
      <div class="actions">
        <Button kind="primary" disabled={isBusy} onClick={() => attempt(() => fill(picking.picks))}>
          {t("Fill the rest")}
        </Button>
        <Button disabled={isBusy} onClick={() => attempt(() => fill([]))}>
          {t("Fill afresh")}
        </Button>
      </div>
      <Refusal of={failure} />
    </>
  );
}

function Uses({ building: { review, isCurrent, id } }: { building: Building }) {
  const { attempt } = useAttempt();
  const isReady = isCurrent && review.picks.length > 0;
  return (
    <>
      <div class="actions">
        <Button disabled={!isReady || id === undefined} onClick={() => fightWith(id as number, review.rules)}>
          <Icon name="clash" /> {t("Quick battle")}
        </Button>
        <Button disabled={!isReady} onClick={() => attempt(() => downloadYaml(review.army.name, review.text))}>
          <Icon name="download" /> {t("Download")}
        </Button>
      </div>
      <small>
        {id === undefined ? (
          t("It is saved among your armies as you build it.")
        ) : (
          <a href="#referee/armies">{t("Saved among your armies")}</a>
        )}
      </small>
    </>
  );
}

/** Whatever is wrong, and the whole army at a glance. Only beside the list is there room for it to begin open. */
function Overview({ review: { problems, picks, army } }: { review: ListReview }) {
  const [isOpen, setOpen] = useState(() => matchMedia("(min-width: 56rem)").matches);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary data-amiss={problems.length > 0 || undefined}>
        {problems.length > 0
          ? tn("{count} thing to put right", "{count} things to put right", problems.length)
          : t("The army is legal")}
      </summary>
      <div>
        <ul>
          {problems.map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
        </ul>
        <dl>
          {picks.map(({ models, points }, place) => (
            <div key={place}>
              <dt>
                {asText(army.units[place]?.name)} {models > 1 && `×${models}`}
              </dt>
              <dd>{formatNumber(points)}</dd>
            </div>
          ))}
        </dl>
      </div>
    </details>
  );
}

/** It stays in sight, wherever in the list the user is. */
function Total({ building: { review, failure, isCurrent, undo } }: { building: Building }) {
  const { points, points_limit: limit, picks } = review;
  const left = limit - points;
  return (
    <section class="running-total" aria-label={t("Total")} aria-busy={!isCurrent}>
      {failure ? <Problem>{failure.message}</Problem> : <Overview review={review} />}
      <div class="item">
        <div role="status">
          <b>
            {tn("{points} of {count} point", "{points} of {count} points", limit, { points: formatNumber(points) })}
          </b>
          <small>
            {tn("{count} unit", "{count} units", picks.length)} ·{" "}
            {left < 0
              ? tn("{count} point over", "{count} points over", -left)
              : tn("{count} point to spend", "{count} points to spend", left)}
          </small>
          <progress aria-hidden="true" class={left < 0 ? "over" : undefined} value={points} max={limit} />
        </div>
        <Button label={t("Undo")} disabled={!undo} onClick={() => undo?.()}>
          <Icon name="undo" />
        </Button>
      </div>
    </section>
  );
}

function Bench({ opened }: { opened: Opened }) {
  const building = useBuilding(opened);
  const { picking, review, change } = building;
  return (
    <>
      <Heading title={review.name} about={review.about} back="#lists" />
      {opened.isCopy && (
        <p class="aside">
          {t("This army came from a file, or was changed by hand. It stays as it is, and you are building a copy.")}
        </p>
      )}
      <Warnings warnings={review.warnings} />
      <div class="builder">
        <div class="army-head">
          <section class="panel" aria-label={t("Army")}>
            <Row id="army-name" name={t("Army name")}>
              <input
                id="army-name"
                type="text"
                placeholder={review.name}
                value={picking.name}
                onInput={(event) => change({ name: event.currentTarget.value })}
              />
            </Row>
            <CountRow
              name={t("Points")}
              {...{ min: POINTS_STEP, step: POINTS_STEP, default: review.points_limit }}
              value={picking.points}
              onChange={(points) => change({ points })}
            />
            <Filling building={building} />
            <Uses building={building} />
          </section>
          <Total building={building} />
        </div>
        <div class="list-entries">
          {review.entries.map((entry) => (
            <Entry key={entry.id} entry={entry} building={building} />
          ))}
        </div>
      </div>
    </>
  );
}

function Opening({ rest, query }: ScreenProps) {
  const { saved } = useStore();
  const [opened, setOpened] = useState<Opened | Error>();
  useEffect(() => {
    const list = new URLSearchParams(query).get("list") ?? "";
    (rest ? openArmy(Number(rest), saved) : openList(list, saved)).then(setOpened, setOpened);
  }, []);
  if (opened && !(opened instanceof Error)) return <Bench opened={opened} />;
  return (
    <>
      <Heading title={t("Build an army")} back="#lists" />
      {opened ? <Problem>{opened.message}</Problem> : <p class="empty">{t("Loading…")}</p>}
    </>
  );
}

export function Builder(props: ScreenProps) {
  return <Opening key={`${props.rest}?${props.query}`} {...props} />;
}
