/** One unit: what it has been through, and the umpire's word on it. */
import type { ComponentChildren } from "preact";
import { Sheet } from "../components/controls";
import { NumberForm } from "../components/NumberForm";
import { t } from "../language/text";
import { MemberLine } from "./ArmyRoll";
import { Happenings } from "./Chronicle";
import { PurchaseForm, useOffers } from "./Market";
import type { CampaignProps, Decree, Happening, Member } from "./standing";

interface Props extends CampaignProps {
  member: Member;
  side: string;
  onClose(): void;
  children?: ComponentChildren;
}

function Decrees({ member: { name: unit, models, full, status }, side, change }: Props) {
  const as = (decree: Decree["decree"], least: number, most: number, usual: number) => ({
    least,
    most,
    usual,
    onSubmit: (count: number) => change("decree", { decree, side, unit, models: count }),
  });
  if (status === "missing")
    return (
      <NumberForm
        label={t("Those who come back")}
        help={t("The rest are lost")}
        action={t("Return")}
        {...as("return", 0, models, models)}
      />
    );
  return (
    <>
      {models < full && (
        <NumberForm
          label={t("Replacements")}
          help={models > 0 ? t("Up to its full strength") : t("It is raised anew")}
          action={t("Send")}
          {...as("replace", 1, full - models, full - models)}
        />
      )}
      {models > 0 && (
        <NumberForm
          label={t("Losses")}
          help={t("To disease, desertion or disbanding")}
          action={t("Take away")}
          {...as("losses", 1, models, 1)}
        />
      )}
    </>
  );
}

/** Its own events, each under the heading of its battle. */
function historyOf(events: Happening[], side: string, unit: string): Happening[] {
  const own = events.filter((event) => event.type === "battle" || (event.side === side && event.unit === unit));
  return own.filter((event, index) => event.unit || own[index + 1]?.unit);
}

/** In a war, replacements are bought. The umpire can still give or take as he likes. */
function InWar(props: Props) {
  const { member, side, standing } = props;
  const offer = useOffers(props, side).reply?.replacements.find(({ name }) => name === member.name);
  return (
    <>
      {member.experience !== undefined && <p>{t("Experience: {count}", { count: member.experience })}</p>}
      {offer && member.models < member.full && <PurchaseForm key={standing.revision} {...props} offer={offer} />}
      <details class="fold">
        <summary>{t("The umpire's word, at no cost")}</summary>
        <Decrees key={standing.revision} {...props} />
      </details>
    </>
  );
}

export function MemberSheet(props: Props) {
  const { member, side, standing, onClose, children } = props;
  return (
    <Sheet title={side} onClose={onClose}>
      <div class="unit-line member" data-side={standing.show.sides.findIndex(({ name }) => name === side)}>
        <MemberLine member={member} />
      </div>
      <Happenings events={historyOf(standing.history.events, side, member.name)} />
      {standing.show.war ? <InWar {...props} /> : <Decrees key={standing.revision} {...props} />}
      {children}
    </Sheet>
  );
}
