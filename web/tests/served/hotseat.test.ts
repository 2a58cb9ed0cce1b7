/** Several people who take turns on one device. */
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import type { Home } from "../../src/api/home";
import type { Scene } from "../../src/api/scene";
import { field, PHONE, press, region, sees } from "../browser";
import { dropFile } from "../drop";
import { atRest, withServedPage } from "../served";
import { browser, newGame, openPanel, server } from "./seated";

const DESK = { viewport: { width: 960, height: 600 }, reducedMotion: "reduce" } as const;

const AMBUSH = `{name: Two ambushes, turns: 2, first_turn: Crown, field: {width: 72, depth: 48},
  terrain: [{kind: forest, area: [[56, 0], [72, 0], [72, 12], [56, 12]]},
    {kind: forest, area: [[0, 36], [14, 36], [14, 48], [0, 48]]}],
  sides: [{name: Crown, units: [{name: Pikes, wing: left, models: 20, at: [36, 18]},
      {name: Foresters, wing: right, models: 10, hidden: true, at: [66, 4]}]},
    {name: Horde, units: [{name: Ogres, models: 20, at: [36, 25]},
      {name: Lurkers, models: 10, hidden: true, at: [6, 44]}]}]}`;

const handOver = (page: Page, side: string) => page.getByRole("heading", { name: `Pass the device to ${side}` });

async function take(page: Page, side: string) {
  await press(page, `I command ${side}`);
  await atRest(page);
}

async function passTo(page: Page, side: string) {
  await press(page, `Pass the device to ${side}`);
  await take(page, side);
}

async function order(page: Page, orders: string) {
  await field(page, "Type an order").fill(orders);
  await press(page, "Send");
  await atRest(page);
}

/** In the document, the title and the address. */
async function isNowhere(page: Page, secrets: string[]) {
  const everything = (await page.content()) + page.url();
  assert.deepEqual(
    secrets.filter((secret) => everything.includes(secret)),
    [],
  );
}

/** The next seat's log as it is first drawn. */
const firstLog = (page: Page) =>
  page.evaluate(
    () =>
      new Promise<string>((resolve) =>
        new MutationObserver(() => {
          const text = document.querySelector(".log")?.textContent;
          if (text) resolve(text);
        }).observe(document.body, { childList: true, subtree: true }),
      ),
  );

/** As the second half of a double tap would: in the moment when it appears. */
const tapAtOnce = (page: Page, selector: string) =>
  page.evaluate(
    (wanted) =>
      new Promise<void>((resolve) =>
        new MutationObserver((_, observer) => {
          const button = document.querySelector<HTMLElement>(wanted);
          if (!button) return;
          observer.disconnect();
          resolve(button.click());
        }).observe(document.body, { childList: true, subtree: true }),
      ),
    selector,
  );

/** From the start page's list, where it is the latest. */
async function takeUp(page: Page, name: string) {
  await page
    .getByRole("listitem", { name })
    .getByRole("link", { name: /^(On this device|Continue)$/ })
    .click();
}

