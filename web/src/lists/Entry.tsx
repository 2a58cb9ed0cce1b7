/** One entry of a list, with the units that have been taken of it. They stand below it, so that adding one moves no button. */
import type { EntryOption, ListEntry } from "../api/lists";
import { useAttempt } from "../components/attempt";
import { Button, IconButton } from "../components/controls";
import { Icon } from "../components/Icon";
import { CountInput } from "../components/rows";
import { useServices } from "../components/services";
import { formatNumber, t, tn } from "../language/text";
import { unitForm } from "../referee/catalogue";
import { asText, withFact } from "../referee/facts";
import { unitSummary } from "../screens/shared";
import type { Building, TypedPick } from "./building";

const signed = (points: number) => (points < 0 ? "−" : "+") + formatNumber(Math.abs(points));

function sizeAndPrice({ models: [fewest, most], points: [low, high] }: ListEntry): string {
  if (fewest === most)
    return `${tn("{count} model", "{count} models", most)} · ${tn("{count} point", "{count} points", low)}`;
  const models = tn("{fewest} to {count} model", "{fewest} to {count} models", most, { fewest });
  return `${models} · ${tn("{low} to {count} point", "{low} to {count} points", high, { low: formatNumber(low) })}`;
}

function quota({ general, least, most }: ListEntry): string {
  if (most === 0) return t("Only for a larger army");
  if (general) return t("An army has one general");
  if (least === most) return tn("Take exactly {count} unit", "Take exactly {count} units", most);
  if (most === undefined)
    return least > 0 ? tn("Take at least {count} unit", "Take at least {count} units", least) : t("Take any number");
  return least > 0
    ? tn("Take {least} to {count} unit", "Take {least} to {count} units", most, { least })
    : tn("Take up to {count} unit", "Take up to {count} units", most);
}

interface PickProps {
  entry: ListEntry;
  pick: TypedPick;
  place: number;
  building: Building;
  onRemove(): void;
}

function PickedUnit({ entry, pick, place, building: { picking, review, change }, onRemove }: PickProps) {
  const priced = review.picks[place]?.entry === pick.entry ? review.picks[place] : undefined;
  const name = pick.name || (priced && asText(review.army.units[place]?.name)) || entry.name;
  const [fewest, most] = entry.models;
  const edit = (changes: Partial<TypedPick>) =>
    change({ picks: picking.picks.map((each) => (each === pick ? { ...pick, ...changes } : each)) });
  const toggle = ({ id, excludes }: EntryOption) => {
    const others = pick.options.filter((option) => option !== id && !excludes.includes(option));
    edit({ options: pick.options.includes(id) ? others : [...others, id] });
  };
  return (
    <li class="picked-unit" aria-label={name}>
      <div class="item">
        <input
          type="text"
          class="title"
          aria-label={t("Name")}
          placeholder={name}
          value={pick.name}
          onInput={(event) => edit({ name: event.currentTarget.value })}
        />
        <b class="price">{priced && tn("{count} point", "{count} points", priced.points)}</b>
        <IconButton icon="close" label={t("Remove {name}", { name })} onClick={onRemove} />
      </div>
      <div class="chips">
        {fewest < most && (
          <CountInput
            name={t("Models")}
            {...{ min: fewest, max: most, default: fewest }}
            value={pick.models}
            onChange={(models) => edit({ models })}
          />
        )}
        {entry.options.map((option) => (
          <button
            key={option.id}
            type="button"
            class="chip"
            aria-pressed={pick.options.includes(option.id)}
            onClick={() => toggle(option)}
          >
            {option.name} <small>{signed(priced?.option_points[option.id] ?? option.points)}</small>
          </button>
        ))}
      </div>
    </li>
  );
}

export function Entry({ entry, building }: { entry: ListEntry; building: Building }) {
  const { picking, review, change } = building;
  // The next unit's button takes the place of the one that is removed.
  const { attempt } = useAttempt();
  const keys = unitForm(useServices().catalogue, review.rules)?.key.keys ?? [];
  const taken = picking.picks.filter((pick) => pick.entry === entry.id).length;
  const add = () =>
    change({ picks: [...picking.picks, { entry: entry.id, models: `${entry.models[0]}`, options: [], name: "" }] });
  const remove = (pick: TypedPick) =>
    attempt(() => void change({ picks: picking.picks.filter((each) => each !== pick) }));
  const isAmiss = taken < entry.least || taken > (entry.most ?? taken);
  return (
    <section class="panel list-entry" aria-label={entry.name} data-taken={taken > 0 || undefined}>
      <header>
        <div>
          <h2>{entry.name}</h2>
          <p>{sizeAndPrice(entry)}</p>
          <span class={isAmiss ? "tag strong" : "tag"}>{quota(entry)}</span>
        </div>
        <Button label={t("Add {item}", { item: entry.name })} disabled={!entry.can_add} onClick={add}>
          <Icon name="plus" />
        </Button>
      </header>
      <small>{unitSummary(withFact(entry.unit, "models", undefined), keys)}</small>
      <ul>
        {picking.picks.map(
          (pick, place) =>
            pick.entry === entry.id && (
              <PickedUnit key={place} {...{ entry, pick, place, building }} onRemove={() => remove(pick)} />
            ),
        )}
      </ul>
    </section>
  );
}
