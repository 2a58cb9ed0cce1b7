/** The boards with no map, on a phone and by touch. */
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { percent } from "../../src/components/format";
import { field, PHONE, region, sees } from "../browser";
import { KITCHEN_TABLE, newGame, pieceNamed } from "./seated";

const tap = (scope: Page | Locator, name: string) => scope.getByRole("button", { name, exact: true }).tap();
const counter = (page: Page, name: string) =>
  page.locator(".counter").filter({ has: page.getByText(name, { exact: true }) });
const desk = (page: Page) => region(page, "The matter in hand");

async function pick(page: Page, ...names: string[]) {
  for (const name of names) await counter(page, name).tap();
}

test("a pool clash is paired, weighed and settled", async () => {
  const game = await newGame({ example: "reed-sea", players: ["human", "cards"] });
  const use = async (page: Page) => {
    await pick(page, "Pickets");
    await field(page, "Blocks to split off").fill("3");
    await tap(page, "Split off");
    await counter(page, "Pickets").getByRole("img", { name: /^5 of/ }).waitFor();

    await pick(page, "Triremes", "Fire Skiffs");
    await sees(desk(page), "90D10, needing 8+");
    await sees(desk(page), percent(0.586718));
    await desk(page).getByText("Circumstances, or successes rolled").tap();
    await field(page, "Triremes charms").fill("2");
    await sees(desk(page), "110D10, needing 8+");
    await tap(page, "Clash");
    await counter(page, "Triremes")
      .getByText(/Has acted|Broken/)
      .waitFor();

    const scene = await game.scene();
    assert.deepEqual(
      scene.log.flatMap(({ roll }) => (roll?.sides === 10 ? [roll.count] : [])),
      [110, 72],
    );
    for (const name of ["Triremes", "Fire Skiffs"]) {
      const { models, mustered, wear = 0 } = pieceNamed(scene, name);
      await counter(page, name)
        .getByRole("img", { name: `${models} of ${mustered}` })
        .waitFor();
      await counter(page, name)
        .getByRole("img", { name: `Wear ${wear} of 3` })
        .waitFor();
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  };
  await game.sit("first", use, PHONE);
});

test("a company loses platoons until it must test, and breaks", async () => {
  const game = await newGame({ example: "hedgerows", players: ["human", "human"], own_dice: true });
  const use = async (page: Page) => {
    const rifles = page.locator(".company").filter({ hasText: "Mortars" });
    await sees(rifles, "2 more losses bring a test.");
    await pick(page, "Mortars");
    await tap(page, "Mark as destroyed");
    await sees(rifles, "1 more loss brings a test.");
    await pick(page, "Assault Guns");
    await tap(page, "Mark as destroyed");
    await sees(counter(page, "Assault Guns"), "Destroyed");
    await sees(page.locator(".company").filter({ hasText: "Assault Guns" }), "It must test");
    await tap(page, "End turn");
    await tap(region(page, "Your dice"), "1");
    await tap(page, "Enter 1 of 1");
    await sees(region(page, "The end of the battle"), "Victory to Rifle Company");
  };
  await game.sit("umpire", use, PHONE);
});

test("with miniatures, questions are settled, a card gives an order, and the game is scored", async () => {
  const game = await newGame({ scenario: KITCHEN_TABLE });
  const use = async (page: Page) => {
    await pick(page, "Archers");
    for (const button of ["Plan…", "Hold the ground", "Give the plan"]) await tap(page, button);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    assert.equal((await game.scene()).position.pieces.find(({ name }) => name === "Archers")?.plan?.intent, "hold");
    await pick(page, "Thralls");
    await tap(page, "Shoot");
    await field(page, "Distance").fill("20");
    await sees(page.locator(".odds[aria-busy=false]"), "1.67");
    await tap(page, "Own dice");
    for (const result of ["4", "3"]) {
      await sees(region(page, "Your dice"), result === "4" ? "Roll 10D6" : "Roll 4D6");
      await tap(page, "Give the result");
      await field(page, "Successes, or the total").fill(result);
      await tap(page, "Enter");
    }
    await counter(page, "Thralls").getByRole("img", { name: "17 of 20" }).waitFor();

    await pick(page, "Thralls");
    await tap(page, "Panic");
    await tap(page, "Own dice");
    for (const face of "66") await tap(page.getByRole("dialog", { name: "Roll 2D6" }), face);
    await tap(page, "Use these dice");
    await sees(counter(page, "Thralls"), "Fleeing");

    await pick(page, "Spearmen", "Ogres");
    await tap(page, "Melee");
    await sees(page.locator(".odds[aria-busy=false]"), "Exact odds.");
    await tap(page.getByRole("group", { name: "On the flank" }), "Spearmen");
    await sees(page.locator(".odds[aria-busy=false]"), "Exact odds.");
    await tap(page, "Put it aside");
    await tap(page, "Put it aside");

    await tap(page, "Next turn");
    await sees(page.locator(".score[aria-current]"), "Horde");
    await tap(page, "Deal the cards");
    await sees(counter(page, "Berserkers"), /^4♦/);
    await pick(page, "Berserkers");
    await tap(page, "Ask its card for an order");
    await sees(desk(page), "Can it charge an enemy?");
    await tap(page, "Yes");
    await sees(desk(page), /line 1: charge/);
    await tap(page, "Put it aside");

    await tap(page, "End the game");
    await field(page, "Score of Horde").fill("310");
    await tap(page, "End it");
    await sees(region(page, "The end of the battle"), "Defeat");
    assert.deepEqual((await game.scene()).position.scores, [30, 310]);
  };
  await game.sit("first", use, PHONE);
});

test("between two people, a side has the exact odds of a pool clash", async () => {
  const game = await newGame({ example: "reed-sea", players: ["human", "human"] });
  const use = async (page: Page) => {
    await pick(page, "Triremes", "Fire Skiffs");
    await sees(desk(page), percent(0.586718));
    assert.equal(await desk(page).getByText("Circumstances").count(), 0);
  };
  await game.sit("first", use, PHONE);
});
