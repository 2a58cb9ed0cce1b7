/** Games and campaigns as files, between the page and the program. */
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import type { Home, SavedGame } from "../../src/api/home";
import type { Scene } from "../../src/api/scene";
import { field, press, sees } from "../browser";
import { hetman, hetmanJson } from "../program";
import { withServedPage } from "../served";
import { downloaded, giveFile } from "./building";
import { browser, newGame, openPanel, server } from "./seated";

const FIXTURES = fileURLToPath(new URL("../../../tests/fixtures/games", import.meta.url));
const OPEN = "Open a scenario or game";
const SOLO = ["--seed=1", "--player=2=cards"];

const scratch = (name: string) => join(mkdtempSync(join(server.folder, "own-")), name);
const tokenAt = (page: Page) => page.url().split("/").at(-1) as string;

async function open(page: Page, file: string, place: RegExp) {
  await page.goto(`${server.address}#`);
  await field(page, OPEN).setInputFiles(file);
  await page.waitForURL(place);
}

/** The first side stands its ground while the cards attack. */
async function endTurnsInPage(token: string, turns: number) {
  for (let left = turns; left > 0; left--) {
    const { revision, waiting } = await server.call<Scene>(`seats/${token}?from=1000000`);
    if (waiting.for === "nothing") return;
    await server.call(`seats/${token}/orders`, { revision, orders: "end" });
  }
}

const exported = (file: string) => JSON.parse(hetman("game", "export", file));

function endTurnsInProgram(file: string, turns: number) {
  for (let left = turns; left > 0 && !exported(file).over; left--) hetman("game", "orders", file, "end");
}

function ending(file: string) {
  const { over, winner, digest, rolls, events } = exported(file);
  assert(over && rolls.length > 20);
  return { winner, digest, rolls, events };
}

test("a game begun in the program is finished in the page, and the reverse, with the end that it has in one", async () => {
  const [whole, begun] = [scratch("whole.game"), scratch("begun.game")];
  for (const file of [whole, begun]) hetman("game", "new", "border-skirmish", file, ...SOLO);
  endTurnsInProgram(whole, 50);
  endTurnsInProgram(begun, 3);
  const saved = async (page: Page) => {
    await page.reload();
    await openPanel(page, "More");
    return downloaded(server, page, "Save the game");
  };
  await withServedPage(browser, server.url, async (page) => {
    await open(page, begun, /#seat\//);
    await endTurnsInPage(tokenAt(page), 50);
    assert.deepEqual(ending(await saved(page)), ending(whole));

    const { seats } = await newGame({ example: "border-skirmish", players: ["human", "cards"] });
    await endTurnsInPage(seats.first, 3);
    await page.goto(`${server.address}#seat/${seats.first}`);
    const carried = await saved(page);
    assert.match(carried, /Skirmish at the Boundary Stone\.game$/);
    endTurnsInProgram(carried, 50);
    assert.deepEqual(ending(carried), ending(whole));

    const before = await server.call<Scene>(`seats/${seats.first}`);
    await open(page, await downloaded(server, page, "Save the export"), /#seat\//);
    const after = await server.call<Scene>(`seats/${tokenAt(page)}`);
    assert.notEqual(tokenAt(page), seats.first);
    assert.deepEqual([after.role, after.position], ["first", before.position]);
  });
});

test("the games and campaigns of 0.2.0 open, and a campaign goes back to the program", () =>
  withServedPage(browser, server.url, async (page) => {
    const names = readdirSync(FIXTURES).filter((name) => /-0\.2\.0\.(game|campaign)$/.test(name));
    assert.equal(names.length, 10);
    for (const name of names) {
      const file = join(FIXTURES, name);
      if (name.endsWith(".game")) {
        await open(page, file, /#seat\//);
        const { games } = await server.call<Home>("home");
        const { name: title, seats } = games.find((game) =>
          Object.values(game.seats).includes(tokenAt(page)),
        ) as SavedGame;
        await sees(page, title);
        const { events, rolls } = await server.call<{ events: []; rolls: [] }>(`seats/${seats.umpire}/export`);
        assert.deepEqual([events, rolls], [exported(file).events, exported(file).rolls], name);
      } else {
        await open(page, file, /#campaign\//);
        const back = await downloaded(server, page, "Save this campaign as a file");
        for (const part of ["show", "history"])
          assert.deepEqual(hetmanJson("campaign", part, back), hetmanJson("campaign", part, file), name);
      }
    }
  }));

test("the host saves a game from its list, and is told why a file does not open", () =>
  withServedPage(browser, server.url, async (page) => {
    await newGame({ example: "reed-sea" });
    await page.reload();
    const line = page.getByRole("listitem", { name: "The Reed Sea" }).first();
    const [download] = await Promise.all([page.waitForEvent("download"), press(line, "Save this game as a file")]);
    const bytes = readFileSync(await download.path());
    assert.equal(exported(await download.path()).name, "The Reed Sea");

    const { games } = await server.call<Home>("home");
    await giveFile(page, OPEN, "torn.game", bytes.subarray(0, bytes.length / 2));
    await sees(page, "torn.game was not imported. The file is damaged.");
    await page.goto(`${server.address}#campaign`);
    await giveFile(page, "Open a campaign's file", "fleet", bytes);
    await sees(page, "fleet was not imported. This is a saved game, not a campaign.");
    assert.equal((await server.call<Home>("home")).games.length, games.length);
  }));
