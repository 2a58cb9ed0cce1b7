import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Home } from "../../src/api/home";
import { launch } from "../browser";
import { ARRIVAL, leavePocket, OLD_GAMES, OLD_POCKET, reopen, storedPocket } from "../inheritance";
import { withServedPage } from "../served";
import { askPage, POCKET } from "../site";

const browser = await launch();
after(() => browser.close());

const BLOCK_ONCE = `if (sessionStorage.getItem("block")) {
  sessionStorage.removeItem("block");
  IDBFactory.prototype.open = () => { throw new DOMException("Blocked", "SecurityError"); };
}`;

test("pocket.html makes 0.2.0's games again until the browser has saved them", () =>
  withServedPage(browser, pathToFileURL(POCKET).href, async (page) => {
    page.on("dialog", (leaving) => leaving.accept());
    await page.addInitScript(BLOCK_ONCE);
    await leavePocket(page);
    await page.evaluate(() => sessionStorage.setItem("block", "yes"));
    assert.match(await reopen(page), new RegExp(ARRIVAL));
    assert.match(await reopen(page), new RegExp(ARRIVAL));
    assert.equal(await reopen(page), "");
    const { games } = await askPage<Home>(page, "home");
    assert.deepEqual(games.map(({ name }) => name).sort(), OLD_GAMES);
    assert.equal(await storedPocket(page), OLD_POCKET);
  }));
