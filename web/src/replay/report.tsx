/** The page that `hetman battle --report` writes, with the replay inside it. */
import "../style/page.css";
import "../style/forms.css";
import "../style/answers.css";
import "../style/games.css";
import { render } from "preact";
import type { Replay } from "../api/scene";
import { startLanguage } from "../language/choice";
import { Printout } from "./Printout";
import { ReplayView } from "./Replay";
import "./report.css";

const replay: Replay = JSON.parse(document.getElementById("replay")?.textContent ?? "");
const page = document.getElementById("page") as HTMLElement;

startLanguage([replay.language]);
document.title = `${replay.name} · Hetman`;
page.replaceChildren();
render(
  <>
    <main class="report">
      <ReplayView replay={replay}>
        <span class="maker">Hetman</span>
      </ReplayView>
    </main>
    <Printout replay={replay} />
  </>,
  page,
);
