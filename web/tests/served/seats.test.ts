/** Seats at a game with a field: what each is shown, and the panels round the board. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import type { Scene } from "../../src/api/scene";
import { commandsFor } from "../../src/play/panels/commands";
import type { Catalogue } from "../../src/referee/catalogue";
import { field, press, region, sees } from "../browser";
import { atRest, onReply, SERVER_ONLY, withServedPage } from "../served";
import { browser, KITCHEN_TABLE, newGame, openPanel, pieceNamed, server } from "./seated";

const LURKERS = "Nightjars";
const scenario = `
name: The Wood
rules: fantasy
turns: 3
first_turn: Column
field: {width: 36, depth: 36}
terrain: [{kind: forest, area: [[0, 26], [14, 26], [14, 36], [0, 36]]}]
sides:
  - name: Column
    units:
      - {name: Archers, models: 10, points: 90, weapon: {kind: other, range: 30}, at: [26, 6]}
      - {name: "Pikes <b>", models: 20, points: 140, at: [10, 6]}
  - name: Woodfolk
    units:
      - {name: Herders, models: 20, points: 100, at: [26, 20]}
      - {name: ${LURKERS}, models: 10, points: 90, hidden: true, weapon: {kind: bow, range: 30}, at: [8, 27]}
`;
const solo = (more = {}) => newGame({ scenario, players: ["human", "cards"], ...more });
const log = (page: Page) => region(page, "Log");

async function order(page: Page, text: string) {
  await atRest(page);
  await field(page, "Type an order").fill(text);
  await field(page, "Type an order").press("Enter");
}

/** Reloads the page, and returns a way to read all that it has since been sent, and all that it now holds. */
async function eavesdrop(page: Page) {
  const heard: Promise<string>[] = [];
  await page.goto("about:blank");
  onReply(page, (text) => heard.push(text));
  await page.goBack();
  await field(page, "Speed of play").selectOption("instant");
  return async () => [...(await Promise.all(heard)), await page.content()].join("\n");
}

test("a hidden unit reaches neither the enemy nor a spectator until it shoots", async () => {
  const game = await newGame({ scenario, players: ["human", "human"] });
  const { id } = pieceNamed(await game.scene(), LURKERS);
  async function play(column: Page, woodfolk: Page, spectator: Page) {
    const outsiders = await Promise.all(
      [column, spectator].map(async (page) => ({ page, all: await eavesdrop(page) })),
    );
    await order(column, "march pikes north 2\nend");
    await sees(log(woodfolk), "Pikes <b> marched");
    await sees(woodfolk, "Your move");
    await order(woodfolk, "march herders south 1");
    for (const { page, all } of outsiders) {
      await sees(log(page), "Herders marched");
      await openPanel(page, "Armies");
      await page.getByRole("complementary").getByRole("button", { name: "Herders" }).waitFor();
      const known = await all();
      assert.match(known, /"name":"Herders"/);
      assert(!known.includes(LURKERS) && !known.includes(id));
    }
    assert.equal(await spectator.getByRole("button", { name: /^(Undo|Hint|Umpire)$/ }).count(), 0);
    assert.equal(await column.getByRole("button", { name: "Umpire" }).count(), 0);

    await order(woodfolk, `${LURKERS}: shoot pikes`);
    for (const { page, all } of outsiders) {
      await page.getByRole("complementary").getByRole("button", { name: LURKERS }).waitFor();
      assert((await all()).includes(id));
    }
  }
  await game.sit("first", (column) =>
    game.sit("second", (woodfolk) => game.sit("spectator", (spectator) => play(column, woodfolk, spectator))),
  );
});

test("a standing ambush is sprung as its side's turn ends, which a double click does once", async () => {
  const game = await newGame({ scenario, players: ["cards", "human"] });
  await game.sit("second", async (page) => {
    await field(page, "Speed of play").selectOption("instant");
    await page.locator(".map-tag", { hasText: LURKERS }).click();
    await region(page, "The selected unit").locator("summary").click();
    await field(page, "While hidden").selectOption("Ambush");
    await sees(log(page), /ordered: .*ambush/);
    await page.getByRole("button", { name: "End turn" }).dblclick({ delay: 150 });
    await sees(log(page), `${LURKERS} followed its standing order to ambush.`);
    await sees(log(page), `${LURKERS} shot at`);
    await atRest(page);
    const scene = await game.scene("spectator");
    assert(pieceNamed(scene, LURKERS).place);
    assert.equal(scene.position.turn, 2);
  });
});

