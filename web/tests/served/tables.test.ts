/** The referee's Cards, Clash and Company, from a few names to a saved game, on a phone and by touch. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import type { Scene } from "../../src/api/scene";
import { enter, field, PHONE, region, sees, upload } from "../browser";
import { atRest, PROGRAM, withServedPage } from "../served";
import { browser, server } from "./seated";

function onPhone(name: string, path: string, use: (page: Page) => Promise<void>) {
  test(name, () => withServedPage(browser, `${server.address}#${path}`, use, PHONE));
}

const tap = (scope: Page | Locator, name: string) => scope.getByRole("button", { name, exact: true }).tap();
const counter = (page: Page, name: string) =>
  page.locator(".counter").filter({ has: page.getByText(name, { exact: true }) });
const desk = (page: Page) => region(page, "The matter in hand");
const sceneOf = (page: Page) => server.call<Scene>(`seats/${page.url().split("#seat/")[1]}`);

/** Taps each in turn, once the last has been answered. */
async function play(page: Page, ...buttons: string[]) {
  for (const name of buttons) {
    await atRest(page);
    await tap(page, name);
  }
  await atRest(page);
}

async function describe(page: Page, name: string, facts: Record<string, string | true>) {
  await tap(page, `Edit ${name}`);
  await enter(page, facts);
}

async function showField(page: Page, label: string) {
  await page.getByRole("dialog").getByText("More facts").tap();
  await tap(page.getByRole("dialog"), label);
}

onPhone("six names, however they are typed, are dealt in one tap", "cards", async (page) => {
  await field(page, "The enemy's units").fill(
    "—Wolves\r\n2.Łucznicy,3) Ogres (6, clubs) ; <b>Khan</b>\n\u200b\n  7.5 cm Guns\tLevy #2,\n7.",
  );
  await page.getByRole("button", { name: "Deal", exact: true }).dblclick();
  await page.locator(".card:not(.back)").nth(5).waitFor();
  const { position, rules } = await sceneOf(page);
  assert.deepEqual(
    [rules, position.turn, ...position.pieces.map(({ name }) => name)],
    ["cards", 1, "Wolves", "Łucznicy", "Ogres (6, clubs)", "<b>Khan</b>", "7.5 cm Guns", "Levy #2"],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);

  await tap(page, "Add a unit");
  await enter(page, { Name: 'The "[b]" # 1', Shoots: true });
  await counter(page, 'The "[b]" # 1').locator(".card:not(.back)").waitFor();

  await page.goBack();
  await page.getByRole("link", { name: "Continue" }).waitFor();
  assert.equal(await page.getByRole("link", { name: "Continue" }).count(), 1);
  assert.match(await field(page, "The enemy's units").inputValue(), /Wolves/);
});

onPhone("the cards give orders, which outlast a reload but not a ward", "referee/cards", async (page) => {
  await field(page, "The enemy's units").fill("Khan, Guard");
  await tap(page, "Edit Khan");
  await showField(page, "Card");
  await enter(page, { Worth: "headquarters", Card: "3D" });
  await tap(page, "Edit Guard");
  await showField(page, "Card");
  await enter(page, { Card: "QC", Shoots: true });
  await tap(page, "Deal");
  await sees(counter(page, "Guard"), "ward: Khan");
  await desk(page).getByText("Plans").tap();
  await sees(desk(page), "Centre. Plan: hold");
  await tap(page, "Give orders");
  const steps = [
    ["Can it charge an enemy?", "No"],
    ["keep its ground", "Next unit"],
    ["Is its ward in melee?", "No"],
    ['Is it within 3" of its ward?', "Yes"],
  ] as const;
  for (const [said, reply] of steps) {
    await sees(desk(page).locator(".interview"), said);
    await play(page, reply);
  }
  await sees(desk(page), "Can it shoot an enemy?");
  await page.keyboard.press("y");
  await tap(page, "Done");
  await page.reload();
  await sees(counter(page, "Guard"), "shoot the nearest enemy in range");
  assert.equal(await page.getByRole("button", { name: "Give orders" }).count(), 0);

  await counter(page, "Khan").tap();
  await play(page, "Mark as lost", "Put it aside");
  await sees(counter(page, "Guard"), "Spearhead");
  await page.getByRole("button", { name: "Give orders" }).waitFor();
  assert.equal(await page.locator(".order").count(), 0);
  await play(page, "Undo");
  await sees(counter(page, "Guard"), "shoot the nearest enemy in range");
  await play(page, "Next turn");
  await sees(page.locator(".seat-head"), "Turn 2");
});

