/** Prices in the editor and among the referee's armies, judged by what `hetman price` says. */
import assert from "node:assert/strict";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import type { PricedUnit } from "../../src/api/prices";
import type { Facts } from "../../src/referee/facts";
import { field, launch, PHONE, press, region, sees, upload } from "../browser";
import { hetmanJson } from "../program";
import { DESKTOP, serve, withServedPage } from "../served";
import { checked, downloaded, open, openScenario } from "./building";

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

function priced(unit: Facts): PricedUnit {
  const file = join(mkdtempSync(join(tmpdir(), "hetman-price-")), "army.json");
  writeFileSync(file, JSON.stringify({ units: [unit] }));
  return hetmanJson<{ units: [PricedUnit] }>("price", file).units[0];
}

const shown = (points: number) => points.toLocaleString("en");
const seesPrice = (page: Page, points: number) =>
  region(page, "Price")
    .getByText(`Price: ${shown(points)}`, { exact: true })
    .waitFor();

const PIKES = { name: "Pikes", models: 20, save: 5, tags: ["men"] };

test("the editor prices a unit as it is typed, and takes the price for points that are far off", () =>
  withServedPage(
    browser,
    `${server.address}#edit`,
    async (page) => {
      await openScenario(page, JSON.stringify({ sides: [{ units: [PIKES, { points: 7 }] }, { units: [{}] }] }));
      await open(page, "Pikes");
      await seesPrice(page, priced(PIKES).points);
      await field(page, "Models").fill("30");
      const { points, parts } = priced({ ...PIKES, models: 30 });
      await seesPrice(page, points);
      assert.equal(await field(page, "Points").getAttribute("placeholder"), `${points}`);
      await sees(page, `${shown(points)} points of ${shown(points + 7)}`);

      await page.getByText("What its parts cost").click();
      const costs = await region(page, "Price").locator("dd").allTextContents();
      assert.deepEqual(
        costs,
        parts.map((part) => shown(part.points)),
      );
      await sees(page, "makes no difference on open ground");

      await field(page, "Points").fill(`${points * 4}`);
      await sees(page, "Far too high");
      await press(page, "Take the price");
      await sees(page, "It is worth its price");
      assert.equal(await field(page, "Points").inputValue(), "");

      await press(page, "Back to the list");
      await sees(page, "Far too low");
      await press(region(page, "Side 1"), "Give every unit its price");
      await sees(page, `${shown(points + priced({}).points)} points`);
    },
    DESKTOP,
  ));

test("an army at another game's scale is judged at that scale", () =>
  withServedPage(
    browser,
    `${server.address}#referee/armies`,
    async (page) => {
      const { points } = priced(PIKES);
      const units = [3, 3, 3, 1].map((times, index) => ({ ...PIKES, name: `Pikes ${index}`, points: times * points }));
      await upload(page, "Import an army", JSON.stringify({ name: "Guild", units }));
      await sees(page, "about 3 times its prices");
      await page.getByRole("button", { name: /Pikes 3.*Far too low/ }).tap();
      await press(page, `Take ${shown(3 * points)}, to scale`);
      await press(page, "Save");
      await sees(region(page, "Guild"), `${shown(12 * points)} points`);
      assert.equal(await page.getByText("Far too low").count(), 0);
    },
    PHONE,
  ));

test("prices are fitted to the house rules, unless that is cancelled", () =>
  withServedPage(
    browser,
    `${server.address}#edit`,
    async (page) => {
      await press(page, "House rules");
      await press(page, "Fit prices to these rules");
      await page.getByRole("progressbar").waitFor();
      await press(page, "Cancel");
      await sees(page, "Prices already allow for your rules");

      const side = { units: [{ units: 4, value: 5, command: 3 }] };
      await openScenario(page, JSON.stringify({ rules: "pool", house_rules: { tens: "double" }, sides: [side, side] }));
      await press(page, "House rules");
      await field(page, "Battles to fit by").selectOption("2000");
      await press(page, "Fit prices to these rules");
      await page.getByRole("button", { name: "Go back to the usual prices" }).waitFor();
      const { house_rules } = checked(await downloaded(server, page));
      assert.equal(house_rules.tens, "double");
      assert(house_rules.prices);
    },
    DESKTOP,
  ));