test("own dice are tapped, given as a result or left to Hetman, and can be undone", async () => {
  const game = await solo({ own_dice: true });
  await game.sit("first", async (page) => {
    const tray = region(page, "Your dice");
    await order(page, "shoot archers herders");
    await sees(tray, "Roll 10D6");
    await field(tray, "Faces thrown").fill("7");
    await press(tray, "Enter 1 of 10");
    await sees(page.getByRole("alert"), /D6/);

    await field(tray, "Faces thrown").fill("1 1 1 1 2 2 2");
    for (const face of "6516") await press(tray, face);
    await press(tray, "Take back");
    await press(tray, "Enter 10 of 10");
    await sees(tray, "Roll 2D6");
    const toHit = log(page).getByRole("listitem").filter({ hasText: "to hit Herders" });
    await toHit.getByRole("button").click();
    assert.equal(await toHit.getByRole("img", { name: "a success" }).count(), 2);
    assert.equal(await toHit.getByRole("img", { name: "a failure" }).count(), 8);
    await sees(toHit, "Thrown at the table.");
    await sees(toHit.getByRole("blockquote"), /^F53\. \w/);

    await press(tray, "Give the result");
    await field(tray, "Successes, or the total").fill("2");
    await press(tray, "Enter");
    await sees(log(page), "Herders lost 2 models");
    assert.equal(pieceNamed(await game.scene(), "Herders").models, 18);

    await press(page, "Undo");
    await sees(tray, "Roll 2D6");
    assert.equal(await log(page).getByText("Herders lost 2 models").count(), 0);
    await press(tray, "Roll for me");
    await tray.waitFor({ state: "detached" });
    assert.match((await game.scene()).log.flatMap(({ roll }) => roll?.source ?? []).join(), /^table,(seed|secret)/);
  });
});

test("a solo player overrules without being shown what is hidden, and ends the battle", async () => {
  const game = await solo();
  await game.sit("first", async (page) => {
    const panel = page.getByRole("complementary");
    await openPanel(page, "Umpire");
    await field(panel, "Unit").selectOption({ label: "Herders" });
    await field(panel, "How many").fill("3");
    await panel.getByRole("button", { name: "Overrule" }).dblclick({ delay: 60 });
    await sees(panel, "Done.");
    await press(panel, "Add a unit");
    await field(panel, "Name").fill('The "Late" Comers');
    await field(panel, "Across (x)").fill("18");
    await field(panel, "Up (y)").fill("3");
    await press(panel, "Overrule");
    await sees(panel, "Done.");
    const scene = await game.scene();
    assert.equal(pieceNamed(scene, "Herders").models, 17);
    assert.deepEqual(pieceNamed(scene, 'The "Late" Comers').place?.at, [18, 3]);
    await press(panel, "Place");
    await field(panel, "Unit").selectOption({ label: "Archers" });
    await field(panel, "Across (x)").fill("8");
    await field(panel, "Up (y)").fill("27");
    await press(panel, "Overrule");
    await sees(panel, "Done.");
    assert(!(await page.content()).includes(LURKERS));

    await press(panel, "Winner");
    await press(panel, "Overrule");
    const ending = region(page, "The end of the battle");
    await ending.getByRole("heading", { name: "Victory" }).waitFor();
    await sees(ending, "Units lost: 0 of 2");
    await press(ending, "Watch the replay");
    const replay = page.getByRole("dialog", { name: "Replay" });
    await sees(replay, "Herders lost 3");
    await sees(replay.getByRole("list", { name: "The armies" }), "In sight: 20");
    await page.keyboard.press("Escape");
    const [report] = await Promise.all([page.waitForEvent("download"), press(ending, "Save the report")]);
    assert.equal(report.suggestedFilename(), "The Wood.html");
    assert.match(readFileSync(await report.path(), "utf8"), /Late/);
  });
});

test("every form of the umpire's writes a command that its game accepts", async () => {
  const games = [
    [{ scenario }, "Archers"],
    [{ scenario: KITCHEN_TABLE }, "Marshal"],
    [{ example: "reed-sea" }, "Pickets"],
    [{ example: "hedgerows" }, "Mortars"],
  ] as const;
  const { tables } = await server.call<Catalogue>("catalogue");
  const verbs = new Set<string>();
  for (const [source, name] of games) {
    const game = await newGame({ ...source, players: ["human", "human"] });
    const scene = await game.scene();
    const piece = pieceNamed(scene, name);
    const typed = { unit: piece.id, name: "Strays", key: "points", value: "7", text: "Hello", command: "say Hi" };
    let { revision } = scene;
    const change = async (route: string, body = {}) => {
      const path = `seats/${game.seats.umpire}/${route}`;
      ({ revision } = (await server.call<{ scene: Scene }>(path, { revision, ...body })).scene);
    };
    const plainUnit = tables.find(({ rules }) => rules === scene.rules)?.plain_unit;
    for (const { fields, write } of commandsFor(scene, piece, plainUnit)) {
      const firsts = fields.map(({ name, initial, choices }) => [name, `${initial ?? choices?.[0]?.[0] ?? ""}`]);
      const commands = write({ ...Object.fromEntries(firsts), ...typed });
      await change("umpire", { commands });
      await change("undo");
      verbs.add(commands.split(" ")[0] ?? "");
    }
  }
  assert.equal([...verbs].sort().join(" "), "add hits join losses modifier part place result say set test winner");
});

