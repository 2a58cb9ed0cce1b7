/** Questions put to a game that has no field, as `hetman game ask` puts them. */
import { type Answered, useAnswer } from "../../api/useAnswer";
import { asList, asText, type Facts, isFacts } from "../../referee/facts";
import type { Seat } from "../seat";

export interface TableQuery {
  question: string;
  facts: string[];
}

/** {unit: {aim: "mount"}, lost: [1, 2]} as "unit.aim=mount" and "lost=1,2". An empty list is left unstated. */
export function assignments(facts: Facts, prefix = ""): string[] {
  return Object.entries(facts).flatMap(([name, value]) => {
    if (isFacts(value)) return assignments(value, `${prefix}${name}.`);
    if (!Array.isArray(value)) return [`${prefix}${name}=${asText(value)}`];
    return value.length > 0 ? [`${prefix}${name}=${asList(value).map(asText).join(",")}`] : [];
  });
}

export function useOdds<Odds>({ path, scene }: Seat, query: TableQuery | undefined): Answered<Odds> {
  const { reply, ...rest } = useAnswer<{ answer: Odds }>(query && `${path}/table/ask`, {
    ...query,
    revision: scene.revision,
    epoch: scene.log_epoch,
    from: scene.log_from + scene.log.length,
  });
  return { reply: reply?.answer, ...rest };
}
