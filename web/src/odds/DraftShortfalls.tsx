/** Beside a draft's odds: what its armies have on paper, and lack in these battles. */
import { type DraftKeys, rulesetOf } from "../api/drafts";
import { Warnings } from "../components/Warnings";
import { SIDES, sideName } from "../editor/draft";
import { useHistory } from "../editor/history";
import { reportsOf, shortfallsOf } from "../editor/importing/ledger";
import { Shortfalls } from "../editor/importing/Shortfalls";
import { t } from "../language/text";

export function DraftShortfalls({ keys }: { keys: DraftKeys }) {
  const { draft } = useHistory().present;
  const warningsOf = (side: number) => reportsOf(draft, side).flatMap(({ warnings }) => warnings);
  const sides = SIDES.filter((side) => warningsOf(side).length > 0 || shortfallsOf(draft, side).length > 0);
  if (sides.length === 0) return null;
  return (
    <section class="panel marked">
      <h2>{t("What these odds leave out")}</h2>
      <div class="abreast">
        {sides.map((side) => (
          <div key={side} data-side={side}>
            <h3>
              <i class="side-mark" /> {sideName(draft, side)}
            </h3>
            <Shortfalls draft={draft} ruleset={rulesetOf(keys, draft)} side={side} />
            <Warnings warnings={warningsOf(side)} />
          </div>
        ))}
      </div>
    </section>
  );
}