onPhone("face down, an army keeps to the plan that it is given", "referee/cards", async (page) => {
  await field(page, "The enemy's units").fill("Lancers, Pikes, Levy, Bows");
  await tap(page, "Edit Lancers");
  await showField(page, "Card");
  await enter(page, { Mounted: true, Card: "3D" });
  await page.getByText("Options").tap();
  await field(page, "Plan").selectOption("hold");
  await page.getByLabel(/^Face down/).check();
  await tap(page, "Deal");
  await page.locator(".card.back").nth(3).waitFor();
  await play(page, "Give orders", "Yes");
  await sees(desk(page), "Is that enemy in melee with a friend who stands beside it?");
  await play(page, "No");
  await sees(desk(page), "Left wing. Plan: hold its ground");
  await play(page, "Next unit", "Put it aside");
  await sees(counter(page, "Lancers"), "keep its ground");
  assert((await page.locator(".card.back").count()) >= 2);

  await play(page, "Deal the cards");
  await counter(page, "Bows").tap();
  await tap(page, "Edit");
  await enter(page, { Name: "Archers", Shoots: true, Wing: "reserve", Plan: "support", Card: "QS" });
  await sees(counter(page, "Archers"), "Marksmen · Reserve");
});

onPhone("a saved army is dealt to under its own rules, or joins a game", "armies", async (page) => {
  const file = execFileSync(PROGRAM, ["import", "../tests/fixtures/armies/marsh.csv", "--json"], { stdio: "pipe" });
  const army = JSON.parse(`${file}`);
  await upload(page, "Import an army", Buffer.from(`\ufeff${file}`, "utf16le"));
  await sees(page, "is added");
  await tap(page, "Dismiss");
  await page.getByRole("link", { name: "Cards" }).tap();
  await page.getByText("Add an army").tap();
  await tap(page, army.name);
  await tap(page, "Deal");
  await page.getByRole("button", { name: "Give orders" }).waitFor();
  const { rules, position, board } = await sceneOf(page);
  assert.deepEqual([rules, position.pieces.length], ["fantasy", army.units.length]);
  assert(position.pieces.every(({ id, host }) => host || board.roles?.[id]?.card));

  await page.goBack();
  await field(page, "The enemy's units").fill("Scouts");
  await tap(page, "Deal");
  await counter(page, "Scouts").waitFor();
  await page.getByText("Add an army").tap();
  await play(page, army.name);
  assert.equal((await sceneOf(page)).position.pieces.length, army.units.length + 1);
});

async function scoreClash(page: Page, scores: Record<string, string>) {
  await desk(page).getByText("Circumstances, or successes rolled").tap();
  for (const [name, successes] of Object.entries(scores)) await field(page, `${name} successes`).fill(successes);
  await desk(page).locator(".odds[aria-busy=false]").waitFor();
  await page.reload();
  for (const [name, successes] of Object.entries(scores))
    assert.equal(await field(page, `${name} successes`).inputValue(), successes);
  await desk(page).locator(".odds[aria-busy=false]").waitFor();
  await play(page, "Clash");
}

