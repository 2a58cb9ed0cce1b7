/** What 0.2.0's own page left in a browser after an evening's use, beside the folder of its server. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";

export const fixture = (name: string) => fileURLToPath(new URL(`../../tests/fixtures/pocket/${name}`, import.meta.url));

export const OLD_STORAGE: Record<string, string> = JSON.parse(readFileSync(fixture("storage-0.2.0.json"), "utf8"));
export const OLD_POCKET = OLD_STORAGE["hetman-pocket"] as string;
export const OLD_GAMES = ["Clashes", "Grenadiers", "Militia", "The cards opponent"];
export const ARRIVAL = "4 games from Hetman 0.2.0 are now saved games.";

export const leaveInStorage = (page: Page, kept: Record<string, string>) =>
  page.evaluate((entries) => {
    for (const [key, text] of entries) localStorage.setItem(key, text);
  }, Object.entries(kept));

export const leavePocket = (page: Page, text = OLD_POCKET) => leaveInStorage(page, { "hetman-pocket": text });

export const storedPocket = (page: Page) => page.evaluate(() => localStorage.getItem("hetman-pocket"));

/** Each notice that the page opens with is there by the time that its sections are. */
export async function reopen(page: Page): Promise<string> {
  await page.reload();
  await page.locator("nav.sections").waitFor();
  return (await page.locator(".notice p").allInnerTexts()).join(" ");
}
