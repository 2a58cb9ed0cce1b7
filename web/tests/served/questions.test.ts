/** The referee's questions, their links and house rules. They are opened by the addresses of 0.2.0's offline page. */
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import type { Catalogue } from "../../src/referee/catalogue";
import { field, PHONE, press, region, sees, upload, visit } from "../browser";
import { withServedPage } from "../served";
import { browser, server } from "./seated";

const ADDRESS = server.address;
const catalogue = await server.call<Catalogue>("catalogue");

const onPhone = (name: string, use: (page: Page) => Promise<void>) =>
  test(name, () => withServedPage(browser, `${ADDRESS}#referee`, use, PHONE));

onPhone("every question opens with odds and fits the screen", async (page) => {
  for (const { name, help } of catalogue.questions) {
    await page.goto(`${ADDRESS}#ask/${name}`);
    await page.getByText(help, { exact: true }).waitFor();
    await region(page, "Odds").locator(".outcomes li").first().waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, name);
  }
});

onPhone("a medieval melee has exact odds, which follow its form", async (page) => {
  await page.goto(`${ADDRESS}#ask/medieval.melee`);
  await sees(region(page, "Odds"), "72.2%");
  await field(page, "Fieldworks").uncheck();
  await sees(region(page, "Odds"), "+1 charging");
});

onPhone("odds that are sampled are not called exact", async (page) => {
  const facts = { unit: { models: 10000, weapon: { kind: "bow" } }, enemy: { models: 10000 } };
  const q = JSON.stringify({ facts, rules: { figures_per_die: 1, kill_others: 4 } });
  await page.goto(`${ADDRESS}#ask/medieval.shoot?${new URLSearchParams({ q })}`);
  await sees(region(page, "Odds"), "These odds are sampled");
  assert.equal(await region(page, "Odds").locator("h2").textContent(), "Odds");
});

onPhone("a link carries a question to another copy, and names stay text", async (page) => {
  const name = `<img src=x onerror=alert(1)>&"#?Żółć`;
  await page.goto(`${ADDRESS}#ask/fantasy.rally`);
  await page.getByText("More facts").click();
  await press(page, "Name");
  await field(page, "Unit name").fill(name);
  await field(page, "Unit morale").fill("99");
  await sees(region(page, "Odds"), "'unit.morale' cannot be '99'");
  await field(page, "Unit morale").fill("5");
  await sees(region(page, "Odds"), name);
  const odds = await region(page, "Odds").innerText();
  await press(page, "Share");
  const link = await field(page, "Link").inputValue();
  await withServedPage(browser, `${ADDRESS}#referee`, async (other) => {
    await other.getByRole("searchbox").fill(link.replace(/^.*#referee\//, "file:///elsewhere/pocket.html#"));
    await sees(region(other, "Odds"), name);
    assert.equal(await region(other, "Odds").innerText(), odds);
    assert.equal(await other.locator("img").count(), 0);
    await other.goto(link.slice(0, -6));
    await sees(other, "This link does not work");
  });
});

onPhone("a house rule and a trait of one's own, made by form, change the odds", async (page) => {
  await visit(page, "Settings");
  await page.getByText("Company", { exact: true }).last().click();
  await field(page, "Confident").fill("9");
  await sees(page, "cannot be '9'");
  await field(page, "Confident").fill("6");
  await page.getByText("Fantasy", { exact: true }).click();
  const traits = page.getByRole("group", { name: "Traits", exact: true }).first();
  await field(traits, "Traits: a new name").fill("drilled");
  await press(traits, "Add to Traits");
  await press(traits, "Add effect");
  for (const [menu, choice] of [
    ["More facts", "Check"],
    ["More facts", "Modify"],
    ["Add to check", "Rally"],
  ] as const) {
    await traits.getByText(menu).click();
    await press(traits, choice);
  }
  await field(traits, "Traits drilled 1 modify").fill("2");

  await page.goto(`${ADDRESS}#ask/fantasy.rally`);
  for (const [menu, choice] of [
    ["More facts", "Traits"],
    ["Add to traits", "Drilled"],
  ] as const) {
    await page.getByText(menu).click();
    await press(page, choice);
  }
  await sees(region(page, "Odds"), "+2 drilled");
  await page.goto(`${ADDRESS}#ask/company.morale`);
  await field(page, "Commander").selectOption("confident");
  await sees(region(page, "Odds"), "Needs 6");
});

onPhone("a bad file gets a message and changes nothing, and damaged data is set aside", async (page) => {
  const good = '{"format":"hetman-pocket","version":2,"armies":[],"houseRules":{},"questions":{},"inherited":{}}';
  const files = {
    "not valid JSON": good.slice(0, -9),
    "version 3, from a newer": good.replace(":2", ":3"),
    "armies.0.id": good.replace("[]", "[{}]"),
    "nested at most": good.replace('"questions":{}', `"questions":${'{"a":'.repeat(5000)}1${"}".repeat(5000)}`),
  };
  await visit(page, "Settings");
  for (const [message, content] of Object.entries(files)) {
    await upload(page, "Restore a backup", content);
    await sees(page, message);
  }
  await press(page, "Dismiss");
  await visit(page, "Armies");
  await upload(page, "Import an army", '{"units": [{"name": "Pikes", "morale": 7, "toughness": 3, "modls": 3}]}');
  await sees(page, "Pikes: Unknown key 'modls'. Did you mean 'models'?");
  await sees(page, "No armies yet");

  await page.evaluate(() => localStorage.setItem("hetman.referee", "{"));
  await page.reload();
  await sees(page, "is set aside");
  assert.equal(await page.evaluate(() => localStorage.getItem("hetman.referee-unread")), "{");
});

test("a question can be put and rolled by keyboard alone", () =>
  withServedPage(
    browser,
    `${ADDRESS}#ask`,
    async (page) => {
      const tabTo = async (name: RegExp) => {
        const focused = () =>
          page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent ?? "");
        for (let tabs = 0; !name.test(await focused()); tabs++) {
          assert(tabs < 60, `${name} cannot be reached`);
          await page.keyboard.press("Tab");
        }
      };
      await sees(page, "Rally");
      await tabTo(/^Rally/);
      await page.keyboard.press("Enter");
      await sees(page, "Exact odds");
      await tabTo(/^Unit morale$/);
      await page.keyboard.type("4");
      await page.keyboard.press("ArrowUp");
      await sees(region(page, "Odds"), "morale 5");
      await tabTo(/^Roll$/);
      await page.keyboard.press("Enter");
      await sees(page.getByRole("dialog"), /^(Rallies|Flees)$/);
      await page.keyboard.press("Escape");
      await page.getByRole("dialog").waitFor({ state: "detached" });
    },
    { viewport: { width: 1280, height: 800 } },
  ));
