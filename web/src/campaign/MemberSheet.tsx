/** One unit: what it has been through, and the umpire's word on it. */
import type { ComponentChildren } from "preact";
import { Sheet } from "../components/controls";
import { NumberForm } from "../components/NumberForm";
import { t } from "../language/text";
import { MemberLine } from "./ArmyRoll";
import { Happenings } from "./Chronicle";
import type { Decree, Happening, Member, Standing } from "./standing";

interface Props {
  member: Member;
  side: string;
  standing: Standing;
  onDecree(decree: Decree): void;
  onClose(): void;
  children?: ComponentChildren;
}

function Decrees({ member: { name: unit, models, full, status }, side, onDecree }: Props) {
  const as = (decree: Decree["decree"], least: number, most: number, usual: number) => ({
    least,
    most,
    usual,
    onSubmit: (count: number) => onDecree({ decree, side, unit, models: count }),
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
  const own = events.filter((event) => !event.unit || (event.side === side && event.unit === unit));
  return own.filter((event, index) => event.unit || own[index + 1]?.unit);
}

export function MemberSheet(props: Props) {
  const { member, side, standing, onClose, children } = props;
  return (
    <Sheet title={side} onClose={onClose}>
      <div class="unit-line member" data-side={standing.show.sides.findIndex(({ name }) => name === side)}>
        <MemberLine member={member} />
      </div>
      <Happenings events={historyOf(standing.history.events, side, member.name)} />
      <Decrees key={standing.revision} {...props} />
      {children}
    </Sheet>
  );
}
