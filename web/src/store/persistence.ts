/** Unless it has agreed to persist them, a browser may clear a site's data: Safari does after seven days with no visit. */
import * as v from "valibot";
import { jot, recall } from "./storage";

export const PERSISTENCE = "hetman.persistence";
const ASK_AGAIN_MS = 24 * 60 * 60 * 1000;

/** When the browser was last asked, and whether the user has had enough of hearing that it refused. */
const record = v.fallback(v.object({ asked: v.number(), hushed: v.boolean() }), { asked: 0, hushed: false });
const recalled = () => v.parse(record, recall(PERSISTENCE));

/** A page that is not served over HTTPS cannot ask, and one whose storage is blocked is rejected. */
async function answerOf(question: "persist" | "persisted"): Promise<boolean> {
  return (await navigator.storage?.[question]().catch(() => false)) ?? false;
}

/** Once a day at most: Firefox asks the user each time, but the others may relent as the site is used more. */
export async function askToPersist() {
  if (Math.abs(Date.now() - recalled().asked) < ASK_AGAIN_MS) return;
  jot(PERSISTENCE, { ...recalled(), asked: Date.now() });
  await answerOf("persist");
}

export const isPersistent = () => answerOf("persisted");

export const isRefusalHushed = () => recalled().hushed;

export const hushRefusal = () => jot(PERSISTENCE, { ...recalled(), hushed: true });
