/** Armies come into Build as they do into `hetman import`, and what they lose can be made good. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import type { Locator, Page } from "playwright-core";
import { asList, type Facts } from "../../src/referee/facts";
import { field, launch, press, region, sees, visit } from "../browser";
import { dropFile } from "../drop";
import { hetmanJson } from "../program";
import { serve, withServedPage } from "../served";
import { checked, downloaded, giveFile, open, openScenario } from "./building";

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

const fixture = (name: string) => fileURLToPath(new URL(`../../../tests/fixtures/armies/${name}`, import.meta.url));
const drop = (target: Locator, name: string) => dropFile(target, name.replace(/.*\//, ""), readFileSync(fixture(name)));

/** With an enemy in the north, so that the south's army makes it playable. */
function inEditor(name: string, use: (page: Page, south: Locator) => Promise<void>, heading = "") {
  test(name, () =>
    withServedPage(browser, `${server.address}#edit`, async (page) => {
      await openScenario(page, `${heading}\nsides: [{name: South}, {name: North, units: [{name: Foe}]}]`);
      await use(page, region(page, "South"));
    }),
  );
}

async function southern(page: Page): Promise<Facts[]> {
  await sees(region(page, "South"), "came from");
  return checked(await downloaded(server, page)).sides[0].units;
}

const traitsOf = (units: Facts[]) => units.map(({ traits }) => [...asList(traits)].sort());

const SHEET = 'Name,Models,Special rules\nEels,10,Slimy\nPikes,10,"Slimy, Fear"\nHerons,10,Stilts\n';

inEditor(
  "what was lost stays with the draft and its odds, and a pick goes to each unit that lost it",
  async (page, south) => {
    await dropFile(south, "fen.csv", SHEET);
    await open(page, "Eels");
    await field(page, "Name").fill("Congers");
    await page.reload();
    await south.getByText("Lost in the import").click();
    await sees(south, "Congers, Pikes");
    await field(south, "Trait for Slimy").selectOption("fear");

    await press(page, "Odds");
    await page.getByRole("spinbutton", { name: /^Battles/ }).fill("2");
    await press(page, "Run the simulation");
    await sees(page, "2 battles from seed");
    const lost = region(page, "What the import lost of South");
    await sees(lost, "Stilts");
    await lost.getByText("Lost in the import").click();
    await field(lost, "Trait for Slimy").selectOption("thick_hide");
    await sees(page, "Your draft has changed");
    await visit(page, "Build");
    assert.deepEqual(traitsOf(await southern(page)), [["thick_hide"], ["fear", "thick_hide"], []]);
  },
);

inEditor(
  "picks apply to the next import, in another draft too, and are saved as a mapping that the command line takes",
  async (page, south) => {
    await drop(south, "marsh.ros");
    await south.getByText("Lost in the import").click();
    await field(south, "Trait for Mud ‘n’ Blood").selectOption("wary");
    await field(south, "Trait for Flag of Mists").selectOption("terror");
    const picked = traitsOf(await southern(page));
    assert(picked[1]?.includes("wary") && picked[1].includes("terror"), `${picked[1]}`);
    await page.getByText("Your rules for imports").click();
    const mapping = await downloaded(server, page, "Save my picks");
    const army = hetmanJson<{ units: Facts[]; traits: Facts }>("import", fixture("marsh.ros"), "--mapping", mapping);
    assert(army.traits.wary && ["wary", "terror"].every((trait) => traitsOf(army.units)[1]?.includes(trait)));

    await openScenario(page, "sides: [{name: South}, {name: North, units: [{name: Foe}]}]");
    await drop(south, "marsh.ros");
    assert.deepEqual(traitsOf(await southern(page)), picked);
    assert.equal(await page.getByText("Lost in the import").count(), 0);
  },
  "house_rules: {traits: {wary: {check: morale, modify: 1}}}",
);

