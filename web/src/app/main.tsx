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
function takeKey(): boolean {
  const key = /^#key=(.+)$/.exec(location.hash)?.[1];
  if (!key) return false;
  rememberKey(key);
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
takeKey();
addEventListener("hashchange", () => takeKey() && location.reload());
get<Catalogue>("catalogue").then(show, (failure: Error) => render(<Problem>{failure.message}</Problem>, page));
