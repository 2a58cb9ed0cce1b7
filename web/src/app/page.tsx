/** The one page, however it reaches its routes. */
import "../style/page.css";
import "../style/forms.css";
import "../style/answers.css";
import "../style/games.css";
import { render } from "preact";
import { Problem } from "../components/controls";
import { LANGUAGE_CHOSEN, startLanguage } from "../language/choice";
import { type Notice, StoreProvider } from "../store/store";
import { inheritOldStorage } from "../store/takeIn";
import { App } from "./App";

const page = document.getElementById("page") as HTMLElement;

function show(greeting?: Notice) {
  render(null, page);
  page.replaceChildren();
  render(
    <StoreProvider greeting={greeting}>
      <App />
    </StoreProvider>,
    page,
  );
}

/** `connect` does whatever must come before the first call. */
export function showPage(connect: () => Promise<unknown>) {
  startLanguage();
  return connect().then(
    async () => {
      show(await inheritOldStorage());
      addEventListener(LANGUAGE_CHOSEN, () => show());
    },
    (failure: Error) => render(<Problem>{failure.message}</Problem>, page),
  );
}
