/** A campaign in the browser, through one battle and on to the next. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import type { Seats } from "../../src/api/home";
import type { Scene } from "../../src/api/scene";
import type { Checked } from "../../src/start/source";
import { field, launch, press, region, sees, upload, visit } from "../browser";
import { serve, withServedPage } from "../served";

const FOUNDING = `
first_turn: Red
sides:
  - {name: Red, units: [{name: Spears, models: 20, at: [30, 5]}]}
  - {name: Blue, units: [{name: Spears, models: 15, at: [30, 43]}]}`;

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

const strengths = (page: Page) => page.locator(".army-roll .strength").allTextContents();

/** Starts the game, and has its umpire end it with two of Red's dead: too few for a panic. */
async function fight(page: Page) {
  const campaign = page.url();
  await press(page, "Fight the next battle");
  const begun = page.waitForResponse("**/api/games");
  await press(page.getByRole("dialog"), "Start the game");
  const { seats } = (await (await begun).json()) as { seats: Seats };
  await page.waitForURL(/#seat\//);
  await page.goto(campaign);
  await page.getByRole("link", { name: "Continue the game" }).waitFor();
  const { revision, position } = await server.call<Scene>(`seats/${seats.umpire}`);
  const red = position.pieces.find(({ side }) => side === 0)?.id;
  await server.call(`seats/${seats.umpire}/umpire`, { revision, commands: `losses ${red} 2\nwinner Red` });
  await page.reload();
}

test("a battle's losses enter the roster and the history, are replaced, and go on to other ground", () =>
  withServedPage(browser, `${server.address}#campaign`, async (page) => {
    await upload(page, "Open a file", FOUNDING);
    await page.getByRole("option", { selected: true, name: /file/ }).waitFor({ state: "attached" });
    await press(page, "Begin the campaign");
    await sees(page, "Red against Blue");
    await fight(page);
    await press(page, "Take in the result");
    await sees(region(page, "News"), /^Battle 1, .*Red/);
    assert.deepEqual(await strengths(page), ["18/20", "15/15"]);

    await region(page, "Red").getByRole("button", { name: "Spears" }).click();
    const sheet = page.getByRole("dialog");
    await sheet.getByRole("spinbutton", { name: /^Replacements/ }).fill("1");
    await press(sheet, "Send");
    await sees(sheet, "19/20");
    const [joined, , ...since] = await sheet.getByRole("listitem").allTextContents();
    assert.equal(joined, "Spears joined Red with a strength of 20.");
    assert.deepEqual(since, ["Spears lost 2, and has 18 of 20.", "Spears was sent 1, and has 19 of 20."]);
    await press(sheet, "Close");

    await page.getByText("Fight on other ground").click();
    await field(page, "Scenario").selectOption("river-crossing");
    await sees(page, "Battle 2: The Crossing at");
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download the scenario")]);
    const next = await server.call<Checked>("scenarios/check", { scenario: readFileSync(await file.path(), "utf8") });
    assert.equal(next.scene.ground?.width, 60);
    assert.deepEqual(
      next.sides.map(({ name, units }) => [name, ...units.map(({ models }) => models)]),
      [
        ["Red", 19],
        ["Blue", 15],
      ],
    );

    await press(page, "Undo");
    await sees(region(page, "Red"), "18/20");
    await press(page, "Undo");
    await sees(page, "No battle yet");
    assert.deepEqual(await strengths(page), ["20/20", "15/15"]);
  }));

test("the host removes a campaign, and a guest who had opened it can then forget it", async () => {
  const { token } = await server.call<{ token: string }>("campaigns", { example: "reed-sea" });
  await withServedPage(browser, `${server.address}#campaign/${token}`, async (guest) => {
    await sees(guest, "No battle yet");
    const name = (await guest.getByRole("heading", { level: 1 }).textContent()) ?? "";
    await withServedPage(browser, server.url, async (host) => {
      await visit(host, "Campaign");
      const line = host.getByRole("listitem", { name });
      host.once("dialog", (question) => question.accept());
      await press(line, "Remove this campaign");
      await line.waitFor({ state: "detached" });
    });
    await visit(guest, "Campaign");
    const lost = guest.getByRole("listitem", { name: "A campaign that cannot be opened" });
    await press(lost, "Forget this campaign");
    await lost.waitFor({ state: "detached" });
    assert(!(await guest.evaluate(() => JSON.stringify(localStorage))).includes(token));
  });
});
