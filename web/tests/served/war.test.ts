/** A war in the browser: begun from two lists, and fought round its loop to the end. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import type { Seats } from "../../src/api/home";
import type { Scene } from "../../src/api/scene";
import type { Standing } from "../../src/campaign/standing";
import { field, launch, PHONE, press, region, sees, visit } from "../browser";
import { atRest, nextCall, serve, withServedPage } from "../served";

const FOUNDING = `
first_turn: Red
house_rules: {war: {winning_lead: 2, fallen_return: 8, spoils_percent: 100, most_traits: 0}}
sides:
  - {name: Red, units: [{name: Spears, models: 20, points: 100, at: [30, 5]}]}
  - {name: Blue, units: [{name: Axes, models: 20, points: 100, at: [30, 43]}]}`;

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

const founded = async (request: object) =>
  `${server.address}#campaign/${(await server.call<{ token: string }>("campaigns", request)).token}`;

/** Starts the game, and has its umpire end it. */
async function fight(page: Page, commands: string) {
  await press(page, "Fight the next battle");
  const begun = nextCall(page, /^games$/);
  await press(page.getByRole("dialog"), "Start the game");
  const { seats } = JSON.parse((await begun).text) as { seats: Seats };
  await atRest(page);
  const { revision } = await server.call<Scene>(`seats/${seats.umpire}`);
  await server.call(`seats/${seats.umpire}/umpire`, { revision, commands });
  await page.reload();
}

async function takeIn(page: Page) {
  await page.getByRole("link", { name: "Back to the campaign" }).click();
  await page.getByRole("button", { name: "Take in the result" }).dblclick();
}

test("on a phone, a war goes from a result through spending and a generated battle to its end", async () => {
  const link = await founded({ scenario: FOUNDING, war: true, seed: 3 });
  const wage = async (page: Page) => {
    await fight(page, "losses spears 4\nlosses axes 2\nwinner Red");
    await takeIn(page);
    await sees(region(page, "The war"), "The front is at the capital of Blue.");
    await page.getByText("Losses, recovery rolls and income").click();
    await sees(region(page, "News"), /^Recovery of the fallen of Spears \(W2\)/);
    await sees(region(page, "Blue"), "20/20");

    await region(page, "Treasuries").getByRole("button", { name: "Recruit" }).first().click();
    const sheet = page.getByRole("dialog");
    await sheet.getByRole("region", { name: "New units" }).getByRole("button", { name: "Spears" }).click();
    await sheet.getByRole("button", { name: "Buy 20 for 100" }).dblclick();
    await sees(sheet, "Red: 28 points to spend");
    await page.goBack();
    await page.getByRole("button", { name: "Spend for me" }).dblclick();
    await sees(region(page, "Treasuries"), /^8 points to spend/);
    assert.deepEqual(await region(page, "Red").locator(".strength").allTextContents(), ["20/20", "20/20"]);
    assert.equal(await page.getByRole("alert").count(), 0);

    await press(page, "March to the next battle");
    await page.getByRole("progressbar").waitFor();
    await region(page, "Odds").waitFor();
    await page.reload();
    await sees(page, /^Battle 2: The Siege of/);
    await fight(page, "winner Red");
    await takeIn(page);
    await sees(region(page, "The war"), "Victory to Red");
    assert.equal(await region(page, "The next battle").count(), 0);
  };
  await withServedPage(browser, link, wage, PHONE);
});

test("a war begins from two lists, and is listed under the name that it is given", () =>
  withServedPage(browser, `${server.address}#campaign`, async (page) => {
    const form = region(page, "A new war");
    await field(form, "First army").selectOption({ label: "Deep Holds" });
    await field(form, "Second army").selectOption({ label: "Oathbound" });
    await form.getByLabel(/^Points/).fill("250");
    await press(form, "Begin the war");
    await sees(region(page, "The war"), "The armies face each other on the border.");
    const { show } = await server.call<Standing>(`campaigns/${page.url().split("/").at(-1)}`);
    assert.match(show.name, /^The War for /);
    assert.deepEqual(
      show.sides.map(({ name }) => name),
      ["Deep Holds", "Oathbound"],
    );
    await press(page, "Rename");
    await field(page.getByRole("dialog"), "Name").fill("<b>Grudge</b>");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "<b>Grudge</b>" }).waitFor();
    await visit(page, "Campaign");
    await page.getByRole("listitem", { name: "<b>Grudge</b>" }).waitFor();
  }));

test("a campaign becomes a war, and undo makes it what it was", async () => {
  await withServedPage(browser, await founded({ scenario: FOUNDING }), async (page) => {
    await press(page, "Go on as a war");
    await region(page, "The war").waitFor();
    await press(page, "Undo");
    await page.getByRole("heading", { name: "Red against Blue" }).waitFor();
    assert.equal(await region(page, "The war").count(), 0);
  });
});
