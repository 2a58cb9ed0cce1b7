/** The one page, however it reaches its routes. */
import "../style/page.css";
import "../style/forms.css";
import "../style/answers.css";
import "../style/games.css";
import { render } from "preact";
import { get } from "../api/client";
import { Problem } from "../components/controls";
import { ServicesContext } from "../components/services";
import { startLanguage } from "../language/choice";
import type { Catalogue } from "../referee/catalogue";
import { servedReferee } from "../referee/served";
import { StoreProvider } from "../store/store";
import { App } from "./App";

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

/** `connect` does whatever must come before the first call. */
export function showPage(connect: () => Promise<unknown>) {
  startLanguage();
  return connect()
    .then(() => get<Catalogue>("catalogue"))
    .then(show, (failure: Error) => render(<Problem>{failure.message}</Problem>, page));
}
