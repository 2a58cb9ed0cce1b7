/** Measures the site against its targets, and prints the table of docs/benchmarks.md. Arguments choose among PARTS. */
import { cpus } from "node:os";
import { launch } from "../browser";
import { serve } from "../served";
import { hostSite } from "../site";
import { sizes, slowness, starts } from "./starting";
import { searches, simulations } from "./thinking";

const PARTS = { sizes, slowness, starts, searches, simulations };

const names = Object.keys(PARTS);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : names;
if (!chosen.every((name) => names.includes(name))) {
  console.error(`Usage: bench/site [${names.join("] [")}]`);
  process.exit(2);
}

const [browser, host, served] = await Promise.all([launch(), hostSite(), serve()]);
try {
  console.log("| Work | Target | The site | Peer | Met |\n|---|---|---|---|---|");
  // In this order, since `starts` needs a server that has no games yet.
  for (const [name, measure] of Object.entries(PARTS))
    if (chosen.includes(name)) await measure({ browser, site: host.address, served });
  console.log(`\nMeasured on ${cpus().length} × ${cpus()[0]?.model}, with Chromium ${browser.version()}.`);
} finally {
  await Promise.all([browser.close(), host.stop(), served.stop()]);
}
