/** The army builder, lists of the user's own, and a filled list in the editor. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Locator, Page } from "playwright-core";
import type { ListReview } from "../../src/api/lists";
import { field, launch, PHONE, press, region, sees, upload, visit } from "../browser";
import { serve, withServedPage } from "../served";

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

const LIST = `name: Fen Folk
rules: fantasy
about: Eel catchers with a grudge.
traits:
  wary: {check: morale, modify: 1}
entries:
  - {name: Reeve, wounds: 2, traits: [character, general]}
  - {name: Wardens, models: 10..30, traits: [wary], least: 2, options: [{name: Shields, save: 5}]}
`;

const total = async (page: Page) => {
  await page.locator(".running-total[aria-busy=false]").waitFor();
  return Number(/^[\d,]+/.exec(await region(page, "Total").getByRole("status").innerText())?.[0].replace(",", ""));
};

async function downloadedBy(page: Page, button: string, within: Page | Locator = page): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(within, button)]);
  return readFileSync(await download.path());
}

test("an army is built from the user's own list, filled, kept, and outlasts the list", () =>
  withServedPage(
    browser,
    `${server.address}#lists`,
    async (page) => {
      await upload(page, "Load a list of your own", LIST.replace("least:", "lest:"));
      await sees(page.getByRole("alert"), /Line 8: .*'lest'/);
      await upload(page, "Load a list of your own", LIST);
      await page.getByRole("listitem", { name: "Fen Folk" }).getByRole("link").click();
      await sees(region(page, "Wardens"), "Take at least 2 units");

      await press(page, "Add Wardens");
      const bare = await total(page);
      const unit = page.getByRole("listitem", { name: "Wardens", exact: true });
      await field(unit, "Models").fill("2x");
      await sees(region(page, "Total"), "Wardens: give from 10 to 30 models.");
      await field(unit, "Models").fill("24");
      await unit.getByRole("button", { name: /Shields/ }).click();
      const picks = [{ entry: "wardens", models: 24, options: ["shields"] }];
      const priced = await server.call<ListReview>("lists/review", { text: LIST, picks });
      assert(bare > 0 && bare < priced.points);
      assert.equal(await total(page), priced.points);
      await sees(page, "2 things to put right");

      await press(page, "Fill the rest");
      await sees(page, "The army is legal");
      const filled = await total(page);
      assert(filled > 900 && filled <= 1000);
      await press(page, "Remove Reeve");
      await sees(page, "1 thing to put right");
      await press(region(page, "Total"), "Undo");
      await field(page, "Army name").fill("The Eel Pie Rising");
      assert.equal(await total(page), filled);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

      await page.reload();
      assert.equal(await total(page), filled);
      assert.equal(await field(unit, "Models").inputValue(), "24");
      const file = (await downloadedBy(page, "Download")).toString();
      assert.equal((await server.call<ListReview>("lists/check", { army: file })).points, filled);

      await page.goBack();
      await press(page, "Remove Fen Folk");
      await press(page, "Dismiss");
      await visit(page, "Back");
      await visit(page, "Open in the builder");
      assert.equal(await total(page), filled);
      await press(page, "Quick battle");
      await field(page, "First army")
        .getByRole("option", { name: "The Eel Pie Rising", selected: true })
        .waitFor({ state: "attached" });
    },
    PHONE,
  ));

test("a list is in the backup, and fills a side in the editor", () =>
  withServedPage(browser, server.url, async (page) => {
    await visit(page, "Build an army");
    const bundled = await downloadedBy(page, "Download Free Cities");
    await upload(page, "Load a list of your own", bundled.toString().replace("name: Free Cities", "name: My Town"));
    await sees(page, "My Town is added.");
    await visit(page, "Play");
    // With no server, a notice about storage may offer the same button.
    const backup = await downloadedBy(page, "Save a backup", page.locator("section.backup"));
    await visit(page, "Build an army");
    await press(page, "Remove My Town");
    await visit(page, "Play");
    await upload(page, "Restore a backup", backup);
    await sees(page, "The backup is restored.");

    await visit(page, "Build");
    await press(region(page, "South"), "Fill from a list");
    await field(page, "Army list").selectOption("My Town");
    await page.getByRole("textbox", { name: "Points" }).fill("1000");
    await press(page, "Add its units");
    await sees(region(page, "South"), "Guild Pikemen");
    await sees(region(page, "South").locator("header"), /^(9\d\d|1,?000) points$/);
  }));

test("an army that was built in one language is still the builder's own in another", () =>
  withServedPage(
    browser,
    `${server.address}#army?list=list:ash-clans`,
    async (page) => {
      await page.getByRole("region", { name: "Jeźdźcy hien" }).getByRole("button").click();
      await page.waitForURL(/#army\//);
      await page.evaluate('localStorage.setItem("hetman.language", "en")');
      await page.reload();
      await sees(page, "Saved among your armies");
      assert.equal(await page.getByText("changed by hand").count(), 0);
    },
    { locale: "pl" },
  ));
