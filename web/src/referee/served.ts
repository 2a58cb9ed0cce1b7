/** The referee, as the routes answer for it. */
import { post, Refused } from "../api/client";
import { t } from "../language/text";
import type { Referee, Refusal } from "./referee";

const PATIENCE_MS = 30_000;

function refusalOf(failure: unknown): Refusal {
  if (!(failure instanceof Refused)) return { error: t("Hetman did not finish its answer."), unheard: true };
  return { ...failure.body, error: failure.message, unheard: [0, 429, 503].includes(failure.status) };
}

export const servedReferee: Referee = (call, request) =>
  post<never>(`referee/${call}`, request, AbortSignal.timeout(PATIENCE_MS)).catch(refusalOf);
