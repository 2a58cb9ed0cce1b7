/** The first screen, and the dialog that starts a game. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import type { Scene } from "../../src/api/scene";
import { field, launch, PHONE, press, sees } from "../browser";
import { dropFile } from "../drop";
import { hetman } from "../program";
import { nextCall, SERVER_ONLY, serve, withServedPage } from "../served";

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

const sceneAt = (link: string) => server.call<Scene>(`seats/${link.split("#seat/")[1]}`);

async function seatTaken(page: Page): Promise<Scene> {
  await page.waitForURL(/#seat\//);
  return sceneAt(page.url());
}

const command = (page: Page, side: string, who: string) =>
  page
    .getByRole("radiogroup", { name: `Who commands ${side}` })
    .getByLabel(who)
    .check();

test("a game with a friend gives his link, then and later, and is there to continue", SERVER_ONLY, () =>
  withServedPage(
    browser,
    server.address,
    async (page) => {
      await press(page, "Skirmish at the Boundary Stone");
      await command(page, "Reeve's Men", "A friend");
      await command(page, "Reivers", "Me");
      await page.getByLabel("Own dice").check();
      await press(page, "Start the game");
      const link = await field(page, "The link for Reeve's Men").inputValue();
      assert.equal((await sceneAt(link)).role, "first");
      await press(page, "Go to the game");
      const { role, own_dice } = await seatTaken(page);
      assert.deepEqual([role, own_dice], ["second", true]);
      await page.getByRole("button", { name: "Share" }).click();
      assert.equal(await field(page, "The link for Reeve's Men").inputValue(), link);
      await press(page, "Take turns on this device");
      await page.getByText("Someone else").click();
      await press(page, "Reivers");
      await press(page, "I command Reivers");
      await page.getByRole("button", { name: "Share" }).click();
      await press(page, "Play on separate devices");
      await page.getByRole("button", { name: "Pass the device" }).first().waitFor({ state: "detached" });

      await page.goto(server.address);
      await page.getByRole("link", { name: "Continue" }).waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      await page.getByRole("link", { name: "Continue" }).tap();
      assert.equal((await seatTaken(page)).role, "second");
    },
    PHONE,
  ),
);

test("the host's key leaves the address, and he may open files and remove games", () =>
  withServedPage(browser, server.url, async (page) => {
    await sees(page, "Choose a battle");
    assert.equal(page.url(), server.address);
    const start = page.locator(".start");
    await dropFile(start, "army.yaml", "units: [{name: Orcs}]");
    await sees(page, /army\.yaml: This is an army or a roster, not a scenario/);
    await dropFile(start, "raid.yaml", "sides: [{name: Crown, army: crown.csv}, {units: [{}]}]");
    await sees(page, /The army of Crown is in crown\.csv/);
    await press(page, "Close");

    const file = join(server.folder, "elsewhere");
    hetman("game", "new", "reed-sea", file, "--player", "2=human");
    await dropFile(start, "fleet", readFileSync(file));
    const { name, role } = await seatTaken(page);
    assert.deepEqual([name, role], ["The Reed Sea", "second"]);

    await page.goto(server.address);
    const line = page.getByRole("listitem", { name: "The Reed Sea" });
    page.once("dialog", (question) => question.accept());
    await press(line, "Remove this game");
    await line.waitFor({ state: "detached" });
    const { games } = await server.call<{ games: { name: string }[] }>("home");
    assert(!games.some((game) => game.name === "The Reed Sea"));
  }));

test("a lesser key does not displace the host's, which displaces any other", SERVER_ONLY, () =>
  withServedPage(browser, `${server.address}#key=stale`, async (page) => {
    const hostsKey = server.url.split("#key=")[1];
    for (const link of [server.url, `${server.address}#key=guest`]) {
      await sees(page, "Choose a battle");
      await Promise.all([page.waitForEvent("load"), page.goto(link)]);
      await page.waitForURL(server.address);
      assert.equal(await page.evaluate(() => localStorage.getItem("hetman.key")), hostsKey);
    }
  }),
);

test("two people with real miniatures and a house rule share the umpire's seat", SERVER_ONLY, () =>
  withServedPage(browser, server.address, async (page) => {
    await press(page, "The Sortie from Kamienna Gate");
    await page.getByLabel("Real miniatures").check();
    await page.getByRole("radiogroup", { name: "Who commands" }).last().getByLabel("A friend").check();
    await page.locator("summary", { hasText: "House rules" }).click();
    await page.locator("summary", { hasText: /^Field/ }).click();
    await field(page, "Draw percent").fill("900");
    await sees(page.getByRole("dialog"), /'draw_percent' cannot be '900'/);
    await field(page, "Draw percent").fill("9");
    const [request] = await Promise.all([nextCall(page, /^games$/), press(page, "Start the game")]);
    assert.equal(JSON.parse(JSON.parse(request.body ?? "").scenario).house_rules.draw_percent, "9");
    const link = await field(page, "The link for Umpire").inputValue();
    await press(page, "Go to the game");
    const { miniatures, ground, role } = await seatTaken(page);
    assert.deepEqual([miniatures, ground, role, page.url()], [true, null, "umpire", link]);
  }),
);
