/** The site's games in the browser's storage: two tabs, a full quota, a blocked database, and persistence. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import type { Home } from "../../src/api/home";
import type { Scene } from "../../src/api/scene";
import { launch, press, sees, visit } from "../browser";
import { withServedPage } from "../served";
import { callInPage, hostSite, POCKET } from "../site";

const [browser, site] = await Promise.all([launch(), hostSite()]);
after(() => Promise.all([browser.close(), site.stop()]));

const DEVICE = { viewport: { width: 960, height: 600 }, reducedMotion: "reduce", serviceWorkers: "block" } as const;
const FULL = "This browser's storage is full.";
const BLOCKED = "This browser is blocking storage.";

async function call<Reply>(page: Page, path: string, body?: object): Promise<Reply> {
  const { status, text } = await callInPage(page, body ? "POST" : "GET", path, JSON.stringify(body));
  assert.equal(status, 200, text);
  return JSON.parse(text);
}

async function newTab(page: Page, address: string, script?: string) {
  const tab = await page.context().newPage();
  if (script) await tab.addInitScript(script);
  await tab.goto(address);
  return tab;
}

const withTab = (use: (page: Page) => Promise<void>) => withServedPage(browser, site.address, use, DEVICE);

async function sitDown(page: Page): Promise<string> {
  const { seats } = await call<{ seats: { umpire: string } }>(page, "games", { example: "border-skirmish" });
  await page.evaluate((token) => void location.assign(`#seat/${token}`), seats.umpire);
  await page.locator(".seat .board").waitFor();
  return `seats/${seats.umpire}`;
}

async function say(page: Page, seat: string, words: string) {
  const { revision } = await call<Scene>(page, `${seat}/revision`);
  await call(page, `${seat}/umpire`, { revision, commands: `say ${words}` });
}

/** What the umpire has said in each game. */
async function sayings(page: Page): Promise<string[]> {
  const { games } = await call<Home>(page, "home");
  const logs = await Promise.all(games.map(({ seats }) => callInPage(page, "GET", `seats/${seats.umpire}`)));
  return logs.map(({ text }) => [...new Set(text.match(/Rain|Snow|Fog/g))].join(" ")).sort();
}

const warnsOnLeaving = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
const savesAgain = (page: Page) => page.getByText(/storage is full|blocking storage/).waitFor({ state: "detached" });

test("two tabs follow each other, and of two moves at once one is refused", () =>
  withTab(async (page) => {
    const seat = await sitDown(page);
    const other = await newTab(page, page.url());
    await say(other, seat, "Rain");
    await sees(page, /Rain/);
    const { revision } = await call<Scene>(page, `${seat}/revision`);
    const move = (tab: Page, words: string) =>
      callInPage(tab, "POST", `${seat}/umpire`, JSON.stringify({ revision, commands: `say ${words}` }));
    const [snow, fog] = await Promise.all([move(page, "Snow"), move(other, "Fog")]);
    assert.deepEqual([snow.status, fog.status].sort(), [200, 409]);
    const made = snow.status === 200 ? "Snow" : "Fog";
    for (const tab of [page, other]) await sees(tab, made);
    await other.close();
    await page.reload();
    assert.deepEqual(await sayings(page), [`Rain ${made}`]);
    assert(!(await warnsOnLeaving(page)));

    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Storage.clearDataForOrigin", {
      origin: new URL(site.address).origin,
      storageTypes: "indexeddb",
    });
    await say(page, seat, "Thaw");
    await savesAgain(page);
    await page.reload();
    await sees(page, "Thaw");
  }));

test("after the storage is cleared, a tab that was behind costs the other nothing", () =>
  withTab(async (page) => {
    const { seats } = await call<{ seats: { umpire: string } }>(page, "games", { example: "border-skirmish" });
    await say(page, `seats/${seats.umpire}`, "Rain");
    const behind = await newTab(page, site.address);
    assert.deepEqual(await sayings(behind), ["Rain"]);
    await behind.locator(".saved-line").waitFor();
    await say(page, `seats/${seats.umpire}`, "Snow");
    await call(page, "games", { example: "reed-sea" });
    await behind.evaluate("new Promise((done) => (indexedDB.deleteDatabase('hetman').onsuccess = () => done()))");
    for (const tab of [behind, page]) {
      await call(tab, "home");
      // This one waits its turn behind the saving that the first has set off.
      await call(tab, "home");
    }
    assert.deepEqual(await sayings(await newTab(page, site.address)), ["", "Rain", "Rain Snow"]);
  }));

test("a game that the browser cannot read is listed as damaged, and holds back no other", () =>
  withTab(async (first) => {
    await call(first, "games", { example: "reed-sea" });
    const [lost] = (await call<Home>(first, "home")).games;
    await sitDown(first);
    const page = await newTab(
      first,
      site.address,
      `{ const { get } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.get = function (name) {
        if (this.name === "files" && name === "${lost?.file}") throw new DOMException("", "NotReadableError");
        return get.call(this, name);
      } }`,
    );
    const { games } = await call<Home>(page, "home");
    assert.deepEqual(games.map(({ file, error }) => [file === lost?.file, Boolean(error)]).sort(), [
      [false, false],
      [true, true],
    ]);
    assert.equal((await callInPage(page, "DELETE", `files/${lost?.id}`)).status, 200);
    assert.equal((await call<Home>(first, "home")).games.length, 1);
  }));

