/** pocket.html, opened from disk with the network off. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { launch, press, sees } from "../browser";
import { DESKTOP, withServedPage } from "../served";
import { POCKET } from "../site";
import { assertBuilt, beginBattle, buildScenario, carryOnBattle, fightCampaign, simulate } from "./mainJobs";

const browser = await launch();
after(() => browser.close());

function inPocket(name: string, use: (page: Page) => Promise<void>) {
  const device = { ...DESKTOP, offline: true, reducedMotion: "reduce" } as const;
  test(name, () => withServedPage(browser, pathToFileURL(POCKET).href, use, device));
}

inPocket("a battle outlasts a reload", async (page) => {
  await beginBattle(page);
  await page.reload();
  await carryOnBattle(page);
});

inPocket("it simulates, builds a scenario with a roster, and keeps a campaign", async (page) => {
  await simulate(page);
  await buildScenario(page);
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assertBuilt(await file.path());
  await fightCampaign(page);
});

inPocket("it carries the licence of all that it holds, and says how to relink", async (page) => {
  await press(page, "About");
  await sees(page, /^Version \d+\.\d+\.\d+\./);
  const names = (await page.locator(".about summary").allTextContents()).map((name) => name.split(" ")[0]);
  const held = "Hetman GLib libcsv Jansson libyaml SQLite libxml2 libzip zlib PCRE2 Random123 Emscripten musl preact";
  for (const name of held.split(" ")) assert(names.includes(name), name);
  await page.getByText("GLib", { exact: true }).click();
  await sees(page, "GNU LESSER GENERAL PUBLIC LICENSE");
  await page.getByText("Sources and relinking").click();
  await sees(page, "apt-get source glib2.0");
});
