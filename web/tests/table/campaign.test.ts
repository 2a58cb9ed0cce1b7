/** A campaign in the browser, through one battle and on to the next. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import type { Seats } from "../../src/api/home";
import type { Scene } from "../../src/api/scene";
import type { Standing } from "../../src/campaign/standing";
import type { Checked } from "../../src/start/source";
import { field, launch, press, region, sees } from "../browser";
import { hetmanJson } from "../program";
import { serve, withServedPage } from "../served";

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

function saved(): Standing["show"] {
  const file = readdirSync(server.folder).find((name) => name.endsWith(".campaign"));
  return hetmanJson("campaign", "show", join(server.folder, file ?? ""));
}

const strengths = (page: Page) => page.locator(".army-roll .strength").allTextContents();

/** The umpire takes five of the first unit, and ends the game. */
async function fight(page: Page, unit: string, winner: string) {
  const campaign = page.url();
  await press(page, "Fight the next battle");
  const begun = page.waitForResponse("**/api/games");
  await press(page.getByRole("dialog"), "Start the game");
  const { seats } = (await (await begun).json()) as { seats: Seats };
  await page.waitForURL(/#seat\//);
  await page.goto(campaign);
  await page.getByRole("link", { name: "Continue the game" }).waitFor();
  const { revision } = await server.call<Scene>(`seats/${seats.umpire}`);
  await server.call(`seats/${seats.umpire}/umpire`, { revision, commands: `losses "${unit}" 5\nwinner "${winner}"` });
  await page.reload();
}

test("a battle's losses enter the roster and the history, are replaced, and go on to other ground", () =>
  withServedPage(browser, `${server.address}#campaign?example=night-ambush`, async (page) => {
    await press(page, "Begin the campaign");
    await sees(page, "No battle yet");
    const before = await strengths(page);
    const { name: army, units } = saved().sides[0] ?? assert.fail();
    const { name, full } = units[0] ?? assert.fail();

    await fight(page, name, army);
    await press(page, "Take in the result");
    await sees(region(page, "News"), /^Battle 1, /);
    const left = saved().sides[0]?.units[0]?.models ?? assert.fail();
    assert(left <= full - 5);
    assert.deepEqual(
      await strengths(page),
      saved().sides.flatMap((side) => side.units.map((unit) => `${unit.models}/${unit.full}`)),
    );

    await region(page, army).getByRole("button", { name }).click();
    const sheet = page.getByRole("dialog");
    await sees(sheet, `${name} lost ${full - left}, and has ${left} of ${full}.`);
    await sheet.getByRole("spinbutton", { name: /^Replacements/ }).fill("2");
    await press(sheet, "Send");
    await sees(sheet, `${name} was sent 2, and has ${left + 2} of ${full}.`);
    await press(sheet, "Close");

    await page.getByText("Fight on other ground").click();
    await field(page, "Scenario").selectOption("river-crossing");
    await sees(page, "Battle 2: The Crossing at");
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download the scenario")]);
    const next = await server.call<Checked>("scenarios/check", { scenario: readFileSync(await file.path(), "utf8") });
    assert.equal(next.scene.ground?.width, 60);
    assert.deepEqual([next.sides[0]?.name, next.sides[0]?.units[0]?.models], [army, left + 2]);

    await press(page, "Undo");
    await sees(region(page, army), `${left}/${full}`);
    await press(page, "Undo");
    await sees(page, "No battle yet");
    assert.deepEqual(await strengths(page), before);
  }));
