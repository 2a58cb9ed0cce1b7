/** No edit of a draft loses work, or leaves a name pointing at the wrong thing. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Locator, Page } from "playwright-core";
import type { Facts } from "../../src/referee/facts";
import { field, launch, press, region, sees, visit } from "../browser";
import { nextCall, serve, withServedPage } from "../served";
import { downloaded, open, openScenario, secondTab, settled } from "./building";

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

function inEditor(name: string, use: (page: Page) => Promise<void>) {
  test(name, () => withServedPage(browser, `${server.address}#edit`, use));
}

interface Written extends Facts {
  sides: [Facts & { units: Facts[] }, Facts & { units: Facts[] }];
}

/** The downloaded file, read back as it was written. */
async function written(page: Page): Promise<Written> {
  const body = readFileSync(await downloaded(server, page), "utf8");
  return JSON.parse((await server.exchange("POST", "drafts/read", body)).text);
}

async function assertPlayable(page: Page) {
  await settled(page);
  const status = page.locator(".editor-status");
  assert.notEqual(await status.getAttribute("data-state"), "fatal", await status.innerText());
}

/** Letter by letter, through whatever other names lie on the way. */
async function retype(input: Locator, text: string) {
  await input.press("End");
  for (let left = (await input.inputValue()).length; left > 0; left--) await input.press("Backspace");
  await input.pressSequentially(text);
}

const title = (page: Page) => field(page, "Name of the scenario");

const RAID = `
name: Raid
first_turn: Crown
field: {width: 60, depth: 40}
objectives: [{name: Mill, at: [30, 20]}, {name: Ford, at: [10, 20]}]
victory: [{kill: Orcs}, {side: Crown, hold: Ford}]
sides:
  - name: Crown
    commander_with: Spears
    units:
      - {name: Bows, at: [10, 5], weapon: {kind: bow, range: 30}}
      - {name: Spears, models: 20, at: [30, 5]}
      - {name: Duke, traits: [general, character], with: Spears}
  - {name: Horde, units: [{name: Orcs, at: [30, 35]}, {name: Wolves, at: [10, 35]}]}`;

inEditor("two tabs that begin their own drafts each keep theirs", async (first) => {
  await title(first).waitFor();
  const second = await secondTab(first);
  await title(second).waitFor();
  await title(first).fill("Mine");
  await title(second).fill("Yours");
  await Promise.all([first.reload(), second.reload()]);
  assert.deepEqual([await title(first).inputValue(), await title(second).inputValue()], ["Mine", "Yours"]);
});

inEditor("two tabs on one draft both add to it, and opening another leaves it be", async (first) => {
  await openScenario(first, RAID);
  const second = await secondTab(first);
  await sees(second, "Wolves");
  await title(first).fill("Night raid");
  await press(region(second, "Horde"), "Add a unit");
  await sees(first, "New unit");
  await openScenario(second, "name: Other\nsides: [{}, {}]");
  await first.reload();
  const { name, sides } = await written(first);
  assert.deepEqual([name, sides[1].units.length], ["Night raid", 3]);

  await press(second, "New or open");
  await open(second, "Night raid");
  assert.equal(await title(second).inputValue(), "Night raid");
  await press(second, "New or open");
  second.once("dialog", (question) => question.accept());
  await press(second, "Remove Other");
  await second.getByText("Your other drafts").waitFor({ state: "detached" });
});

