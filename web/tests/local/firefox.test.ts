/** The main jobs in Firefox: on the site after one visit, with its host stopped, and in pocket.html. */
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { press, region, sees } from "../browser";
import { launchFirefox } from "../firefox";
import { DESKTOP } from "../served";
import { hostSite, POCKET } from "../site";
import { assertBuilt, beginBattle, buildScenario, carryOnBattle, fightCampaign, simulate } from "./mainJobs";

const downloads = mkdtempSync(join(tmpdir(), "hetman-"));
const [browser, host] = await Promise.all([launchFirefox(downloads), hostSite()]);
after(() => Promise.all([browser.close(), host.stop()]).then(() => rmSync(downloads, { recursive: true })));

const context = await browser.newContext({ ...DESKTOP, locale: "en-GB" });
const faults: string[] = [];
context.setDefaultTimeout(30_000);
context.on("weberror", (failure) => faults.push(failure.error().message));
context.on("console", (message) => message.type() === "error" && faults.push(message.text()));

function opening(address: string, name: string, use: (page: Page) => Promise<void>) {
  test(name, async () => {
    const page = await context.newPage();
    try {
      await page.goto(address);
      await use(page);
    } finally {
      await page.close();
      assert.deepEqual(faults.splice(0), []);
    }
  });
}

/** Firefox makes an empty file first, and puts the whole one in its place. */
async function downloaded(page: Page, button: string, ending: string): Promise<string> {
  await press(page, button);
  for (let tries = 0; tries < 150; tries++) {
    const name = readdirSync(downloads).find((each) => each.endsWith(ending));
    if (name && statSync(join(downloads, name)).size > 0) return join(downloads, name);
    await page.waitForTimeout(100);
  }
  return assert.fail(`${button} gave no file.`);
}

opening(host.address, "one visit makes it ready for use offline", async (page) => {
  await sees(page, /^Ready for use offline/);
  await host.stop();
});

opening(host.address, "a battle outlasts a reload, and its report opens from disk", async (page) => {
  await beginBattle(page);
  await page.reload();
  await carryOnBattle(page);
  await page.getByRole("navigation", { name: "Panels" }).getByRole("button", { name: "More" }).click();
  await page.goto(pathToFileURL(await downloaded(page, "Save the report", ".html")).href);
  await page.getByRole("slider").press("End");
  await sees(region(page, "Log"), "Turn 1: Brigands");
});

opening(host.address, "a simulation has the program's counts and digest", simulate);

opening(host.address, "a scenario is built, with an army from a roster", async (page) => {
  await buildScenario(page);
  assertBuilt(await downloaded(page, "Download", ".yaml"));
});

opening(host.address, "a campaign takes in its battle", fightCampaign);

opening(host.address, "the page and the rules speak Russian", async (page) => {
  await page.getByRole("combobox", { name: "Language" }).selectOption("ru");
  await page.getByRole("link", { name: "Кампания" }).waitFor();
  await sees(page.locator(".example-cards"), /Грюнвальд/);
});

opening(pathToFileURL(POCKET).href, "pocket.html keeps a battle through a reload, and simulates", async (page) => {
  await beginBattle(page);
  await page.reload();
  await carryOnBattle(page);
  await simulate(page);
});
