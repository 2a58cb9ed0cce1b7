/** Three people at one game: two allies and their enemy. */
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { field, PHONE, press, sees } from "../browser";
import { dropFile } from "../drop";
import { atRest, SERVER_ONLY, withServedPage } from "../served";
import { browser, openPanel, server } from "./seated";

const ALLIES = `{name: Allies, turns: 3, first_turn: Crown, field: {width: 72, depth: 48}, sides: [
  {name: Crown, units: [{name: Pikes, wing: left, models: 20, at: [12, 10]},
    {name: Bows, wing: centre, models: 10, at: [36, 4]}, {name: Lancers, wing: right, models: 20, at: [60, 10]}]},
  {name: Horde, units: [{name: Ogres, models: 20, at: [12, 18]}, {name: Trolls, models: 20, at: [60, 40]}]}]}`;

async function endTurn(page: Page) {
  await press(page, "End turn");
  await atRest(page);
}

test("a wing's commander has a link and units of his own, and his side waits for him", SERVER_ONLY, () =>
  withServedPage(browser, server.url, async (page) => {
    await dropFile(page.locator(".start"), "allies.yaml", ALLIES);
    await page.locator("summary", { hasText: "Commanders for its wings" }).first().click();
    await field(page, "Left wing").first().selectOption("friend");
    await field(page, "Right wing").first().selectOption("cards");
    await page.getByRole("radiogroup", { name: "Who commands Horde" }).getByLabel("A friend").check();
    await press(page, "Start the game");
    const allys = await field(page, "The link for Crown (Left wing)").inputValue();
    const enemys = await field(page, "The link for Horde").inputValue();
    await press(page, "Go to the game");
    await sees(page, /You command Crown/);
    assert.equal(await page.locator(".map-tray[data-mark=ally]").count(), 2);
    await endTurn(page);
    await sees(page.locator(".strip"), /Waiting for the orders of Crown \(Left wing\)/);

    await withServedPage(browser, enemys, async (enemy) => {
      await sees(enemy.locator(".strip"), "Waiting for the orders of Crown.");
      await withServedPage(
        browser,
        allys,
        async (ally) => {
          await sees(ally, /You command Crown \(Left wing\)/);
          await openPanel(ally, "Armies");
          await sees(ally.getByRole("heading", { name: "Left wing" }), "You");
          await openPanel(ally, "Armies");
          await endTurn(ally);
        },
        PHONE,
      );
      await sees(enemy.locator(".strip"), "Your move");
    });
  }),
);
