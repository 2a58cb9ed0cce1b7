/** Runs the referee off the page's thread, so that a vast melee never freezes a form. */
import type { Referee } from "../referee/referee";
import { wasmReferee } from "../referee/wasm";

let referee: Referee;

self.onmessage = async ({ data, ports }) => {
  if (data.wasm) referee = wasmReferee(data.wasm, data.language);
  else ports[0]?.postMessage(await referee(data.call, data.request));
};