test("with a full quota the game goes on, and is saved when there is room, beside another tab's version", async () => {
  const context = await browser.newContext({ locale: "en-GB", ...DEVICE });
  after(() => context.close());
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const setQuota = (quotaSize?: number) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.address).origin, quotaSize });
  await setQuota(1);
  await page.goto(site.address);
  await sees(page, FULL);
  assert(!(await warnsOnLeaving(page)));
  const seat = await sitDown(page);
  await say(page, seat, "Rain");
  await sees(page, /Rain/);
  const [question] = await Promise.all([
    page.waitForEvent("dialog"),
    page.mouse.click(1, 1).then(() => page.close({ runBeforeUnload: true })),
  ]);
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();
  await setQuota();
  await savesAgain(page);
  assert(!(await warnsOnLeaving(page)));

  const other = await newTab(page, page.url());
  await sees(other, /Rain/);
  // A quota is the origin's, so here one tab alone is made to fail.
  await page.evaluate(`{ const { put } = IDBObjectStore.prototype; window.full = true;
    IDBObjectStore.prototype.put = function (file) {
      if (full && this.name === "stamps") throw new DOMException("", "QuotaExceededError");
      return put.call(this, file);
    } }`);
  await say(page, seat, "Snow");
  await sees(page, FULL);
  assert.deepEqual(await sayings(await newTab(page, site.address)), ["Rain"]);
  await say(other, seat, "Fog");
  await sees(page, "Fog");
  await page.evaluate("full = false");
  await sees(page, "Both versions are kept.");
  assert.deepEqual(await sayings(other), ["Rain Fog", "Rain Snow"]);
});

test("with storage blocked the page plays from memory, in any language, and offers the backup", () =>
  withTab(async (first) => {
    await say(first, await sitDown(first), "Fog");
    const page = await newTab(
      first,
      site.address,
      `window.blocked = true;
      for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
        const real = window[name];
        Object.defineProperty(window, name, { get() { if (blocked) throw new DOMException("", "SecurityError"); return real; } });
      }`,
    );
    await first.close();
    await sees(page, BLOCKED);
    const seat = await sitDown(page);
    await say(page, seat, "Rain");
    assert(await warnsOnLeaving(page));
    const [banner, board] = await Promise.all([".banner", ".seat"].map((part) => page.locator(part).boundingBox()));
    assert(banner && board && board.y >= banner.height - 1);
    await page.goBack();
    await page.getByRole("combobox", { name: "Language" }).selectOption("pl");
    await page.getByRole("combobox", { name: "Język" }).selectOption("en");
    const [backup] = await Promise.all([
      page.waitForEvent("download"),
      press(page.getByRole("alert"), "Save a backup"),
    ]);
    const files = Object.entries(unzipSync(readFileSync(await backup.path())));
    assert(files.some(([name, bytes]) => name.endsWith(".game") && Buffer.from(bytes).includes("Rain")));

    await visit(page, "Continue");
    await page.evaluate("blocked = false");
    await savesAgain(page);
    await say(page, seat, "Snow");
    assert.deepEqual(await sayings(await newTab(page, site.address)), ["Fog", "Rain Snow"]);
  }));

test("persistence is asked for at the first move, and a refusal is told until it is dismissed", () =>
  withTab(async (page) => {
    const refusal = page.getByText("This browser would not promise");
    await page.evaluate("window.asked = 0; navigator.storage.persist = async () => ++asked < 0; undefined");
    const seat = await sitDown(page);
    assert.equal(await page.evaluate("asked"), 0);
    for (const words of ["Rain", "Snow"]) await say(page, seat, words);
    await page.goBack();
    await refusal.waitFor();
    assert.equal(await page.evaluate("asked"), 1);
    const note = page.getByRole("complementary");
    await Promise.all([page.waitForEvent("download"), press(note, "Save a backup")]);
    await press(note, "Dismiss");
    await page.reload();
    const line = page.getByRole("listitem", { name: "Skirmish at the Boundary Stone" }).first();
    const [question] = await Promise.all([
      page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog.message())),
      press(line, "Remove this game"),
    ]);
    assert.equal(await refusal.count(), 0);
    assert.match(question, /for good/);
    await page.locator(".saved-line").waitFor({ state: "detached" });
    await page.reload();
    assert.deepEqual(await sayings(page), []);
  }));

test("pocket.html keeps its games on disk too", () =>
  withServedPage(
    browser,
    pathToFileURL(POCKET).href,
    async (page) => {
      await say(page, await sitDown(page), "Rain");
      await page.reload();
      await sees(page, /Rain/);
    },
    DEVICE,
  ));
