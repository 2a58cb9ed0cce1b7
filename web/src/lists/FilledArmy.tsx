/** For the scenario editor: an army that is filled from a list. */
import { useState } from "preact/hooks";
import { fillPicks, type ListArmy, type ListSource } from "../api/lists";
import { useAttempt } from "../components/attempt";
import { Button, Problem, Sheet } from "../components/controls";
import { CountRow, SelectRow, typedNumber } from "../components/rows";
import { t } from "../language/text";
import { useStore } from "../store/store";
import { listSource, POINTS_STEP, useKnownLists } from "./known";
import "./lists.css";

interface Props {
  rules: string;
  /** Those to offer, such as the other side's. */
  points?: number;
  onFilled(army: ListArmy): void;
}

function Dialog({ rules, points: offered, onFilled, onClose }: Props & { onClose(): void }) {
  const lists = useKnownLists()?.filter((list) => list.rules === rules);
  const { saved } = useStore();
  const [key, setKey] = useState("");
  const [points, setPoints] = useState(`${offered || 1000}`);
  const { attempt, isBusy, failure } = useAttempt();
  const list = lists?.find((each) => each.key === key) ?? lists?.[0];
  async function fill() {
    const source = listSource(list?.key ?? "", saved.lists) as ListSource;
    onFilled((await fillPicks({ ...source, points: typedNumber(points) })).army);
    onClose();
  }
  return (
    <Sheet title={t("Fill from a list")} onClose={onClose}>
      {lists?.length === 0 && <p class="aside">{t("There are no army lists for these rules.")}</p>}
      {list && (
        <div>
          <SelectRow name={t("Army list")} about={list.about} value={list.key} onChange={setKey}>
            {lists?.map(({ key, name }) => (
              <option key={key} value={key}>
                {name}
              </option>
            ))}
          </SelectRow>
          <CountRow name={t("Points")} min={POINTS_STEP} step={POINTS_STEP} value={points} onChange={setPoints} />
        </div>
      )}
      <div class="actions">
        {failure && <Problem>{failure.message}</Problem>}
        <Button kind="primary" disabled={!list || isBusy} onClick={() => attempt(fill)}>
          {t("Add its units")}
        </Button>
      </div>
    </Sheet>
  );
}

export function FilledArmy(props: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("Fill from a list")}</Button>
      {isOpen && <Dialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
