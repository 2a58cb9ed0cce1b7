/** A campaign in the browser, through one battle and on to the next. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import type { Seats } from "../../src/api/home";
import type { Scene } from "../../src/api/scene";
import type { Checked } from "../../src/start/source";
import { field, launch, PHONE, press, region, sees, upload, visit } from "../browser";
import { atRest, nextCall, SERVER_ONLY, serve, withServedPage } from "../served";
import { checked, downloaded, giveFile, secondTab } from "./building";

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
  const begun = nextCall(page, /^games$/);
  await press(page.getByRole("dialog"), "Start the game");
  const { seats } = JSON.parse((await begun).text) as { seats: Seats };
  await atRest(page);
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

test("the host removes a campaign, and a guest who had opened it can then forget it", SERVER_ONLY, async () => {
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

const nextBattle = (page: Page) => downloaded(server, page, "Download the scenario");

async function founded(source: object): Promise<string> {
  return `${server.address}#campaign/${(await server.call<{ token: string }>("campaigns", source)).token}`;
}

test("the first battle has its places and omens in a browser that did not begin the campaign", async () => {
  const scenario = `rules: medieval${FOUNDING.replace("name: Red,", "name: Red, omens: [{cycle: 2, providence: 1}],")}`;
  await withServedPage(browser, await founded({ scenario }), async (page) => {
    const file = await nextBattle(page);
    assert.deepEqual(checked(file).sides[0].units[0].at, [30, 5]);
    assert.match(readFileSync(file, "utf8"), /omens:.*cycle: 2/s);
  });
});

test("the first battle that 0.2.0 left with the browser is still used", async () => {
  const link = await founded({ scenario: FOUNDING });
  await withServedPage(browser, link, async (page) => {
    const notes = JSON.stringify({ founding: { scenario: FOUNDING.replace("[30, 5]", "[12, 6]") } });
    const key = `hetman.campaigns.${link.split("/").at(-1)}`;
    await page.evaluate((kept) => localStorage.setItem(kept.key, kept.notes), { key, notes });
    await page.reload();
    assert.deepEqual(checked(await nextBattle(page)).sides[0].units[0].at, [12, 6]);
  });
});

test("ground from Build, with its own sides' names and stand-ins, is fought over by the campaign's armies", async () => {
  const link = await founded({ scenario: FOUNDING.replaceAll("Red", "South").replace("Blue", "North") });
  await withServedPage(browser, `${server.address}#edit`, async (page) => {
    await field(page, "Name of the scenario").fill("Heath");
    for (const side of ["South", "North"]) {
      await press(region(page, side), "Add a unit");
      await press(page, "Back to the list");
    }
    await page.goto(link);
    await page.getByText("Fight on other ground").click();
    await field(page, "Scenario").selectOption({ label: "Your draft: Heath" });
    await sees(page, "Battle 1: Heath");
    const fielded = checked(await nextBattle(page)).sides.flatMap(({ units }) => units);
    assert.deepEqual(
      fielded.map(({ name, models }) => `${models} ${name}`),
      ["20 Spears", "15 Spears"],
    );
  });
});

test("the manual's own example of other ground is taken", async () => {
  const manual = readFileSync(new URL("../../../docs/campaigns.md", import.meta.url), "utf8");
  await withServedPage(browser, await founded({ example: "wagon-fort" }), async (page) => {
    await page.getByText("Fight on other ground").click();
    await giveFile(page, "Open a file", "pursuit.yaml", /```yaml\n(name: The Pursuit.*?)```/s.exec(manual)?.[1] ?? "");
    await sees(page, "Battle 1: The Pursuit");
    const { units } = checked(await nextBattle(page)).sides[1];
    assert.deepEqual(
      units.map(({ name, at }) => [name, at]),
      [["Hired Spears", [60, 80]]],
    );
  });
});

test("a second tab follows the game that the first began, and a double click takes it in or undoes it once", async () => {
  await withServedPage(browser, await founded({ scenario: FOUNDING }), async (page) => {
    const second = await secondTab(page);
    await sees(second, "Fight the next battle");
    // A tab in the background draws once a second, and each click waits for two frames.
    await page.bringToFront();
    await fight(page);
    await sees(second, "Set this game aside");
    await page.getByRole("button", { name: "Take in the result" }).dblclick();
    await sees(region(page, "Red"), "18/20");
    await region(page, "Red").getByRole("button", { name: "Spears" }).click();
    await press(page.getByRole("dialog"), "Send");
    await sees(page.getByRole("dialog"), "20/20");
    await press(page, "Close");
    await page.getByRole("button", { name: "Undo" }).dblclick({ delay: 150 });
    await sees(region(page, "Red"), "18/20");
    assert.equal(await page.getByRole("alert").count(), 0);
    await page.reload();
    await sees(page, "Battle 2");
  });
});

test("on a phone, a refusal is brought into sight", async () => {
  const link = await founded({ example: "wagon-fort" });
  const path = `campaigns/${link.split("/").at(-1)}`;
  const lose = async () => {
    const { revision } = await server.call<{ revision: number }>(path);
    await server.call(`${path}/decree`, { revision, decree: "losses", unit: "Hired Spears", models: 1 });
  };
  await lose();
  const refused = async (page: Page) => {
    const button = region(page, "Crusade").getByRole("button", { name: /full strength|Replace/ });
    await button.scrollIntoViewIfNeeded();
    await lose();
    await button.tap();
    await page.waitForFunction(() => (document.querySelector("[role=alert]")?.getBoundingClientRect().top ?? -1) >= 0);
  };
  await withServedPage(browser, link, refused, PHONE);
});

test("the host is offered only the saved games that no campaign has taken in", async () => {
  const scenario = FOUNDING.replaceAll("Red", "Gold").replace("Blue", "Grey");
  const [link, other] = [await founded({ scenario }), await founded({ scenario })];
  for (const name of ["Ours", "Theirs", "Free"]) {
    const game = { scenario: `name: ${name}${scenario}`, players: ["human", "human"] };
    const { umpire } = (await server.call<{ seats: Seats }>("games", game)).seats;
    const { revision } = await server.call<Scene>(`seats/${umpire}`);
    await server.call(`seats/${umpire}/umpire`, { revision, commands: "winner Gold" });
  }
  await withServedPage(browser, server.url, async (page) => {
    const offers = async (campaign: string) => {
      await page.goto(campaign);
      await page.reload();
      await page.getByText("Take in a saved game").click();
      return page.locator(".next-battle .menu[open] button");
    };
    for (const [campaign, hasText] of [
      [link, "Ours"],
      [other, "Theirs"],
    ] as const) {
      await (await offers(campaign)).filter({ hasText }).click();
      await sees(page, `Battle 1, ${hasText}`);
    }
    assert.deepEqual(
      (await (await offers(link)).allTextContents()).map((offer) => offer.split(":")[0]),
      ["Free"],
    );
  });
});
