/** What the referee's screens keep, as two tabs change it at once. */
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { enter, field, press, sees } from "../browser";
import { withServedPage } from "../served";
import { browser, server } from "./seated";

async function inBoth(first: Page, screen: string): Promise<Page> {
  await first.getByRole("link", { name: screen, exact: true }).click();
  const second = await first.context().newPage();
  await second.goto(first.url());
  return second;
}

async function listedAfterReload(page: Page): Promise<string[]> {
  await page.reload();
  await page.locator(".entry").first().waitFor();
  return (await page.locator(".entry > :first-child").allInnerTexts()).map((text) => text.replace(/\s+/g, " ")).sort();
}

async function newArmy(page: Page) {
  await page.getByText("New army").click();
  await press(page, "Fantasy");
}

async function addInBoth(first: Page, second: Page) {
  await press(first, "Add a unit");
  await press(second, "Add a unit");
  await enter(first, { Name: "One" });
  await second.locator(".entry").waitFor({ state: "attached" });
  await enter(second, { Name: "Two" });
  assert.deepEqual(
    (await listedAfterReload(second)).map((line) => /One|Two/.exec(line)?.[0]),
    ["One", "Two"],
  );
}

const TWO_TABS: Record<string, (page: Page) => Promise<void>> = {
  async "two tabs each add a unit to an army"(first) {
    const second = await inBoth(first, "Armies");
    await newArmy(first);
    await addInBoth(first, second);
  },
  async "two tabs each change a figure of one detachment"(first) {
    await first.getByRole("link", { name: "Clash", exact: true }).click();
    await field(first, "Detachments").fill("Pikes");
    await press(first, "Start");
    await sees(first, "value 3");
    const second = await first.context().newPage();
    await second.goto(first.url());
    for (const page of [first, second]) {
      await page.locator(".counter").click();
      await press(page, "Edit");
    }
    await enter(first, { Value: "5" });
    await second.locator(".counter").getByText("value 5").waitFor({ state: "attached" });
    await enter(second, { Units: "7" });
    await first.getByRole("img", { name: "7 of 10" }).waitFor();
    await sees(first, "value 5");
  },
  async "two tabs each change a figure of one unit"(first) {
    const second = await inBoth(first, "Armies");
    await newArmy(first);
    await press(first, "Add a unit");
    await enter(first, { Name: "One" });
    for (const page of [first, second]) await page.locator(".entry").click();
    await enter(first, { Models: "25" });
    await second.getByText("models 25").waitFor({ state: "attached" });
    await enter(second, { Morale: "9" });
    assert.deepEqual(await listedAfterReload(second), ["One models 25 · morale 9"]);
  },
  async "a tab that missed another's change does not write over it"(first) {
    // As when the browser had put it to sleep.
    await first.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    await first.addInitScript(() => addEventListener("focus", (event) => event.stopImmediatePropagation()));
    await first.reload();
    const second = await inBoth(first, "Armies");
    await newArmy(second);
    await field(second, "Army name").fill("Theirs");
    await first.waitForFunction(() => localStorage.getItem("hetman.referee")?.includes("Theirs"));
    await newArmy(first);
    await first.reload();
    await sees(first, "New army");
    assert.equal(await field(first, "Army name").count(), 2);
  },
};

for (const [name, use] of Object.entries(TWO_TABS))
  test(name, () => withServedPage(browser, `${server.address}#referee`, use));
