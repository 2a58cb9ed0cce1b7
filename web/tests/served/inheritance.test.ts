import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import type { Home } from "../../src/api/home";
import { field, launch, press, region, sees, upload } from "../browser";
import {
  ARRIVAL,
  fixture,
  leaveInStorage,
  leavePocket,
  OLD_GAMES,
  OLD_POCKET,
  OLD_STORAGE,
  reopen,
  storedPocket,
} from "../inheritance";
import { atRest, SERVER_ONLY, type Served, serve, withServedPage } from "../served";

const browser = await launch();
after(() => browser.close());

/** Each test counts the games in a folder of its own. */
async function withFolder(
  use: (page: Page, server: Served) => Promise<void>,
  link?: (server: Served) => Promise<string>,
) {
  const server = await serve();
  try {
    await withServedPage(browser, link ? await link(server) : server.url, async (page) => {
      await page.locator("nav.sections").waitFor();
      await use(page, server);
    });
  } finally {
    await server.stop();
  }
}

const games = async (server: Served) => (await server.call<Home>("home")).games;
const gameNames = async (server: Served) => (await games(server)).map(({ name }) => name).sort();

async function armyNames(page: Page, server: Served): Promise<string[]> {
  await page.goto(`${server.address}#referee/armies`);
  await sees(page, "New army");
  return Promise.all((await field(page, "Army name").all()).map((input) => input.inputValue()));
}

async function withOldFolder(server: Served) {
  await server.restart(async () => cpSync(fixture("folder-0.2.0"), server.folder, { recursive: true }));
  return server.address;
}

test("all that 0.2.0 kept in the browser opens, and is left as it was", () =>
  withFolder(async (page, server) => {
    const open = (hash: string) => page.goto(`${server.address}#${hash}`);
    await leaveInStorage(page, OLD_STORAGE);
    assert.match(await reopen(page), /0\.2\.0/);
    assert.equal(await page.locator("html").getAttribute("lang"), "pl");
    assert.equal((await games(server)).length, 1 + OLD_GAMES.length);
    await page.locator(".language-picker select").selectOption("en");
    await sees(page, "Your games");
    assert.equal(await page.locator(".notice").count(), 0);

    assert.deepEqual(await armyNames(page, server), ["League", "Raiders"]);
    await open("referee/ask/fantasy.rally");
    await sees(page, "morale 5");
    await open("referee/ask/company.morale");
    await sees(page, "Needs 2+");
    await open("edit");
    assert.equal(await field(page, "Name of the scenario").inputValue(), "Heath");
    await open(`campaign/${JSON.parse(OLD_STORAGE["hetman.campaigns"] as string)[0]}`);
    await sees(page, "Battle 1");
    await open(`seat/${JSON.parse(OLD_STORAGE["hetman.games"] as string)[0].token}`);
    assert.equal(await field(page, "Speed of play").first().inputValue(), "fast");
    assert.equal(await storedPocket(page), OLD_POCKET);
  }, withOldFolder));

test("the old games are under their tabs, where play goes on", () =>
  withFolder(async (page, server) => {
    await leavePocket(page);
    assert.match(await reopen(page), new RegExp(ARRIVAL));
    await press(page.locator(".notice"), "Dismiss");
    const counter = (name: string) => page.locator(".counter").filter({ has: page.getByText(name, { exact: true }) });
    const continueIn = async (tab: string, name: string, count: number) => {
      await page.goto(`${server.address}#referee/${tab}`);
      const game = page.getByRole("listitem", { name });
      await game.waitFor();
      assert.equal(await page.locator(".saved-line").count(), count);
      await game.getByRole("link", { name: "Continue" }).click();
      await atRest(page);
    };

    await continueIn("cards", "The cards opponent", 1);
    await sees(page.locator(".seat-head"), "Turn 3");
    await sees(counter("Khan"), "hunt the enemy's general");
    await counter("Levy").locator(".card.back").waitFor();
    await press(page, "Give orders");
    await sees(page.locator(".interview"), "Guard, whose ward is Khan");

    await continueIn("clash", "Clashes", 1);
    await sees(page, "Longships beat Barges by 26 to 20");
    await sees(page, "Triremes against Longships");
    assert.equal(await field(page, "Triremes successes").inputValue(), "41");
    assert.equal(await field(page, "Longships position").inputValue(), "2");
    await counter("Barges").getByRole("img", { name: "6 of 9" }).waitFor();
    await counter("Barges").click();
    await press(page, "Rally");
    await sees(page, "Barges rallied");

    await continueIn("company", "Grenadiers", 2);
    await sees(page, "At its last test, the company held.");
    await press(page, "Test Grenadiers");
    await sees(region(page, "Odds"), "83.3%");
  }));

