/** What people come to Hetman for, done by hand from the start page, for any browser and either build. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Locator, Page } from "playwright-core";
import type { Point, Scene } from "../../src/api/scene";
import { distance } from "../../src/map/geometry";
import type { Simulation } from "../../src/odds/study";
import { field, press, region, sees, visit } from "../browser";
import { hetmanJson } from "../program";
import { atRest } from "../served";
import { askPage, digestInPage } from "../site";

const ROSTER = fileURLToPath(new URL("../../../tests/fixtures/armies/marsh.rosz", import.meta.url));

const sceneOf = (page: Page) => askPage<Scene>(page, `seats/${page.url().split("#seat/")[1]}`);

/** Where a point of a field of that size, which `ground` covers, is on the screen. */
async function pixel(ground: Locator, [width, depth]: Point, [x, y]: Point): Promise<Point> {
  await ground.page().evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finish()))");
  const box = (await ground.boundingBox()) ?? assert.fail("There is no map.");
  return [box.x + (box.width * x) / width, box.y + box.height * (1 - y / depth)];
}

async function dragThrough(page: Page, ...way: Point[]) {
  await page.mouse.down();
  for (const point of way) await page.mouse.move(...point, { steps: 3 });
  await page.mouse.up();
}

/** Gives an order, and waits until it is saved. */
async function order(page: Page, give: () => Promise<unknown>) {
  const { revision } = await sceneOf(page);
  await give();
  for (let tries = 0; (await sceneOf(page)).revision === revision; tries++) {
    assert(tries < 300, "The order was not carried out.");
    await page.waitForTimeout(100);
  }
  await atRest(page);
}

async function assertStands(page: Page, name: string, at: Point) {
  const place = (await sceneOf(page)).position.pieces.find((piece) => piece.name === name)?.place;
  assert(place && distance(place.at, at) < 0.5, `${name} is at ${place?.at}`);
}

/** Deploys and marches by dragging, in the guided battle against the computer. */
export async function beginBattle(page: Page) {
  const spot = (at: Point) => pixel(page.locator(".map-mat"), [26, 28], at);
  await page.getByRole("button", { name: /guided (first )?battle/i }).click();
  await page.getByRole("group", { name: "Units to deploy" }).getByRole("button", { name: "Knights" }).hover();
  await order(page, async () => dragThrough(page, await spot([17, 4])));
  await assertStands(page, "Knights", [17, 4]);
  await order(page, () => press(page, "Begin the battle"));

  await page.getByRole("button", { name: "End turn" }).click({ trial: true });
  await page.mouse.move(...(await spot([8, 5])));
  await dragThrough(page, await spot([8, 8]));
  await order(page, () => press(page, "Confirm"));
  await assertStands(page, "Spearmen", [8, 8]);
}

/** The battle is as `beginBattle` left it, and the computer answers its turn. */
export async function carryOnBattle(page: Page) {
  await assertStands(page, "Spearmen", [8, 8]);
  await order(page, () => press(page, "End turn"));
  assert((await sceneOf(page)).log.some(({ text }) => text.includes("Turn 1: Brigands")));
}

/** The page's counts and digest are the program's. */
export async function simulate(page: Page) {
  const native = hetmanJson<Simulation & { digest: string }>("sim", "river-crossing", "--seed=7", "--battles=12");
  await page.evaluate('location.hash = "odds?example=river-crossing"');
  await page.getByRole("spinbutton", { name: /^Battles/ }).fill("12");
  await page.getByRole("spinbutton", { name: /^Seed/ }).fill("7");
  await press(page, "Run the simulation");
  await sees(page, "12 battles from seed");
  const counts = page.getByRole("table", { name: "Who wins", exact: true }).locator("td:nth-child(2)");
  const [first, second] = Object.values(native.wins);
  assert.deepEqual((await counts.allTextContents()).map(Number), [first, native.draws, second]);
  assert.equal(await digestInPage(page, { example: "river-crossing", seed: 7, battles: 12 }), native.digest);
}

/** Paints a marsh, and takes an army from a zipped roster. */
export async function buildScenario(page: Page) {
  const spot = (at: Point) => pixel(page.locator(".map-field"), [72, 48], at);
  await page.evaluate('location.hash = "edit"');
  await field(page, "Name of the scenario").fill("Mill Ford");
  await field(page, "Terrain to paint").selectOption("marsh");
  await page.mouse.move(...(await spot([8, 20])));
  await dragThrough(page, await spot([18, 26]), await spot([28, 22]));
  await press(page, "Armies");
  await press(region(page, "South"), "Add a unit");
  await press(page, "Back to the list");
  const roster = { name: "marsh.rosz", mimeType: "", buffer: readFileSync(ROSTER) };
  await field(region(page, "North"), "Import an army").setInputFiles(roster);
  await sees(region(page, "North"), "came from");
}

/** What `buildScenario` made, as the program reads it. */
export function assertBuilt(file: string) {
  type Army = { units: { name: string }[] };
  const built = hetmanJson<{ name: string; terrain: { kind: string }[]; sides: Army[] }>("check", file);
  const names = (army?: Army) => army?.units.map(({ name }) => name);
  assert.deepEqual([built.name, ...built.terrain.map(({ kind }) => kind)], ["Mill Ford", "marsh"]);
  assert.deepEqual(names(built.sides[1]), names(hetmanJson<Army>("import", ROSTER)));
}

/** Begins a campaign, has the cards fight its first battle, and takes in the result. */
export async function fightCampaign(page: Page) {
  await visit(page, "Campaign");
  await page.getByRole("combobox", { name: /scenario/i }).selectOption("border-skirmish");
  await press(page, "Begin the campaign");
  await press(page, "Fight the next battle");
  await page.getByRole("radiogroup", { name: "Who commands" }).first().getByLabel("The cards").check();
  await press(page.getByRole("dialog"), "Start the game");
  await sees(page, "The battle is over");
  await page.evaluate("history.back()");
  await press(page, "Take in the result");
  await sees(region(page, "News"), /^Battle 1, /);
}