test("two people keep their secrets, whatever is pressed", () =>
  withServedPage(
    browser,
    server.url,
    async (page) => {
      await dropFile(page.locator(".start"), "ambush.yaml", AMBUSH);
      await page.getByRole("radiogroup", { name: "Who commands Horde" }).getByLabel("A friend").check();
      await page
        .getByRole("radio", { name: /on this device/i })
        .last()
        .check();
      assert.doesNotMatch(await page.getByRole("dialog").innerText(), /\d units/);
      await press(page, "Start the game");
      await handOver(page, "Crown").waitFor();
      const { seats } = (await server.call<Home>("home")).games[0] ?? assert.fail();
      const { first = "", second = "", umpire = "" } = seats;
      const crowns = ["Foresters", "wait until turn 2", first, umpire];
      const hordes = ["Lurkers", second, umpire];
      const anything = [...crowns, ...hordes, "Pikes", "Ogres"];
      await isNowhere(page, anything);

      await take(page, "Crown");
      await order(page, "Pikes: plan wait until turn 2, then attack\nmarch Pikes forward 1");
      await openPanel(page, "Armies");
      await sees(page, "Foresters");
      await sees(page, "wait until turn 2");
      await isNowhere(page, hordes);
      for (const leave of [() => page.goBack(), () => page.reload()]) {
        await leave();
        await handOver(page, "Crown").waitFor();
        await isNowhere(page, anything);
        await page.goForward();
        await isNowhere(page, anything);
        await take(page, "Crown");
      }

      // He sees how his turn ended. A second tap, wherever it falls, opens nothing.
      await press(page, "End turn");
      await sees(page.locator(".strip"), "Waiting for the orders of Horde");
      await Promise.all([tapAtOnce(page, ".hand-over .primary"), press(page, "Pass the device to Horde")]);
      await page.getByRole("button", { name: "I command Horde", disabled: false }).waitFor();
      await isNowhere(page, anything);
      await page.goto(`${server.address}#seat/${first}`);
      await page.waitForURL(`**/*#seat/${seats.spectator}`);
      await isNowhere(page, anything);

      await take(page, "Horde");
      await sees(page.locator(".log"), "Pikes marched");
      await openPanel(page, "Armies");
      await sees(page, "Lurkers");
      await isNowhere(page, crowns);
      await openPanel(page, "Share");
      await sees(page.getByRole("complementary"), /hetman serve/);
      await isNowhere(page, crowns);

      // What he missed is played out, and only that.
      await openPanel(page, "Log");
      await order(page, "march Ogres forward 1\nend");
      await press(page, "Pass the device to Crown");
      await handOver(page, "Crown").waitFor();
      const [atFirst] = await Promise.all([firstLog(page), take(page, "Crown")]);
      assert.match(atFirst, /Pikes marched/);
      assert.doesNotMatch(atFirst, /Ogres marched/);
      await sees(page.locator(".log"), "Ogres marched");
      await isNowhere(page, hordes);

      const { revision } = await server.call<Scene>(`seats/${umpire}`);
      await server.call(`seats/${umpire}/umpire`, { revision, commands: "winner Horde" });
      await sees(region(page, "The end of the battle"), "Victory to Horde");
      await page.reload();
      await openPanel(page, "Armies");
      await sees(page, "Lurkers");
      await sees(page, "Foresters");
    },
    DESK,
  ));

test("a saved game is taken up by three, who pass the device for a standing order but not for dice", async () => {
  const scenario = AMBUSH.replace("Two ambushes", "Three at a table");
  const request = { scenario, players: ["human", "human"], wing_players: ["1/right=human"], own_dice: true };
  const game = await newGame(request);
  const use = async (page: Page) => {
    await takeUp(page, "Three at a table");
    await page.getByText("Someone else").click();
    await press(page, "Horde");
    await sees(page, "It is not your move");
    await take(page, "Horde");
    await page.getByLabel("Speed of play").selectOption("instant");
    await order(page, "Ogres: when charged ask");
    await passTo(page, "Crown");
    await order(page, "charge Pikes Ogres\nend");
    await passTo(page, "Horde");
    await page.getByRole("group", { name: "Ogres is charged" }).getByRole("button", { name: "Hold" }).click();
    await passTo(page, "Crown (Right wing)");
    await press(page, "End turn");

    const rollers = new Set<number | null>();
    for (let scene = await game.scene(); rollers.size < 2; scene = await game.scene()) {
      await region(page, "Your dice").waitFor();
      rollers.add(scene.waiting.for === "dice" ? scene.waiting.side : null);
      rollers.delete(null);
      await press(page, "Roll for me");
      await atRest(page);
    }
    await sees(page, "You command Crown (Right wing)");
    await isNowhere(page, ["Lurkers"]);
  };
  await withServedPage(browser, server.url, use, DESK);
});

test("a game with no map is passed round a phone, and the umpire may look", async () => {
  const game = await newGame({ example: "reed-sea", players: ["human", "human"] });
  const { name, sides, waiting } = await game.scene();
  const [one, other] = (waiting.side === 0 ? sides : [...sides].reverse()).map((side) => side.name) as [string, string];
  const use = async (page: Page) => {
    await takeUp(page, name);
    await take(page, one);
    await press(page, "End turn");
    await passTo(page, other);
    await sees(page.locator(".strip"), "Your move");
    await press(page, "Pass the device");
    await handOver(page, one).waitFor();
    await page.getByText("Someone else").click();
    await press(page, "Umpire");
    await press(page, "I am the umpire");
    await sees(page, "You are the umpire");
    await page.getByRole("link", { name: "Leave this game" }).click();
    await takeUp(page, name);
    await handOver(page, other).waitFor();
  };
  await withServedPage(browser, server.url, use, PHONE);
});