test("two tabs convert once, and only what the old page changes later comes again", () =>
  withFolder(async (page, server) => {
    await leavePocket(page);
    const other = await page.context().newPage();
    await Promise.all([reopen(page), other.goto(server.address).then(() => sees(other, "Your games"))]);
    await other.close();
    assert.deepEqual(await gameNames(server), OLD_GAMES);
    assert.deepEqual(await armyNames(page, server), ["League", "Raiders"]);
    assert.equal(await reopen(page), "");

    await press(page, "Remove League");
    const militia = (await games(server)).find(({ name }) => name === "Militia");
    await server.exchange("DELETE", `files/${militia?.id}`);
    await leavePocket(page, OLD_POCKET.replace("Grenadiers", "Guards\\ud83d\\u0000"));
    assert.match(await reopen(page), /^1 game from Hetman 0.2.0/);
    assert.deepEqual(await gameNames(server), ["Clashes", "Grenadiers", "Guards\ufffd\ufffd", "The cards opponent"]);
    assert.deepEqual(await armyNames(page, server), ["Raiders"]);
  }));

test("an export adds to what is here, and twice is as once", () =>
  withFolder(async (page, server) => {
    const restore = async (text: string, report: string) => {
      await page.goto(`${server.address}#referee/settings`);
      await upload(page, "Restore a backup", text);
      await sees(page, report);
    };
    const own = { armies: [{ id: 1, name: "Mine", rules: "pool", units: [] }], questions: {}, inherited: {} };
    const houseRules = { company: { fearless: "4", reluctant: "6" } };
    await restore(JSON.stringify({ format: "hetman-pocket", version: 2, ...own, houseRules }), "1 army is added.");
    await restore(OLD_POCKET, `${ARRIVAL} Find them under their tabs in Referee, or under Play. 2 armies are added.`);
    await sees(page, "yours stand: company.fearless.");
    await restore(OLD_POCKET.replace('"fearless":"2"', ""), "All that it holds is here already.");
    await restore(OLD_POCKET.replace('"version":1', '"version":3'), "version 3, from a newer Hetman");

    assert.deepEqual(await gameNames(server), OLD_GAMES);
    assert.deepEqual(await armyNames(page, server), ["Mine", "League", "Raiders"]);
    const kept = await page.evaluate(() => JSON.parse(localStorage.getItem("hetman.referee") as string));
    assert.deepEqual(kept.houseRules, { ...JSON.parse(OLD_POCKET).houseRules, ...houseRules });
  }));

test("damage is told of once, holds up nothing else, and is left as it is", () =>
  withFolder(async (page, server) => {
    await leavePocket(page, "{");
    assert.match(await reopen(page), /could not be read, and is left as it is/);
    assert.equal(await reopen(page), "");
    assert.equal(await storedPocket(page), "{");
    await leaveInStorage(page, { "hetman-pocket-unread": OLD_POCKET.replace('"broken"', '"asleep"') });
    assert.match(await reopen(page), /^3 games from .* Clashes cannot be opened\..*'asleep'/);
    assert.deepEqual(await armyNames(page, server), ["League", "Raiders"]);
  }));

test("a guest's games wait until the server will make them, and he keeps their links", SERVER_ONLY, () =>
  withFolder(
    async (page) => {
      await leavePocket(page);
      await page.route("**/games/inherit", (route) => route.abort(), { times: 1 });
      assert.match(await reopen(page), /are safe in this browser, but cannot be opened yet/);
      assert.match(await reopen(page), new RegExp(ARRIVAL));
      for (const name of OLD_GAMES) await sees(page.locator(".saved-lines"), name);
    },
    async ({ address }) => address,
  ),
);
