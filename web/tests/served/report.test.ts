/** A battle's report, opened from disk with the network off. */
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { launch, PHONE, press, region, sees } from "../browser";
import { hetmanJson } from "../program";
import { DESKTOP, withServedPage } from "../served";

const MARKUP = "</script><img src=x onerror=window.ran=1>";
const SCENARIO = {
  name: "<b>Ford</b> & </title>",
  turns: 3,
  field: { width: 24, depth: 24 },
  sides: [
    { name: "Red", units: [{ name: MARKUP, models: 20, melee: 6, strength: 6, at: [12, 9], card: "3D" }] },
    { name: "Blue", units: [{ name: "Levy", models: 15, at: [12, 15], card: "2D" }] },
  ],
};

interface Battle {
  winner: string | null;
  sides: { name: string; units: { name: string; mustered: number; models: number }[] }[];
}

const folder = mkdtempSync(join(tmpdir(), "hetman-"));
const browser = await launch();
after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

function withReport(scenario: string, device: object, use: (page: Page, battle: Battle) => Promise<void>) {
  const report = join(folder, "report.html");
  const battle = hetmanJson<Battle>("battle", scenario, "--seed=2", `--report=${report}`);
  return withServedPage(browser, pathToFileURL(report).href, (page) => use(page, battle), { ...device, offline: true });
}

const placeOf = async (page: Page) => Number(await page.getByRole("slider").inputValue());

test("a report steps to the battle's own ending, and markup in a name stays text", () => {
  const scenario = join(folder, "ford.json");
  writeFileSync(scenario, JSON.stringify(SCENARIO));
  return withReport(scenario, DESKTOP, async (page, { winner, sides }) => {
    await sees(region(page, "Log"), MARKUP);
    assert.equal(await page.title(), `${SCENARIO.name} · Hetman`);
    const end = Number(await page.getByRole("slider").getAttribute("max"));
    for (let place = await placeOf(page); place < end; ) {
      await page.keyboard.press("ArrowRight");
      const next = await placeOf(page);
      assert(next > place);
      place = next;
    }
    await sees(page.getByRole("status"), winner ?? /draw/i);

    await press(page, "Result");
    const units = sides.flatMap((side) => side.units);
    assert(units.some(({ models, mustered }) => models < mustered));
    assert.deepEqual(
      await region(page, "Result").locator("tbody td:last-child").allTextContents(),
      units.map(({ models, mustered }) => `${mustered - models} of ${mustered}`),
    );

    await page.pdf();
    assert((await page.locator(".account").textContent())?.includes(MARKUP));
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await page.evaluate("window.ran"), undefined);
  });
});

test("turns, the log and the scrubber lead to the same places, forwards and back", () =>
  withReport("border-skirmish", DESKTOP, async (page) => {
    const state = async () => [await placeOf(page), await page.locator(".replay .roster").textContent()];
    await press(page, "Armies");
    const start = await state();
    for (const key of ["Shift+ArrowRight", "PageDown", "PageDown", "PageDown"]) await page.keyboard.press(key);
    const later = await state();
    assert.notEqual(later[1], start[1]);
    await sees(page.getByRole("status"), /^Turn 3/);
    const heading = (await page.getByRole("status").textContent()) ?? "";
    for (let turn = 0; turn < 4; turn++) await press(page, "Previous turn");
    assert.deepEqual(await state(), start);

    await page.getByRole("slider").fill(`${later[0]}`);
    assert.deepEqual(await state(), later);
    await press(page, "Previous event");
    await press(page, "Log");
    await press(region(page, "Log"), heading);
    assert.equal(await placeOf(page), later[0]);
  }));

test("with no field the armies take the map's place, and Watch plays to the end", () =>
  withReport("salt-gate", PHONE, async (page, { winner, sides }) => {
    for (const { name, units } of sides) await sees(region(page, name), units[0]?.name ?? "?");
    assert.equal(await page.getByRole("application").count(), 0);
    await page.keyboard.press("End");
    for (let event = 0; event < 3; event++) await page.keyboard.press("ArrowLeft");
    await page.getByRole("combobox", { name: "Speed" }).selectOption("8");
    await page.getByRole("button", { name: "Watch", exact: true }).tap();
    await page.getByRole("button", { name: "Watch again" }).waitFor();
    await sees(page.getByRole("status"), winner ?? /draw/i);
  }));
