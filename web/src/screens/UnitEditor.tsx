import { useState } from "preact/hooks";
import { CopyEditor } from "../components/Editor";
import { useServices } from "../components/services";
import { runningTotal, UnitPrice, withPriceAsDefault } from "../prices/Price";
import { isUnitKey, type Key, unitForm } from "../referee/catalogue";
import { asFacts, type Facts } from "../referee/facts";
import { unitFault } from "../store/armyFile";
import { useRefereePrices } from "./prices";
import { statedKeys, useTraits } from "./shared";

interface Props {
  title: string;
  rules: string;
  facts: Facts;
  /** The rest of its army. */
  others: Facts[];
  onSave(facts: Facts): void;
  onRemove?(): void;
  onClose(): void;
}

const pointsFirst = (one: Key, other: Key) => Number(other.name === "points") - Number(one.name === "points");

/** Edits a unit by its ruleset's keys. Those that the questions' examples use are shown from the start. */
export function UnitEditor({ rules, facts, others, onSave, ...rest }: Props) {
  const { catalogue } = useServices();
  const traits = useTraits(rules);
  const [copy, setCopy] = useState(facts);
  const army = useRefereePrices(rules, [copy, ...others]);
  const form = unitForm(catalogue, rules);
  if (!form) return null;
  // Successes belong to one throw, and would otherwise stand for every later one.
  const keys = form.key.keys?.filter(({ name }) => name !== "successes") ?? [];
  const examples = catalogue.questions
    .filter(({ rulebook }) => rulebook === rules)
    .flatMap(({ facts, example }) =>
      facts.flatMap((key) => (isUnitKey(key) ? [asFacts(example[key.name])] : [example])),
    );
  const save = async (facts: Facts) => {
    const fault = await unitFault(form, facts);
    if (!fault) onSave(facts);
    return fault;
  };
  return (
    <CopyEditor
      {...rest}
      facts={copy}
      keys={withPriceAsDefault(keys, army?.units[0]).sort(pointsFirst)}
      always={[...statedKeys(keys, examples), "points"]}
      traits={traits}
      total={runningTotal(army, 0)}
      onChange={setCopy}
      onSave={save}
      above={army && <UnitPrice army={army} index={0} onChange={setCopy} />}
    />
  );
}