inEditor("the draft and the odds that 0.2.0 kept open whole", async (page) => {
  const draft = {
    name: "Old",
    about: "Kept.",
    field: { width: 50 },
    sides: [{ units: [{ name: "A" }] }, { units: [{ name: "B" }] }],
  };
  const source = { scenario: JSON.stringify({ ...draft, about: undefined }, null, 1) };
  const { job } = await server.call<{ job: string }>("jobs", { ...source, kind: "sim", battles: 5, seed: 1 });
  while ((await server.call<{ state: string }>(`jobs/${job}`)).state !== "done") await page.waitForTimeout(20);
  const plan = { source, battles: "5", seed: "1", swap: false, rules: {}, axes: [] };
  const stored = { "hetman.draft": draft, "hetman.odds": { job, plan, name: "Old", sides: ["Side 1", "Side 2"] } };
  await page.evaluate((all) => {
    for (const [key, value] of Object.entries(all)) localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  await page.reload();
  assert.deepEqual(await written(page), draft);
  await visit(page, "Odds");
  await sees(page, "5 battles from seed 1.");
});

inEditor("renaming a copy of a regiment leaves the general in the original", async (page) => {
  await openScenario(page, RAID);
  await page.locator("[data-path='sides/0/units/1']").click();
  await press(page, "Duplicate");
  await retype(field(page, "Name"), "Spearmen");
  const { sides } = await written(page);
  assert.deepEqual(
    [sides[0].units[3]?.name, sides[0].units[2]?.with, sides[0].commander_with],
    ["Spearmen", "Spears", "Spears"],
  );
});

inEditor("whatever names a unit, a side or an objective follows it, even through a namesake", async (page) => {
  await openScenario(page, RAID);
  await retype(field(page, "Name of side 1"), "Horde hunters");
  await page.locator("[data-path='sides/0/units/1']").click();
  await retype(field(page, "Name"), "Bows guard");
  await press(page, "Back to the list");
  await open(page, "Orcs");
  await retype(field(page, "Name"), "Duke slayers");
  await press(page, "Ground");
  await open(page, "Ford");
  await retype(field(page, "Name"), "Mill race");
  const { first_turn, victory, sides } = await written(page);
  assert.deepEqual(victory, [{ kill: "Duke slayers" }, { side: "Horde hunters", hold: "Mill race" }]);
  assert.deepEqual(
    [first_turn, sides[0].commander_with, sides[0].units[2]?.with],
    ["Horde hunters", "Bows guard", "Bows guard"],
  );
  await assertPlayable(page);
});

inEditor("a deletion takes with it what named the deleted, and undo brings all back", async (page) => {
  await openScenario(page, RAID);
  const before = await written(page);
  await page.locator("[data-path='sides/0/units/1']").click();
  await press(page, "Delete");
  await open(page, "Orcs");
  await press(page, "Delete");
  await assertPlayable(page);
  await sees(page, "that needed Orcs have gone too");
  await press(page, "Dismiss");
  const { victory, sides } = await written(page);
  assert.deepEqual(victory, [{ side: "Crown", hold: "Ford" }]);
  assert.deepEqual(sides[0].units[1], { name: "Duke", traits: ["general", "character"] });
  await press(page, "Undo");
  await press(page, "Undo");
  assert.deepEqual(await written(page), before);
});

inEditor("scripted clashes follow a rename, and go with a detachment and all that was split from it", async (page) => {
  await press(page, "New or open");
  await press(page, "The Salt Gate");
  await open(page, "Gate Guard");
  await retype(field(page, "Name"), "Lancers' bane");
  await assertPlayable(page);
  await press(page, "Back to the list");
  await open(page, "Shield Bearers");
  await press(page, "Delete");
  await assertPlayable(page);
  await press(page, "Dismiss");
  assert.deepEqual((await written(page)).clashes, [
    { merge: "The Circle", into: "Lancers' bane" },
    { attacker: { name: "Lancers", under_fire: "Wall Archers" }, defender: { name: "Lancers' bane", position: 1 } },
    { rally: "Lancers" },
    { rest: "Lancers' bane" },
  ]);
});

inEditor("platoons follow their company's name, and units lose a house trait that is removed", async (page) => {
  const units = "[{name: A, company: First, traits: [wary, fear]}, {name: B, company: Second}]";
  await openScenario(
    page,
    `army_morale: company\nhouse_rules: {traits: {wary: {check: morale, modify: 1}}}
sides: [{name: Red, companies: [{name: First}, {name: Second}], units: ${units}}, {units: [{name: C}]}]`,
  );
  await region(page, "Red").getByText("Player and command").click();
  await retype(field(page, "Companies 1 name"), "Second line");
  await press(page, "House rules");
  await press(page, "Play by the book");
  assert.deepEqual((await written(page)).sides[0].units[0], { name: "A", traits: ["fear"], company: "Second line" });
  await assertPlayable(page);
});

inEditor("Real miniatures, turned on and off, gives back the field and its aims", async (page) => {
  await openScenario(page, RAID);
  const before = await written(page);
  await press(page, "Battle");
  await page.getByLabel("Real miniatures").check();
  await page.reload();
  await press(page, "Battle");
  const wasPlayable = await assertPlayable(page).catch((failure) => failure);
  await page.getByLabel("Real miniatures").uncheck();
  assert.deepEqual(await written(page), before);
  assert.ifError(wasPlayable);
});

inEditor("other rules can be played at once, and changing back loses nothing", async (page) => {
  const slayer = "house_rules: {traits: {slayer: {check: wound, modify: 1}}}";
  await openScenario(page, slayer + RAID.replace("{name: Orcs,", "{name: Orcs, traits: [slayer],"));
  const before = await written(page);
  await press(page, "Battle");
  const rules = page.getByRole("combobox", { name: /^Rules/ });
  await rules.selectOption("medieval");
  await assertPlayable(page);
  await rules.selectOption("fantasy");
  await rules.selectOption("pool");
  await rules.selectOption("fantasy");
  assert.deepEqual(await written(page), { ...before, rules: "fantasy" });
});

inEditor("what is set aside under other rules follows a rename too", async (page) => {
  await openScenario(page, RAID);
  const change = async (rules: string) => {
    await press(page, "Battle");
    await page.getByRole("combobox", { name: /^Rules/ }).selectOption(rules);
    await press(page, "Armies");
  };
  await change("pool");
  for (const name of ["Spears", "Orcs"]) {
    await open(page, name);
    await field(page, "Name").fill(`Old ${name}`);
    await press(page, "Back to the list");
  }
  await change("fantasy");
  await assertPlayable(page);
  assert.equal((await written(page)).sides[0].units[2]?.with, "Old Spears");
});

inEditor("a weapon switched off and on, and a character who joins and leaves, are as they were", async (page) => {
  await openScenario(page, RAID.replace("with: Spears}", "at: [50, 5], facing: 90}"));
  const before = await written(page);
  await open(page, "Duke");
  await page.getByText("Place, reserve and hiding").click();
  await field(page, "With").selectOption("Bows");
  await field(page, "With").selectOption("");
  await press(page, "Back to the list");
  await open(page, "Bows");
  const weapon = page.getByRole("group", { name: "Weapon", exact: true }).getByRole("checkbox").first();
  await weapon.uncheck();
  await weapon.check();
  assert.deepEqual(await written(page), before);
});

inEditor("a new victory condition offers what it may be", async (page) => {
  await openScenario(page, "sides: [{units: [{name: A}]}, {units: [{name: B}]}]");
  await press(page, "Battle");
  await press(page, "Add condition");
  await field(page, "Victory 1 kill").selectOption("B");
  assert.deepEqual((await written(page)).victory, [{ kill: "B" }]);
});

inEditor("units that share a name each show their own size", async (page) => {
  await openScenario(page, "sides: [{name: S, units: [{name: A, models: 10}, {name: A, models: 40}]}, {units: [{}]}]");
  const lines = await region(page, "S").locator(".editor-line small").allTextContents();
  assert.deepEqual(
    lines.map((line) => Number.parseInt(line, 10)),
    [10, 40],
  );
  const [few, many] = await page
    .locator("[data-piece^=loose-0] .base")
    .evaluateAll((bases) =>
      bases.map((base) => (base as SVGGraphicsElement).getBBox()).map(({ width, height }) => width * height),
    );
  assert((many ?? 0) > 1.5 * (few ?? 0), `${many} and ${few}`);
});

inEditor("Odds, reached by its tab, runs the draft as it now stands", async (page) => {
  await openScenario(page, RAID);
  const run = async () => {
    const asked = nextCall(page, /^jobs$/, "POST");
    await page.getByRole("spinbutton", { name: /^Battles/ }).fill("2");
    await page.getByRole("button", { name: /^Run the/ }).click();
    await sees(page, /battles from seed/);
    return JSON.parse((await asked).body ?? "");
  };
  await press(page, "Odds");
  await press(page, "Sweep a unit or a rule");
  assert.match((await run()).keys[0], /^Bows\.models/);
  await visit(page, "Build");
  await open(page, "Bows");
  await field(page, "Name").fill("Slings");
  await visit(page, "Odds");
  const warned = sees(page, "Your draft has changed since").catch((failure) => failure);
  const { scenario, keys } = await run();
  assert.deepEqual([JSON.parse(scenario).sides[0].units[0].name, keys], ["Slings", undefined]);
  assert.ifError(await warned);
});

inEditor("each tab keeps its own odds", async (first) => {
  const run = async (page: Page, battles: string) => {
    await page.goto(`${server.address}#odds`);
    await page.getByRole("spinbutton", { name: /^Battles/ }).fill(battles);
    await press(page, "Run the simulation");
    await sees(page, `${battles} battles from seed`);
  };
  await run(first, "3");
  await run(await secondTab(first), "4");
  await first.reload();
  assert.match(await first.locator(".study-title").innerText(), /3 battles/);
});
