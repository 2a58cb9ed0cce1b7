/** The page of `hetman serve`. */
import { rememberKey } from "../api/client";
import { showPage } from "./page";

/** The key leaves the address, so that it is not bookmarked or passed on with it. */
async function takeKey(): Promise<boolean> {
  const key = /^#key=(.+)$/.exec(location.hash)?.[1];
  if (!key) return false;
  await rememberKey(key);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

// If the server is away, the key stays in the address, and loading it again says so.
addEventListener("hashchange", async () => (await takeKey().catch(() => true)) && location.reload());
showPage(takeKey);
