/** What the user has taught the importer, for all his drafts: a mapping file of his own, and the traits that he has picked. */
import { useState } from "preact/hooks";
import * as v from "valibot";
import { importArmy } from "../../api/armies";
import { fileText } from "../../components/controls";
import { keep, recall } from "../../store/storage";
import { useOtherTabs } from "../../store/tabs";

export const MAPPINGS = "hetman.mappings";
const PICKS_FILE = "my-rules.yaml";

/** `effects` define a trait that is not Hetman's own. */
const pick = v.object({ rule: v.string(), trait: v.string(), effects: v.optional(v.unknown()) });
const taught = v.object({ file: v.optional(v.object({ name: v.string(), text: v.string() })), picks: v.array(pick) });

export type TraitPick = v.InferOutput<typeof pick>;
type Taught = v.InferOutput<typeof taught>;

const asTaught = (value: unknown): Taught => v.parse(v.fallback(taught, { picks: [] }), value);
const recalled = () => asTaught(recall(MAPPINGS));

/** `mine`, with whatever else `other` teaches. */
function joinedMappings(mine: unknown, other: unknown): Taught {
  const [own, more] = [asTaught(mine), asTaught(other)];
  const added = more.picks.filter(({ rule }) => !own.picks.some((pick) => pick.rule === rule));
  return { file: own.file ?? more.file, picks: [...own.picks, ...added] };
}

function teach(changes: Partial<Taught>) {
  keep(MAPPINGS, { ...recalled(), ...changes }, (_base, mine, theirs) => joinedMappings(mine, theirs));
  dispatchEvent(new Event("storage"));
}

/** From a backup. */
export const addMappings = (other: unknown) => teach(joinedMappings(recall(MAPPINGS), other));

export function useTaught(): Taught {
  const [known, setKnown] = useState(recalled);
  useOtherTabs(() => setKnown(recalled()));
  return known;
}

/** With no trait, the rule's pick is forgotten. */
export function rememberPick(picked: TraitPick) {
  const others = recalled().picks.filter(({ rule }) => rule !== picked.rule);
  teach({ picks: picked.trait ? [...others, picked] : others });
}

/** In the form of src/systems/fantasy/import_rules.yaml. */
export function picksFile(picks: TraitPick[]): File {
  const lines = picks.map(({ rule, trait, effects }) => {
    const entries = Object.entries({ names: [rule], trait, effects }).filter(([, value]) => value !== undefined);
    return `- {${entries.map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join(", ")}}\n`;
  });
  return new File([`# hetman import ROSTER --mapping ${PICKS_FILE}\n`, ...lines], PICKS_FILE);
}

/** It is tried on an army of one, so that a fault in it is told now and does not stop the next import. */
export async function adoptMapping(file: File) {
  await importArmy(new File(["Name,Models\nA,1\n"], "army.csv"), { mappings: [file] });
  teach({ file: { name: file.name, text: await fileText(file) } });
}

export const forgetMapping = () => teach({ file: undefined });

/** The picks come last, and so outrank the file. */
export function ownMappings(): File[] {
  const { file, picks } = recalled();
  return [...(file ? [new File([file.text], file.name)] : []), ...(picks.length > 0 ? [picksFile(picks)] : [])];
}
