/** Which games have a guide, and the little of a lesson that the game itself does not record. */
import * as v from "valibot";
import { jot, recall } from "../store/storage";

const KEY = "hetman.guided";
const MOST_GAMES = 10;

const progress = v.object({
  token: v.string(),
  skipped: v.boolean(),
  /** How many parts of a roll have been explained. */
  partsRead: v.number(),
});
export type Progress = v.InferOutput<typeof progress>;

const allKept = () => v.parse(v.fallback(v.array(progress), []), recall(KEY));

export function progressOf(token: string): Progress | undefined {
  return allKept().find((game) => game.token === token);
}

export function keepProgress(game: Progress) {
  jot(KEY, [game, ...allKept().filter(({ token }) => token !== game.token)].slice(0, MOST_GAMES));
}

export function guideAt(token: string) {
  keepProgress({ token, skipped: false, partsRead: 0 });
}
