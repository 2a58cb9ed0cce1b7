/** The module in the browser's workers. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Home, Seats } from "../../src/api/home";
import type { Scene } from "../../src/api/scene";
import type { Local } from "../../src/local/main";
import { launch } from "../browser";
import { hetmanJson } from "../program";
import { withServedPage } from "../served";
import { askPage, digestInPage, hostSite, POCKET } from "../site";

declare const hetman: Local;

const [browser, site] = await Promise.all([launch(), hostSite()]);
after(() => Promise.all([browser.close(), site.stop()]));

for (const [name, address] of [
  ["the site", site.address],
  ["pocket.html", pathToFileURL(POCKET).href],
] as const)
  test(`every example gives the native digest in ${name}`, () =>
    withServedPage(browser, address, async (page) => {
      const { examples } = await askPage<Home>(page, "home");
      assert(examples.length > 10);
      for (const { name } of examples) {
        const native = hetmanJson<{ digest: string }>("sim", name, "--battles", "20", "--seed", "7");
        assert.equal(await digestInPage(page, { example: name, battles: 20, seed: 7 }), native.digest, name);
      }
    }));

/** It would take minutes. */
const LONG = { method: "POST", path: "replay", body: '{"example": "grunwald", "players": ["search", "search"]}' };

test("a game is played while another call thinks, and calls that are given up on free their workers", () =>
  withServedPage(browser, site.address, async (page) => {
    const { seats } = await askPage<{ seats: Seats }>(page, "games", {
      example: "border-skirmish",
      players: ["human", "cards"],
    });
    const move = async () => {
      const { revision } = await askPage<Scene>(page, `seats/${seats.first}`);
      return (await askPage<{ scene: Scene }>(page, `seats/${seats.first}/delegate`, { revision })).scene;
    };
    const ends = await page.evaluate(async (call) => {
      const calls = [1, 2, 3].map(() => hetman.answer({ ...call, signal: AbortSignal.timeout(1500) }));
      return Promise.all(
        calls.map((reply) =>
          reply.then(
            ({ status }) => `${status}`,
            ({ name }) => name,
          ),
        ),
      );
    }, LONG);
    assert.deepEqual(ends, ["TimeoutError", "TimeoutError", "TimeoutError"]);
    await move();

    await page.evaluate((call) => void hetman.answer(call).then(() => Object.assign(window, { answered: true })), LONG);
    assert.equal((await move()).position.turn, 2);
    assert.equal(await page.evaluate("window.answered"), undefined);
  }));

test("the start page can try again for a module that did not load", async (t) => {
  const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block" });
  t.after(() => context.close());
  await context.route("**/*.bin", (route) => route.abort());
  const page = await context.newPage();
  await page.goto(site.address);
  const again = page.getByRole("button", { name: "Try again" });
  await again.waitFor();
  await context.unroute("**/*.bin");
  await again.click();
  await page.getByRole("heading", { name: "Choose a battle" }).waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});
