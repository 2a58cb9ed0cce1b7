import "../style/page.css";
import "../style/forms.css";
import "../style/answers.css";
import "../style/games.css";
import { render } from "preact";
import { get, rememberKey } from "../api/client";
import { Problem } from "../components/controls";
import { ServicesContext } from "../components/services";
import { startLanguage } from "../language/choice";
import type { Catalogue } from "../referee/catalogue";
import { servedReferee } from "../referee/served";
import { StoreProvider } from "../store/store";
import { App } from "./App";

/** The key leaves the address, so that it is not bookmarked or passed on with it. */
async function takeKey(): Promise<boolean> {
  const key = /^#key=(.+)$/.exec(location.hash)?.[1];
  if (!key) return false;
  await rememberKey(key);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

const page = document.getElementById("page") as HTMLElement;

function show(catalogue: Catalogue) {
  page.replaceChildren();
  render(
    <ServicesContext.Provider value={{ referee: servedReferee, catalogue }}>
      <StoreProvider>
        <App />
      </StoreProvider>
    </ServicesContext.Provider>,
    page,
  );
}

startLanguage();
// If the server is away, the key stays in the address, and loading it again says so.
addEventListener("hashchange", async () => (await takeKey().catch(() => true)) && location.reload());
takeKey()
  .then(() => get<Catalogue>("catalogue"))
  .then(show, (failure: Error) => render(<Problem>{failure.message}</Problem>, page));
