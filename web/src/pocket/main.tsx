import catalogues from "built:catalogue.json";
import wasm from "built:hetman.wasm";
import { render } from "preact";
import { ServicesContext } from "../components/services";
import { startLanguage } from "../language/choice";
import { language } from "../language/text";
import type { Referee } from "../referee/referee";
import { StoreProvider } from "../store/store";
import { App } from "./App";
import RefereeWorker from "./worker?worker&inline";
import "../style/page.css";
import "../style/forms.css";
import "../style/answers.css";
import "../style/games.css";

function unpacked(base64: string): Response {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}

async function workerReferee(): Promise<Referee> {
  const worker = new RefereeWorker();
  worker.postMessage({ wasm: await unpacked(wasm).arrayBuffer(), language: language() });
  return (call, request) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        port1.close();
        resolve(data);
      };
      worker.postMessage({ call, request }, [port2]);
    });
}

startLanguage();
const services = { referee: await workerReferee(), catalogue: (await unpacked(catalogues).json())[language()] };

render(
  <ServicesContext.Provider value={services}>
    <StoreProvider>
      <App />
    </StoreProvider>
  </ServicesContext.Provider>,
  document.getElementById("page") as HTMLElement,
);
