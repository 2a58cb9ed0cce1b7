/** The site as an app: offline after one visit, installed, and updated. */
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium, type Page } from "playwright-core";
import { writeServiceWorker } from "../../tools/serviceWorker";
import { CHROMIUM, launch, press, sees } from "../browser";
import { DESKTOP, withServedPage } from "../served";
import { hostSite, SITE } from "../site";
import { beginBattle, carryOnBattle, simulate } from "./mainJobs";

const DEVICE = { ...DESKTOP, reducedMotion: "reduce" } as const;
const KEPT_FOR_A_YEAR = { "Cache-Control": "max-age=31536000, immutable" };
const READY = /^Ready for use offline/;
const OFFER = "A new version of Hetman is ready";

const scratch = mkdtempSync(join(tmpdir(), "hetman-"));
const browser = await launch();
after(() => browser.close().then(() => rmSync(scratch, { recursive: true })));

function copyOfSite(folder = mkdtempSync(join(scratch, "site-"))): string {
  cpSync(SITE, folder, { recursive: true });
  return folder;
}

type Host = Awaited<ReturnType<typeof hostSite>>;

async function visiting(
  folder: string,
  headers: Record<string, string>,
  use: (page: Page, host: Host) => Promise<void>,
) {
  const host = await hostSite(folder, headers);
  try {
    await withServedPage(browser, host.address, (page) => use(page, host), DEVICE);
  } finally {
    await host.stop();
  }
}

/** Only the service worker can answer after this. */
async function cutOff(page: Page, host: Host) {
  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

const assetOf = (site: string, ending: string) =>
  `assets/${readdirSync(join(site, "assets")).find((name) => name.endsWith(ending))}`;

/** Turns a copy of the site into its next edition, with a new title and with new names for the script and the module. */
async function revise(site: string) {
  const [script, module] = [assetOf(site, ".js"), assetOf(site, ".bin")];
  const renamed = (name: string) => name.replace(".", "-next.");
  const mention = (text: string, name: string) => text.replaceAll(name.slice(7), renamed(name.slice(7)));
  const read = (name: string) => readFileSync(join(site, name));
  writeFileSync(join(site, renamed(module)), read(module));
  writeFileSync(join(site, renamed(script)), mention(`${read(script)}`, module));
  writeFileSync(join(site, "index.html"), mention(`${read("index.html")}`, script).replace("<title>", "<title>Next "));
  for (const old of [script, module]) rmSync(join(site, old));
  await writeServiceWorker(site);
}

/** Has the page look for an update, as it does when the user comes back to it. Gives how the new worker's install ended. */
const lookForUpdate = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    return new Promise((resolve) => {
      registration.onupdatefound = () => {
        const worker = registration.installing;
        worker?.addEventListener(
          "statechange",
          () => /activated|redundant/.test(worker.state) && resolve(worker.state),
        );
      };
      document.dispatchEvent(new Event("visibilitychange"));
    });
  });

const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

test("one visit downloads each file once, and after it no host is needed", () =>
  visiting(SITE, {}, async (page, host) => {
    await sees(page, READY);
    const assets = host.sent.filter((name) => name.startsWith("assets/"));
    assert.deepEqual(
      assets.sort(),
      readdirSync(join(SITE, "assets")).map((name) => `assets/${name}`),
    );
    await cutOff(page, host);

    await page.goto("about:blank");
    await page.goto(`${host.address}index.html?from=a-friend`);
    await sees(page, READY);
    await beginBattle(page);
    await carryOnBattle(page);
    await simulate(page);
  }));

test("an update is taken whole or not at all, is offered, and leaves a game and an old tab working", () => {
  const site = copyOfSite();
  return visiting(site, KEPT_FOR_A_YEAR, async (page, host) => {
    await sees(page, READY);
    await beginBattle(page);
    const oldModule = assetOf(site, ".bin");
    await revise(site);
    const module = join(site, assetOf(site, ".bin"));
    const whole = readFileSync(module);

    rmSync(module);
    assert.equal(await lookForUpdate(page), "redundant");
    writeFileSync(module, whole.subarray(0, whole.length / 2));
    assert.equal(await lookForUpdate(page), "redundant");
    const oldTab = await page.context().newPage();
    await oldTab.goto(host.address);
    await sees(oldTab, READY);
    assert.equal(await oldTab.title(), "Hetman");

    writeFileSync(module, whole);
    assert.equal(await lookForUpdate(page), "activated");
    await sees(oldTab, OFFER);
    await cutOff(page, host);
    assert.equal(await oldTab.title(), "Hetman");
    await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
    assert.match(`${await page.locator("script[src]").getAttribute("src")}`, /-next/);
    await carryOnBattle(page);
    assert.equal(await page.getByText(OFFER).count(), 0);

    await press(oldTab, "Later");
    assert.equal(await oldTab.evaluate(async (path) => (await fetch(path)).status, oldModule), 200);
    await oldTab.close();
    await page.goto(host.address);
    await sees(page, READY);
    assert.equal((await cacheNames(page)).length, 1);
  });
});

test("two copies on one host keep their own files, and one that lost them fetches them again", () => {
  const outer = copyOfSite();
  const inner = copyOfSite(join(outer, "trial"));
  return visiting(outer, KEPT_FOR_A_YEAR, async (page, host) => {
    await sees(page, READY);
    await page.evaluate(async () => caches.delete((await caches.keys())[0] ?? ""));
    await page.reload();
    await sees(page, READY);

    await revise(inner);
    await page.goto(`${host.address}trial/`);
    await sees(page, READY);
    await cutOff(page, host);
    for (const [path, title] of [
      ["", "Hetman"],
      ["trial/", "Next Hetman"],
    ]) {
      await page.goto(host.address + path);
      await sees(page, READY);
      assert.equal(await page.title(), title);
    }
  });
});

test("on plain HTTP from another machine it plays, and says that it needs the network", async (t) => {
  const context = await browser.newContext({ ...DEVICE, locale: "en-GB" });
  t.after(() => context.close());
  // A loopback address counts as secure, so the test itself answers for one that does not.
  await context.route("**", (route) => route.fulfill({ path: join(SITE, new URL(route.request().url()).pathname) }));
  const page = await context.newPage();
  await page.goto("http://club.test/index.html");
  assert.equal(await page.evaluate("isSecureContext"), false);
  await sees(page, "Here Hetman needs the network to open");
  await beginBattle(page);
  await page.reload();
  await carryOnBattle(page);
  await simulate(page);
});

test("Chromium would install it, and the page offers to", async (t) => {
  const host = await hostSite();
  // A private window installs nothing.
  const profile = await chromium.launchPersistentContext(join(scratch, "profile"), { ...CHROMIUM, locale: "en-GB" });
  t.after(() => Promise.all([profile.close(), host.stop()]));
  const page = await profile.newPage();
  await page.goto(host.address);
  await sees(page, READY);
  const tools = await profile.newCDPSession(page);
  assert.deepEqual((await tools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  const { errors, manifest } = await tools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.id, manifest.scope], [[], host.address, host.address]);
  await page.getByRole("button", { name: "Install" }).waitFor();
});