inEditor("a mapping file is checked, remembered and forgotten", async (page, south) => {
  await page.getByText("Your rules for imports").click();
  await giveFile(page, "Use a mapping file", "bad.yaml", "- {names: [slimy], trait: feer}");
  await sees(page.getByRole("alert"), /bad\.yaml.*feer/);
  await giveFile(page, "Use a mapping file", "fen.yaml", "- {names: [slimy], trait: stupid}");
  await sees(page, "Your mapping file");
  await page.reload();
  await dropFile(south, "fen.csv", SHEET);
  assert.deepEqual(traitsOf(await southern(page))[0], ["stupid"]);
  await page.getByText("Your rules for imports").click();
  await press(page, "Forget fen.yaml");
  await dropFile(region(page, "North"), "fen.csv", SHEET);
  await sees(region(page, "What the import lost of North"), "Slimy");
});

inEditor(
  "a pasted list is told that it has no profiles, and takes them from a file or the bundled list",
  async (page, south) => {
    await press(south, "Paste a list");
    await field(page, "The list").fill(readFileSync(fixture("misread/plain-list.txt"), "utf8"));
    await press(page.getByRole("dialog"), "Import");
    await sees(south, "This list has no profiles");
    await field(south, "Take profiles from a file").setInputFiles(fixture("misread/builder-text.txt"));
    const summary = ({ name, models, melee }: Facts) => `${models} ${name} ${melee}`;
    assert.deepEqual((await southern(page)).map(summary), ["20 Eel Catchers 3", "1 Weir Reeve 5"]);

    await press(page, "Undo");
    await drop(south, "misread/plain-list.txt");
    await press(south, "Use the bundled profiles");
    const stock = hetmanJson<{ units: Facts[] }>("import", fixture("misread/plain-list.txt"), "--stock-profiles");
    assert.deepEqual((await southern(page)).map(summary), stock.units.map(summary));
  },
);

inEditor("workbooks and Old World Builder's text and Markdown come in", async (page, south) => {
  for (const name of ["marsh.xlsx", "marsh.ods", "misread/builder-text.txt"]) {
    await drop(south, name);
    const summary = (units: Facts[]) => units.map(({ name, points }) => `${name} ${points}`);
    assert.deepEqual(
      summary(await southern(page)),
      summary(hetmanJson<{ units: Facts[] }>("import", fixture(name)).units),
    );
    await press(page, "Undo");
  }
  const profile = "[Heron Rider] M(9) WS(4) BS(4) S(3) T(3) W(1) I(4) A(1) Ld(8)";
  await dropFile(
    south,
    "host.md",
    `## Host [126 pts]\n\n### Core Units [126 pts]\n- 6 Heron Riders [126 pts]\n - ${profile}\n`,
  );
  assert.deepEqual(
    (await southern(page)).map(({ models, move }) => [models, move]),
    [[6, 9]],
  );
  await page.goto(`${server.address}#referee/armies`);
  await field(page, "Import an army").setInputFiles(fixture("marsh.xlsx"));
  await sees(page, "is added, with 3 units");
});

inEditor("a printable page, and a roster opened as a scenario, are told what they are", async (page, south) => {
  await drop(south, "misread/html-export.html");
  await sees(south, "printable HTML export");
  for (const name of ["marsh.ros", "marsh.rosz", "marsh.json"]) {
    await visit(page, "Build");
    await press(page, "New or open");
    await field(page, "Open a file").setInputFiles(fixture(name));
    await sees(page.getByRole("dialog"), "a roster, not a scenario");
    await press(page, "Close");
    await visit(page, "Odds");
    await page.reload();
    await field(page, "Open a file").setInputFiles(fixture(name));
    await sees(page, "a roster, not a scenario");
    await page.reload();
  }
});

test("the route refuses a file that is not in base64, and never reads one by its name", async () => {
  const refusal = async (body: object) => {
    const { status, text } = await server.exchange("POST", "drafts/army", JSON.stringify(body));
    return `${status} ${JSON.parse(text).error}`;
  };
  const army = { name: "a.csv", data: btoa("Name,Models\nA,1") };
  assert.match(await refusal({}), /^400 .*'army'.*base64/);
  assert.match(await refusal({ army: { ...army, data: "Name,Models" } }), /^400 .*base64/);
  assert.match(await refusal({ army, profiles: { name: fixture("marsh.csv") } }), /^400 .*'profiles'/);
  assert.match(await refusal({ army, mappings: Array(9).fill(army) }), /^400 .*at most 8/);
  assert.match(await refusal({ army: { name: fixture("marsh.csv"), data: "" } }), /^400/);
});
