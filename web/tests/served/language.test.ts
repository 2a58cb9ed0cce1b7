/** The page follows the browser's language, and then the reader's choice. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import { asSpoken, asWritten, formatNumber, named, setCatalogue, t, tn } from "../../src/language/text";
import { readCatalogues } from "../../tools/catalogues";
import { field, launch, press, sees } from "../browser";
import { DESKTOP, serve, withServedPage } from "../served";

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

async function choosePolishOverRussian(page: Page) {
  await page.getByRole("combobox", { name: "Язык" }).first().selectOption({ label: "Polski" });
  await page.getByRole("combobox", { name: "Język" }).first().waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "pl");
}

test("a language is taken up at once, by the routes too, and is kept", () =>
  withServedPage(
    browser,
    server.url,
    async (page) => {
      await choosePolishOverRussian(page);
      await sees(page, "Potyczka przy");
      await page.reload();
      await sees(page, "Potyczka przy");
    },
    { locale: "ru-RU" },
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

test("a fraction is shown with the reader's mark, and typed with either", () => {
  const typed = () => ["10,5", " -0,25 ", "10.5", "1,500", "3,4,5", "2D6"].map(asWritten);
  setCatalogue("pl");
  assert.deepEqual(
    [asSpoken("10.5"), asSpoken("St. 1.5"), t("{length} of {seed}", { length: 2.5, seed: 1234567 })],
    ["10,5", "St. 1.5", "2,5 of 1234567"],
  );
  assert.deepEqual(typed(), ["10.5", "-0.25", "10.5", "1.500", "3,4,5", "2D6"]);
  setCatalogue("en");
  assert.equal(asSpoken("10.5"), "10.5");
  assert.deepEqual(typed(), ["10.5", "-0.25", "10.5", "1,500", "3,4,5", "2D6"]);
});

async function assertCommasOnly(page: Page) {
  const text = await page.locator("body").innerText();
  assert.match(text, /\d,\d/);
  assert.doesNotMatch(text, /\d\.\d/);
}

async function askWithCommas(page: Page) {
  await page.getByText("Догонят ли бегущий отряд").click();
  const gap = field(page, "Отрыв");
  await gap.clear();
  await gap.pressSequentially("1,5");
  await sees(page, '1,5"');
  await page.getByRole("button", { name: "Увеличить: Отрыв" }).click();
  await sees(page, '2,5"');
  assert.equal(await gap.inputValue(), "2,5");
  await assertCommasOnly(page);
}

test("the referee takes and gives decimal commas", () =>
  withServedPage(browser, `${server.address}#referee`, askWithCommas, { locale: "ru-RU" }));

test("the language is changed without leaving a game", async () => {
  const request = { example: "border-skirmish", seed: 1, players: ["human", "cards"] };
  const { seats } = await server.call<{ seats: { first: string } }>("games", request);
  const change = async (page: Page) => {
    await press(page, "Ещё");
    await page.getByRole("combobox", { name: "Язык" }).selectOption({ label: "Polski" });
    await sees(page.locator(".strip"), "Twój ruch");
  };
  await withServedPage(browser, `${server.address}#seat/${seats.first}`, change, { locale: "ru-RU" });
});

test("a medieval seat counts cycles", async () => {
  const request = { example: "wagon-fort", seed: 1, players: ["human", "cards"] };
  const { seats } = await server.call<{ seats: { first: string } }>("games", request);
  const look = async (page: Page) => {
    await sees(page.locator(".seat-head"), "Cykl 1 z 14");
    await sees(page, "Cykl 1: ");
    assert.doesNotMatch(await page.locator("body").innerText(), /Tura \d|\d\.\d/);
  };
  await withServedPage(browser, `${server.address}#seat/${seats.first}`, look, { ...DESKTOP, locale: "pl-PL" });
});
