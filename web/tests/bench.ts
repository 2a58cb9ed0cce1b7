/** The page's size, and how long a melee of 30 against 25 takes: in the module alone, and from a keystroke to the page. */
import { statSync } from "node:fs";
import { ADDRESS, field, launch, sees, withPage } from "./browser";
import { builtPath, granted } from "./built";

const RUNS = 21;
const facts = { unit: { models: 30 }, enemy: { models: 25 } };

function report(what: string, times: number[]) {
  const [first = 0] = times;
  const median = [...times].sort((one, other) => one - other)[times.length >> 1] ?? 0;
  console.log(`${what}: first ${first.toFixed(1)} ms, median ${median.toFixed(1)} ms`);
}

console.log(`pocket.html: ${statSync(builtPath("pocket.html")).size} bytes`);

await granted("ask", { ask: "company.morale", facts: {} });
const times: number[] = [];
while (times.length < RUNS) {
  const start = performance.now();
  await granted("ask", { ask: "fantasy.melee", facts });
  times.push(performance.now() - start);
}
report("The module under Node", times);

const browser = await launch();
await withPage(browser, async (page) => {
  await page.goto(`${ADDRESS}#ask/fantasy.melee?${new URLSearchParams({ q: JSON.stringify({ facts }) })}`);
  await sees(page, "Why");
  const type = (models: number) =>
    field(page, "Unit models").evaluate(async (input: HTMLInputElement, value) => {
      const odds = document.querySelector(".odds") as Element;
      const start = performance.now();
      await new Promise((shown) => {
        new MutationObserver(() => odds.ariaBusy === "false" && shown(0)).observe(odds, { attributes: true });
        input.value = value;
        input.dispatchEvent(new Event("input"));
      });
      return performance.now() - start;
    }, `${models}`);
  const waits: number[] = [];
  while (waits.length < RUNS) {
    await type(29);
    waits.push(await type(30));
  }
  report("Keystroke to new odds in Chromium", waits);
});
await browser.close();
