/** What the referee's screens keep, as two tabs change it at once. The served page and the offline one both run these. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { enter, field, press, sees } from "./browser";

async function inBoth(first: Page, screen: string): Promise<Page> {
  await first.getByRole("link", { name: screen, exact: true }).click();
  const second = await first.context().newPage();
  await second.goto(first.url());
  return second;
}

async function listedAfterReload(page: Page): Promise<string[]> {
  await page.reload();
  await page.locator(".entry").first().waitFor();
  return (await page.locator(".entry").allInnerTexts()).map((text) => text.replace(/\s+/g, " ")).sort();
}

async function newArmy(page: Page) {
  await page.getByText("New army").click();
  await press(page, "Fantasy");
}

async function addInBoth(first: Page, second: Page, button: string, facts: Record<string, string> = {}) {
  await press(first, button);
  await press(second, button);
  await enter(first, { Name: "One", ...facts });
  await second.locator(".entry").waitFor({ state: "attached" });
  await enter(second, { Name: "Two", ...facts });
  assert.deepEqual(
    (await listedAfterReload(second)).map((line) => /One|Two/.exec(line)?.[0]),
    ["One", "Two"],
  );
}

export const TWO_TABS: Record<string, (page: Page) => Promise<void>> = {
  async "two tabs each add a unit to an army"(first) {
    const second = await inBoth(first, "Armies");
    await newArmy(first);
    await addInBoth(first, second, "Add a unit");
  },
  async "two tabs each add a unit for the cards"(first) {
    await addInBoth(first, await inBoth(first, "Cards"), "Add a unit");
  },
  async "two tabs each add a detachment"(first) {
    await addInBoth(first, await inBoth(first, "Clash"), "Add a detachment", { Units: "3", Value: "5", Command: "4" });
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
    await first.waitForFunction(() => localStorage.getItem("hetman-pocket")?.includes("Theirs"));
    await newArmy(first);
    await first.reload();
    await sees(first, "New army");
    assert.equal(await field(first, "Army name").count(), 2);
  },
};
