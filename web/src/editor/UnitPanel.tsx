import { Button } from "../components/controls";
import { t } from "../language/text";
import { runningTotal, UnitPrice, withPriceAsDefault } from "../prices/Price";
import type { Facts } from "../referee/facts";
import { useBench } from "./bench";
import { withPlaceForRegiment } from "./conversion";
import { PLAN_KEYS, UnitDisposition } from "./Dispositions";
import { factsAt, type Path, sideName, unitName, unitsOf, withNote, withValue } from "./draft";
import { namesOf, PartForm } from "./forms";
import { changeDraft } from "./history";
import { OpenItem } from "./Item";

/** Shown from the start, in whichever ruleset has them. */
const USUAL =
  `name points kind models move melee shooting strength toughness wounds initiative attacks morale save command
  traits weapon arm weight grade category units value war wits attack defence role status`.split(/\s+/);
const PLACE = ["at", "facing"];
const POSTING = ["arrives", "hidden", "with"];
const FIRST = ["name", "points", "kind", "arm", "category", "models"];

function unplaced({ at: _, facing: __, ...unit }: Facts): Facts {
  return withNote(unit, "place", undefined);
}

export function UnitPanel({ path }: { path: Path }) {
  const { draft, ruleset, ground, prices } = useBench();
  const [, side, , index] = path as [string, number, string, number];
  const unit = factsAt(draft, path);
  const army = prices[side];
  const reprice = (change: (unit: Facts) => Facts) =>
    changeDraft((old) => withValue(old, path, change(factsAt(old, path))));
  const about = [sideName(draft, side), runningTotal(army, index)].filter(Boolean).join(" · ");
  const form = { path, keys: withPriceAsDefault(ruleset.units, army?.units[index]), follow: withPlaceForRegiment };
  const posting = ground && !unit.with ? [...PLACE, ...POSTING] : POSTING;
  const others = namesOf(unitsOf(draft, side).filter((_, place) => place !== index));
  return (
    <OpenItem path={path} name={unitName(unit, index)} about={about} copied={unplaced}>
      <PartForm {...form} only={FIRST} />
      {army && <UnitPrice army={army} index={index} onChange={reprice} />}
      {ruleset.has_field && (
        <details class="fold">
          <summary>{t("Place, reserve and hiding")}</summary>
          <PartForm {...form} only={posting} choices={{ with: others }} />
          {unit.at && (
            <Button onClick={() => changeDraft((old) => withValue(old, path, unplaced(unit)))}>
              {t("Leave it to be deployed")}
            </Button>
          )}
        </details>
      )}
      {ruleset.has_field && <UnitDisposition path={path} />}
      <PartForm
        {...form}
        except={[...FIRST, ...(ruleset.has_field ? [...posting, "wing", ...PLAN_KEYS] : [])]}
        always={USUAL}
      />
    </OpenItem>
  );
}
