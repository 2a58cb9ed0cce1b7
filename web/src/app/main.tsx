/** The page of `hetman serve`. */
import { rememberKey } from "../api/client";
import { showPage } from "./page";

const linkedKey = () => /^#key=(.+)$/.exec(location.hash)?.[1];

/** The key leaves the address, so that it is not bookmarked or passed on with it. */
async function takeKey() {
  const key = linkedKey();
  if (!key) return;
  await rememberKey(key);
  history.replaceState(null, "", location.pathname + location.search);
}

// It is taken after the reload, which it would not outlast in a browser that blocks storage.
addEventListener("hashchange", () => linkedKey() && location.reload());
showPage(takeKey);
