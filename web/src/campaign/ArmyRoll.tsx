/** One army, as it now stands. */
import { Button } from "../components/controls";
import { words } from "../components/format";
import { t, tn } from "../language/text";
import type { Army, Decree, Happening, Member } from "./standing";

function statusWord({ status }: Member): string {
  return { ready: "", missing: t("Missing"), destroyed: t("Destroyed"), merged: t("Merged") }[status];
}

function record({ grade, battles, fights_won, points, traits_earned = [] }: Member): string {
  return [
    grade && words(grade),
    ...traits_earned.map(words),
    points && tn("{count} point", "{count} points", points),
    battles > 0 ? tn("{count} battle", "{count} battles", battles) : t("Untried"),
    fights_won > 0 && tn("{count} fight won", "{count} fights won", fights_won),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function MemberLine({ member, promoted }: { member: Member; promoted?: boolean }) {
  const { name, models, full, status } = member;
  return (
    <>
      <span class="who">
        <b>{name}</b>{" "}
        {status !== "ready" && <span class={status === "missing" ? "tag strong" : "tag"}>{statusWord(member)}</span>}{" "}
        {promoted && <span class="tag promoted">{t("Promoted")}</span>}
        <small>{record(member)}</small>
      </span>
      <span class="strength">
        {models}/{full}
        <i style={{ "--left": models / Math.max(full, 1) }} />
      </span>
    </>
  );
}

interface Props {
  army: Army;
  side: number;
  /** What has happened to it in and since the latest battle. */
  latest: Happening[];
  onDecree(decree: Decree): void;
  onOpen(unit: string): void;
}

export function ArmyRoll({ army: { name, units, points }, side, latest, onDecree, onOpen }: Props) {
  const ready = units.filter(({ status }) => status === "ready");
  const strength = {
    models: ready.reduce((sum, { models }) => sum + models, 0),
    full: units.reduce((sum, { full }) => sum + full, 0),
  };
  const isAtWar = points !== undefined;
  const isPromoted = (member: Member) =>
    member.models > 0 &&
    latest.some(({ type, unit }) => ["promoted", "veteran"].includes(type) && unit === member.name);
  return (
    <section class="panel army-roll" data-side={side} aria-label={name}>
      <header>
        <h2>
          <i class="side-mark" /> {name}
        </h2>
        <small>
          {isAtWar ? tn("{count} point", "{count} points", points) : t("{models} of {full} ready", strength)}
        </small>
      </header>
      <ul>
        {units.map((member) => (
          <li key={member.name} data-lost={member.models === 0 || undefined}>
            <button type="button" class="unit-line" aria-haspopup="dialog" onClick={() => onOpen(member.name)}>
              <MemberLine member={member} promoted={isPromoted(member)} />
            </button>
          </li>
        ))}
      </ul>
      <div class="toolbar">
        {units.some(({ status }) => status === "missing") && (
          <Button onClick={() => onDecree({ decree: "return", side: name })}>{t("Return the missing")}</Button>
        )}
        {!isAtWar && ready.some(({ models, full }) => models < full) && (
          <Button onClick={() => onDecree({ decree: "replace", side: name })}>{t("Replace the losses")}</Button>
        )}
      </div>
    </section>
  );
}
