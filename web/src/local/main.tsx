/** The page with no server: the site, and pocket.html. */
import { type Call, callLocally } from "../api/client";
import { showPage } from "../app/page";
import { startInstallation } from "../install/installation";
import { answering } from "./answering";
import { type Files, openFiles } from "./files";
import { answerJob } from "./jobs";
import { moduleLoaded } from "./workers";

/** What `window.hetman` gives a script in the page, such as a test or a benchmark. */
export interface Local {
  answer(call: Call): Promise<Response>;
  files: Files;
}

const shown = showPage(async () => {
  const files = await openFiles();
  const answerOther = answering(files);
  const hetman: Local = { answer: (call) => answerJob(call) ?? answerOther(call), files };
  Object.assign(window, { hetman });
  callLocally((call) => hetman.answer(call));
});
if (import.meta.env.MODE === "site") startInstallation(shown.then(moduleLoaded));
