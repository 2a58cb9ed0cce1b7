/** The served page and the offline one follow the browser's language, and then the reader's choice. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import { formatNumber, named, setCatalogue, t, tn } from "../../src/language/text";
import { readCatalogues } from "../../tools/catalogues";
import { ADDRESS, launch, PHONE, withPage } from "../browser";
import { serve, withServedPage } from "../served";

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

async function choosePolishOverRussian(page: Page) {
  await page.getByRole("combobox", { name: "Язык" }).first().selectOption({ label: "Polski" });
  await page.getByRole("combobox", { name: "Język" }).first().waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "pl");
}

test("the served page asks the server in its own language", () =>
  withServedPage(
    browser,
    server.url,
    async (page) => {
      await choosePolishOverRussian(page);
      const [request] = await Promise.all([page.waitForRequest("**/api/catalogue"), page.reload()]);
      assert.equal(request.headers()["accept-language"], "pl");
    },
    { locale: "ru-RU" },
  ));

test("the offline page keeps the choice", () =>
  withPage(
    browser,
    async (page) => {
      await page.goto(`${ADDRESS}#settings`);
      await choosePolishOverRussian(page);
    },
    { ...PHONE, locale: "ru-RU" },
  ));

test("plurals and numbers follow the language", () => {
  const catalogues = readCatalogues("index");
  const messages = { "{count} die": ["{count} a", "{count} b", "{count} c"], "name\u0004in_cover": ["x"] };
  const counted = () => [1, 2, 5, 12, 21, 22, 1.5].map((count) => tn("{count} die", "{count} dice", count)).join("; ");
  setCatalogue("ru", { messages, forms: catalogues.ru?.forms ?? {} });
  assert.equal(counted(), "1 a; 2 b; 5 c; 12 c; 21 a; 22 b; 1,5 b");
  assert.deepEqual([named("in_cover"), named("no_such"), t("constructor")], ["x", "no such", "constructor"]);
  setCatalogue("pl", { messages, forms: catalogues.pl?.forms ?? {} });
  assert.equal(counted(), "1 a; 2 b; 5 c; 12 c; 21 c; 22 b; 1,5 b");
  setCatalogue("en");
  assert.equal(formatNumber(1.256), "1.26");
});