onPhone("clashes carry their losses, either side acts at will, and friends do not fight", "clash", async (page) => {
  await field(page, "Detachments").fill("Cavalry, Scouts");
  await field(page, "Their enemies").fill("Infantry");
  await describe(page, "Cavalry", { Units: "8", Value: "6", Command: "99" });
  await tap(page, "Start");
  await sees(page.getByRole("alert"), /^Cavalry: 'command' cannot be '99'/);
  await tap(page, "Edit Cavalry");
  await showField(page, "Attack");
  await enter(page, { Command: "5", Attack: "3" });
  await tap(page, "Start");

  await counter(page, "Infantry").tap();
  await tap(page, "Edit");
  await showField(page, "Defence");
  await enter(page, { Units: "12", Value: "6", Defence: "3" });
  await tap(page, "Put it aside");
  for (const name of ["Scouts", "Cavalry"]) await counter(page, name).tap();
  assert.equal(await page.getByText("Defender").count(), 0);
  await counter(page, "Infantry").tap();
  await sees(desk(page), "25.9%");
  await scoreClash(page, { Cavalry: "34", Infantry: "38" });
  await page.reload();
  await sees(counter(page, "Cavalry"), "Broken");
  await counter(page, "Cavalry").getByRole("img", { name: "4 of 8" }).waitFor();
  await counter(page, "Infantry").getByRole("img", { name: "9 of 12" }).waitFor();

  for (const [name, order] of Object.entries({ Infantry: "Rest", Cavalry: "Rally" })) {
    await counter(page, name).tap();
    await play(page, order);
  }
  for (const name of ["Infantry", "Cavalry"]) await counter(page, name).tap();
  await sees(desk(page), "54D10");
  await play(page, "Own dice");
  await sees(region(page, "Your dice"), "Roll 54D10");
  // By key, since a second tap so soon would be taken for a double one.
  for (let moves = 4; moves > 0; moves--) {
    await page.getByRole("button", { name: "Undo" }).press("Enter");
    await atRest(page);
  }
  await counter(page, "Cavalry").getByRole("img", { name: "8 of 8" }).waitFor();
});

onPhone("a company tests by the house rules, with the player's own die, and only once", "settings", async (page) => {
  await page.getByText("Company", { exact: true }).last().tap();
  await field(page, "Confident").fill("6");
  await page.getByRole("link", { name: "Company" }).tap();
  await field(page, "Platoons").fill("Rifles\nMortars\nTanks");
  await tap(page, "Start");
  await sees(page, "2 more losses bring a test.");
  for (const [name, mark] of [
    ["Rifles", "Hold in reserve"],
    ["Rifles", "Mark as destroyed"],
    ["Mortars", "Mark as destroyed"],
  ] as const) {
    await counter(page, name).tap();
    await play(page, mark);
  }
  await page.getByText("Command teams").tap();
  const commander = page.locator(".company").getByLabel("Commander");
  await commander.selectOption("fearless");
  await tap(page, "Test Company");
  await sees(region(page, "Odds"), "66.7%");
  await commander.selectOption("confident");
  await sees(region(page, "Odds"), "16.7%");
  await play(page, "Own dice");
  await tap(page.getByRole("dialog"), "5");
  await tap(page, "Use these dice");
  await region(page, "The end of the battle").waitFor();
  assert.equal(await page.getByRole("button", { name: "Test Company" }).count(), 0);
  assert((await sceneOf(page)).log.some(({ text }) => text === "The result of morale for Company: breaks."));
  await page.goBack();
  await page.getByRole("link", { name: "Look back" }).waitFor();

  // Only the host is told the names of the other games.
  await page.goto(server.url);
  await page.getByRole("link", { name: "Referee", exact: true }).tap();
  await page.getByRole("link", { name: "Company", exact: true }).tap();
  await describe(page, "Tanks", { Role: "transport" });
  await tap(page, "Start");
  await sees(counter(page, "Tanks"), "Transport");
  await sees(page.locator(".seat-head"), "Company morale 2");
});
