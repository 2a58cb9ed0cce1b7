/** A war's treasuries, and what they buy. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../api/useAnswer";
import { useBackToClose } from "../components/back";
import { Button, Problem, Sheet } from "../components/controls";
import { Revealed } from "../components/Revealed";
import { CountRow, typedNumber } from "../components/rows";
import { formatNumber, t, tn } from "../language/text";
import type { CampaignProps } from "./standing";

interface Option {
  id: string;
  name: string;
  excludes: string[];
}

/** Replacements for the unit of that name, or with an `id` a new unit. */
interface Offer {
  id?: string;
  name: string;
  /** The fewest and the most, and the cost of each with no options. */
  models: [number, number];
  points: [number, number];
  options?: Option[];
  refusal?: string;
}

interface Offers {
  treasury: number;
  replacements: Offer[];
  troops: Offer[];
}

export function useOffers({ token, standing: { revision } }: CampaignProps, side: string) {
  const { reply, failure } = useAnswer<{ sides: Offers[] }>(`campaigns/${token}/offers`, { side, revision });
  return { reply: reply?.sides[0], failure };
}

const toSpend = (points: number) => tn("{count} point to spend", "{count} points to spend", points);

export function Treasuries({ standing: { show }, change, onChoose }: CampaignProps & { onChoose(side: string): void }) {
  if (show.war?.over || !show.sides.some(({ treasury }) => treasury)) return null;
  return (
    <section class="panel treasuries" aria-label={t("Treasuries")}>
      {show.sides.slice(0, 2).map(({ name, treasury = 0, can_spend }, side) => (
        <div key={name} data-side={side}>
          <p>
            <b>
              <i class="side-mark" /> {name}
            </b>
            <small>{toSpend(treasury)}</small>
          </p>
          <div class="toolbar">
            {can_spend && (
              <Button kind="primary" onClick={() => change("spend", { side: name })}>
                {t("Spend for me")}
              </Button>
            )}
            {treasury > 0 && <Button onClick={() => onChoose(name)}>{t("Recruit")}</Button>}
          </div>
        </div>
      ))}
    </section>
  );
}

interface FormProps extends CampaignProps {
  side: string;
  offer: Offer;
  onBought?(): void;
}

/** Until a number is typed, it asks for as many as can be paid for. */
export function PurchaseForm({ token, standing, change, side, offer, onBought }: FormProps) {
  const [typed, setTyped] = useState("");
  const [options, setOptions] = useState<string[]>([]);
  const what = offer.id === undefined ? { unit: offer.name } : { troops: offer.id, options };
  const purchase = { side, ...what, models: typedNumber(typed) };
  const {
    reply: quote,
    failure,
    current,
  } = useAnswer<{ models: number; points: number }>(`campaigns/${token}/quote`, {
    ...purchase,
    revision: standing.revision,
  });
  const treasury = standing.show.sides.find(({ name }) => name === side)?.treasury ?? 0;
  const isAffordable = quote && quote.points <= treasury;
  const [fewest, most] = offer.models;
  const toggle = ({ id, excludes }: Option) =>
    setOptions(
      options.includes(id)
        ? options.filter((other) => other !== id)
        : [...options.filter((other) => !excludes.includes(other)), id],
    );
  const buy = async (event: Event) => {
    event.preventDefault();
    if (await change("buy", purchase)) onBought?.();
  };
  return (
    <form class="purchase" aria-label={offer.name} onSubmit={buy}>
      {fewest < most && (
        <CountRow
          name={t("Models")}
          min={fewest}
          max={most}
          default={quote?.models ?? most}
          value={typed}
          onChange={setTyped}
        />
      )}
      <div class="chips">
        {offer.options?.map((option) => (
          <button
            key={option.id}
            type="button"
            class="chip"
            aria-pressed={options.includes(option.id)}
            onClick={() => toggle(option)}
          >
            {option.name}
          </button>
        ))}
      </div>
      {failure && <Problem>{failure.message}</Problem>}
      {quote && (
        <div class="actions">
          <small>{toSpend(treasury)}</small>
          <button type="submit" class="primary" disabled={!current || !isAffordable}>
            {t("Buy {models} for {points}", quote)}
          </button>
        </div>
      )}
    </form>
  );
}

const span = ([least, most]: [number, number]) =>
  least === most ? formatNumber(most) : `${formatNumber(least)}–${formatNumber(most)}`;

interface SheetProps extends CampaignProps {
  side: string;
  onClose(): void;
  children?: ComponentChildren;
}

export function MarketSheet({ onClose, children, ...shared }: SheetProps) {
  const { reply: offers, failure } = useOffers(shared, shared.side);
  const [chosen, choose] = useState<Offer>();
  const { news } = shared.standing;
  const [oldNews] = useState(news);
  useBackToClose(onClose);
  const group = (title: string, all: Offer[], treasury: number) =>
    all.length > 0 && (
      <section class="offers" aria-label={title}>
        <h3>{title}</h3>
        {all.map((offer) => (
          <div key={offer.name}>
            <button
              type="button"
              class="unit-line"
              aria-expanded={offer === chosen}
              disabled={offer.refusal !== undefined || offer.points[0] > treasury}
              onClick={() => choose(offer === chosen ? undefined : offer)}
            >
              <span class="who">
                <b>{offer.name}</b>
                <small>
                  {offer.refusal ??
                    t("Models: {models} · Points: {points}", {
                      models: span(offer.models),
                      points: span(offer.points),
                    })}
                </small>
              </span>
            </button>
            {offer === chosen && (
              <Revealed cause={offer}>
                <PurchaseForm {...shared} offer={offer} onBought={() => choose(undefined)} />
              </Revealed>
            )}
          </div>
        ))}
      </section>
    );
  return (
    <Sheet title={offers ? `${shared.side}: ${toSpend(offers.treasury)}` : shared.side} onClose={onClose}>
      <p role="status">{news !== oldNews && news?.events[0]?.text}</p>
      {failure && <Problem>{failure.message}</Problem>}
      {offers && group(t("Replacements"), offers.replacements, offers.treasury)}
      {offers && group(t("New units"), offers.troops, offers.treasury)}
      {children}
    </Sheet>
  );
}
