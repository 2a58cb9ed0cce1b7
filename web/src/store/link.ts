/** A question, its facts and any house rules, as the fragment of an address. It is never sent to a host. */
import * as v from "valibot";
import { t } from "../language/text";
import type { Query } from "../referee/referee";
import { checked, facts, parseJson } from "./saved";

/** What stands before the path of a referee's screen in a link. */
export const REFEREE = "#referee/";

const MAX_LENGTH = 50_000;
const sharedQuery = v.strictObject({ facts, rules: v.optional(facts, {}) });
export type Shared = v.InferOutput<typeof sharedQuery>;

export function linkTo({ ask, facts, rules = {} }: Query): string {
  const shared = JSON.stringify(Object.keys(rules).length > 0 ? { facts, rules } : { facts });
  // A file's path would lead nowhere on another device, and may name its owner.
  const page = location.protocol === "file:" ? "" : location.href.split("#")[0];
  return `${page}${REFEREE}ask/${ask}?${new URLSearchParams({ q: shared })}`;
}

/** Takes what follows the question mark. Throws an Error whose message is for the user. */
export function readLink(query: string): Shared {
  if (query.length > MAX_LENGTH)
    throw new Error(t("It is longer than {limit} characters, which is the limit.", { limit: MAX_LENGTH }));
  return checked(sharedQuery, parseJson(new URLSearchParams(query).get("q") ?? ""));
}