test("a hint is played an order at a time or all at once, and the enemy's turn can be skipped", async () => {
  const game = await solo();
  await game.sit("first", async (page) => {
    const panel = page.getByRole("complementary");
    const plays = panel.getByRole("button", { name: /^Play: / });
    await field(page, "Speed of play").selectOption("slow");
    await openPanel(page, "Hint");
    await sees(panel, "Archers");
    const [offered, { revision }] = [await plays.count(), await game.scene()];
    await plays.first().click();
    await sees(panel, "Played");
    assert.equal(await plays.count(), offered - 1);
    assert.equal((await game.scene()).revision, revision + 1);
    await press(panel, "Play all");
    await panel.getByRole("button", { name: "End turn" }).waitFor();
    assert((await game.scene()).log.some(({ text }) => text.startsWith("Archers shot at Herders")));

    // With the page's clock stopped, only Skip can bring the playback to its end.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await press(panel, "End turn");
    await page.clock.runFor(200);
    await press(page, "Skip");
    await sees(page, "Turn 2 of 3");
  });
});

test(
  "a stale order is refused, and the page catches up after a restart or a time out of sight",
  SERVER_ONLY,
  async () => {
    const game = await solo();
    await game.sit("first", async (page) => {
      const say = async (words: string) => {
        const { revision } = await game.scene();
        await server.call(`seats/${game.seats.umpire}/umpire`, { revision, commands: `say ${words}` });
      };
      await sees(page, "Your move");
      await page.route("**/orders", (route) => say("Wait.").then(() => route.continue()), { times: 1 });
      await order(page, "end");
      await sees(page.getByRole("alert"), "The game moved on");
      await sees(log(page), "Wait.");
      assert.equal((await game.scene()).position.turn, 1);

      const line = field(page, "Type an order");
      await page.route("**/orders", (route) => line.pressSequentially("end").then(() => route.continue()), {
        times: 1,
      });
      await order(page, "march pikes north 1");
      await sees(log(page), "Pikes <b> marched");
      await atRest(page);
      assert.equal(await line.inputValue(), "end");

      await server.restart(() => sees(page, "Offline"));
      await say("Rain.");
      await sees(log(page), "Rain.");
      await sees(page, "Your move");

      const hide = (value: boolean) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      };
      await page.evaluate(hide, true);
      await say(Array.from({ length: 2000 }, (_, index) => `Line ${index}.`).join("\nsay "));
      await field(page, "Speed of play").selectOption("instant");
      await page.evaluate(hide, false);
      await sees(log(page), "Line 1999.");
      assert((await log(page).getByRole("listitem").count()) <= 300);
      await log(page).getByRole("button", { name: "earlier entries" }).click();
      await sees(log(page), "Line 1700.");
    });
  },
);

test("more seats than a browser has connections all stay live", async () => {
  const game = await newGame({ scenario, players: ["human", "human"] });
  await game.sit("first", async (first) => {
    const watchers: Page[] = [];
    for (let count = 0; count < 7; count++) {
      const page = await first.context().newPage();
      await page.goto(`${server.address}#seat/${game.seats.spectator}`);
      await log(page).waitFor();
      watchers.push(page);
    }
    await order(first, "march pikes north 2");
    for (const page of watchers) await sees(log(page), "Pikes <b> marched");
  });
});

test("a seat's link is copied, and a bad one is explained", SERVER_ONLY, async () => {
  const game = await newGame({ scenario, players: ["human", "human"] });
  const use = async (page: Page) => {
    await sees(page, "This link leads to no seat");
    await page.goto(`${server.address}#seat/${game.seats.umpire}`);
    await openPanel(page, "Share");
    await press(page.getByRole("complementary"), "Woodfolk");
    await page.getByRole("img", { name: "QR code" }).locator("path").waitFor();
    await press(page, "Copy");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, `${server.address}#seat/${game.seats.second}`);
  };
  const link = `${server.address}#seat/${game.seats.first.slice(0, -2)}`;
  await withServedPage(browser, link, use, { permissions: ["clipboard-read"] });
});
