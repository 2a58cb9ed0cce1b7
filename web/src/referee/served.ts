/** The referee of `hetman serve`. */
import { post, type Refused } from "../api/client";
import type { Referee } from "./referee";

export const servedReferee: Referee = (call, request) =>
  post<never>(`referee/${call}`, request).catch((failure: Refused) => ({ ...failure.body, error: failure.message }));
