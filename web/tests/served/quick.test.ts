/** Quick battle: the start page's offer, the choices, and what is done with the battle. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import type { Scene } from "../../src/api/scene";
import { field, launch, PHONE, press, region, sees, visit } from "../browser";
import { IS_SITE, nextCall, onReply, serve, withServedPage } from "../served";

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

const ROSTER = 'Name,Models,Morale,Traits\nReeve,1,9,"general, character"\nFen Wardens,20,8,\nEel Catchers,12,6,\n';

const made = (page: Page) => sees(page, "Which side is yours?");
const points = (page: Page) => page.getByRole("textbox", { name: "Points" });
const title = (page: Page) => page.getByRole("heading", { level: 1 }).innerText();
const secrets = (page: Page) => page.getByRole("heading", { name: /^Secret briefing/ }).allInnerTexts();

async function uploadRoster(page: Page, side: number, text: string) {
  const choice = page.locator(".army-choice").nth(side);
  await choice
    .getByLabel("Use a roster")
    .setInputFiles({ name: "fen.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await sees(choice, "Your own army is never changed");
}

async function savedFile(page: Page): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save the file")]);
  return readFileSync(await download.path(), "utf8");
}

test("a double tap starts one job, Cancel stops it, and a chosen battle keeps its secrets until a side is taken", () =>
  withServedPage(
    browser,
    server.url,
    async (page) => {
      const replies: string[] = [];
      onReply(page, async (text) => replies.push(await text.catch(() => "")));
      // So large that it is still being made when Cancel is pressed.
      await visit(page, "Choose…");
      await points(page).fill("4 000");
      await page.goBack();
      await sees(page, "Your choices: 4,000 points");
      await page.getByRole("button", { name: "Quick battle" }).dblclick();
      const stopped = nextCall(page, /^jobs\//, "DELETE");
      await press(page, "Cancel");
      await sees(page, "Take the field");
      assert.equal((await stopped).status, 200);
      assert.equal(replies.filter((text) => text.startsWith('{"job"')).length, 1);

      await visit(page, "Choose…");
      await field(page, "First army").selectOption("Hussites");
      await field(page, "Second army").selectOption("list:teutonic-order");
      await field(page, "Mission").selectOption("ambush");
      await field(page, "Who attacks").selectOption("First army");
      await field(page, "Width").fill("150");
      await press(page, "Make the battle");
      await sees(page, "Give both the width and the depth");
      await field(page, "Depth").fill("100");
      await points(page).fill("300");
      await page.getByLabel("Seed").fill("7");
      await press(page, "Make the battle");
      await page.waitForURL(/#quick\//);
      await page.reload();
      await made(page);
      await sees(page, /Ambush · .* · Medieval · 300 points · 150 × 100 cm/);
      const ambushers = region(page, "Hussites");
      await sees(ambushers, "Attacker");
      assert.deepEqual(await secrets(page), []);
      assert.equal(await ambushers.getByText(/^\d+ points$/).count(), 0);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

      await page.locator(".seat-choice [data-side='1']").dblclick();
      await sees(page, /^Secret briefing/);
      assert.deepEqual(await secrets(page), ["Secret briefing: Teutonic Order"]);
      const name = await title(page);
      await press(page, "Play the computer");
      await page.waitForURL(/#seat\//);
      const { role, sides, ...scene } = await server.call<Scene>(`seats/${page.url().split("#seat/")[1]}`);
      assert.deepEqual([scene.name, role, sides[0].player], [name, "second", "search_quick"]);
      await page.goBack();
      await made(page);
      assert.equal(await title(page), name);
    },
    PHONE,
  ));

test("a roster is fought as it is, with the choices remembered, and goes on to the other screens", () =>
  withServedPage(browser, `${server.address}#quick`, async (page) => {
    await uploadRoster(page, 0, ROSTER);
    await visit(page, "Play");
    await sees(page, "Your choices: fen.csv");
    await press(page, "Quick battle");
    await made(page);
    await sees(region(page, "fen").locator("summary", { hasText: "Fen Wardens" }), "20 models");
    const name = await title(page);
    assert.match(await savedFile(page), /Eel Catchers/);

    await visit(page, "See the odds");
    await page.getByRole("option", { name, selected: true }).waitFor({ state: "attached" });
    await page.goBack();
    await press(page, "Open in the editor");
    assert.equal(await field(page, "Name of the scenario").inputValue(), name);
    await page.goBack();
    const first = page.url();
    await press(page, "Another battle");
    await page.waitForURL(({ href }) => href !== first);
    await page.goBack();
    await made(page);
    assert.equal(await title(page), name);
  }));

test("rosters that cannot be evened are told so, and two friends are seated", () =>
  withServedPage(browser, `${server.address}#quick`, async (page) => {
    await uploadRoster(page, 0, "Name,Models,Strength,Toughness,Wounds,Attacks,Morale\nGiants,10,8,8,6,5,10\n");
    await uploadRoster(page, 1, "Name,Models,Morale\nPeasants,5,3\n");
    await field(page, "Mission").selectOption("pitched-battle");
    // With some seeds, even these two are evened: the peasants get objectives that the giants are slow to reach.
    await page.getByLabel("Seed").fill("1");
    await press(page, "Make the battle");
    await sees(region(page, "Odds").getByRole("alert"), /\d+%/);
    await press(page, "Play a friend");
    if (!IS_SITE) await press(page, "Go to the game");
    await page.waitForURL(/#seat\//);
    const { sides } = await server.call<Scene>(`seats/${page.url().split("#seat/")[1]}`);
    assert.deepEqual([sides[0].player, sides[1].player], ["human", "human"]);
  }));
