/** The roll of a dice-pool battle, and what the game master does to it between clashes. */
import { useState } from "preact/hooks";
import { Button, Menu } from "../components/controls";
import { words } from "../components/format";
import { t, tn } from "../language/text";
import { asList, type Facts, withFact } from "../referee/facts";
import { type Detachment, unusedId, withEdited, withItem, withoutItem } from "../store/saved";
import { useStore } from "../store/store";
import { nameOf } from "./shared";
import { UnitEditor } from "./UnitEditor";

function strength({ units, heroes, hero_names }: Facts): string {
  const blocks = Number(units ?? 0);
  const heroCount = Number(heroes ?? 0) || asList(hero_names).length;
  const parts = [
    (blocks > 0 || heroCount === 0) && tn("{count} block", "{count} blocks", blocks),
    heroCount > 0 && tn("{count} hero", "{count} heroes", heroCount),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function Detachments() {
  const { saved, save } = useStore();
  const { detachments } = saved.clash;
  const [editing, setEditing] = useState<Detachment>();
  const change = (to: Detachment[], done?: string) => save({ clash: { ...saved.clash, detachments: to } }, done);
  const put = (detachment: Detachment, done?: string) => change(withItem(detachments, detachment), done);
  const recruits = (units: Facts[], side?: string): Detachment[] => {
    const first = unusedId(detachments);
    return units.map((facts, place) => ({ id: first + place, facts, standing: "ready", side }));
  };
  const armies = saved.armies
    .filter(({ rules }) => rules === "pool")
    .map(({ name, units }) => ({
      label: name,
      pick: () =>
        change([
          ...detachments,
          ...recruits(
            units.map(({ facts }) => facts),
            name,
          ),
        ]),
    }));
  const isListed = detachments.some(({ id }) => id === editing?.id);

  const row = (detachment: Detachment) => {
    const { id, facts, standing } = detachment;
    const name = nameOf(detachment);
    const wear = standing === "ready" || standing === "broken" ? Number(facts.wear ?? 0) : 0;
    const rest = () => put({ ...detachment, facts: withFact(facts, "wear", undefined) }, t("{name} rested.", { name }));
    const rally = () => put({ ...detachment, standing: "ready" }, t("{name} rallied.", { name }));
    return (
      <li key={id} data-standing={standing}>
        <button type="button" class="entry" onClick={() => setEditing(detachment)}>
          <span>
            <b>{name}</b> <small>{[strength(facts), detachment.side].filter(Boolean).join(" · ")}</small>
          </span>
          {standing !== "ready" && <span class="tag strong">{words(standing)}</span>}
          {wear > 0 && <span class="tag">{t("Wear {wear}", { wear })}</span>}
        </button>
        {standing === "broken" && (
          <Button label={t("Rally {name}", { name })} onClick={rally}>
            {t("Rally")}
          </Button>
        )}
        {standing === "ready" && wear > 0 && (
          <Button label={t("Rest {name}", { name })} onClick={rest}>
            {t("Rest")}
          </Button>
        )}
      </li>
    );
  };

  // Writing blocks back into a destroyed detachment is the game master's way to bring it back.
  const edit = (old: Detachment, facts: Facts) => {
    const standing = old.standing === "destroyed" && strength(facts) !== strength(old.facts) ? "ready" : old.standing;
    change(withEdited(detachments, old, { ...old, facts, standing }));
  };
  return (
    <section class="panel" aria-label={t("Detachments")}>
      <h2>{t("Detachments")}</h2>
      {detachments.length < 2 && <p>{t("Add the detachments of both sides. A clash needs two.")}</p>}
      <ul class="list">{detachments.map(row)}</ul>
      <div class="toolbar">
        <Button kind={detachments.length < 2 ? "primary" : undefined} onClick={() => setEditing(recruits([{}])[0])}>
          {t("Add a detachment")}
        </Button>
        <Menu label={t("Add an army")} choices={armies} />
      </div>
      {editing && (
        <UnitEditor
          title={isListed ? nameOf(editing) : t("New detachment")}
          rules="pool"
          facts={editing.facts}
          onSave={(facts) => edit(editing, facts)}
          onRemove={
            isListed
              ? () => change(withoutItem(detachments, editing.id), t("{name} is removed.", { name: nameOf(editing) }))
              : undefined
          }
          onClose={() => setEditing(undefined)}
        />
      )}
    </section>
  );
}
