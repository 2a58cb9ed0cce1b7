/** What the page offers, and says, when it has no server: here from a file, which has no host either. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import type { Seats } from "../../src/api/home";
import { field, launch, PHONE, press, sees } from "../browser";
import { dropFile } from "../drop";
import { withServedPage } from "../served";
import { askPage, POCKET } from "../site";

const browser = await launch();
after(() => browser.close());

const FILE = pathToFileURL(POCKET).href;
const NEEDS_SERVER = /^Links to other devices need the program hetman serve/;
const onPhone = (use: (page: Page) => Promise<void>) => withServedPage(browser, FILE, use, PHONE);

test("a friend plays on this device, and a question's link names no file", () =>
  onPhone(async (page) => {
    await press(page, "Ambush on the Charcoal Road");
    await page.getByRole("radio", { name: "A friend, on this device" }).last().check();
    await sees(page, NEEDS_SERVER);
    assert.equal(await page.getByRole("radio", { name: "another device" }).count(), 0);
    await press(page, "Start the game");
    await press(page, "I command Tithe Column");
    await press(page, "Share");
    await sees(page, NEEDS_SERVER);
    assert.equal(await page.getByRole("complementary").locator("a, input, .qr").count(), 0);
    await press(page, "More");
    const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save the game")]);
    await page.reload();
    await sees(page, "Pass the device to Tithe Column");
    await page.getByRole("link", { name: "Leave this game" }).click();
    await sees(page, "Your games");
    assert.equal(page.url(), `${FILE}#`);
    await dropFile(page.locator(".start"), saved.suggestedFilename(), readFileSync(await saved.path()));
    await sees(page, "Pass the device to Tithe Column");

    await page.goto(`${FILE}#referee/ask/fantasy.break`);
    await press(page, "Share");
    const link = await field(page, "Link").inputValue();
    assert.match(link, /^#referee\/ask\/fantasy\.break\?q=/);
    await page.goto(`${FILE}#referee/ask`);
    await field(page, "Search, or paste a link").fill(link);
    await page.waitForURL(FILE + link);
  }));

test("a solo player sees the computer think, and may take the umpire's seat meanwhile", () =>
  onPhone(async (page) => {
    const request = { example: "river-crossing", players: ["human", "search"], seed: 1 };
    const { seats } = await askPage<{ seats: Seats }>(page, "games", request);
    await page.goto(`${FILE}#seat/${seats.first}`);
    await page.getByRole("button", { name: /^(End turn|Deploy the rest for me|Begin the battle)$/ }).click();
    await sees(page.locator(".strip"), "The computer is thinking…");
    await press(page, "Share");
    await page.getByRole("link", { name: "Umpire" }).click();
    await sees(page, "You are the umpire");
  }));
