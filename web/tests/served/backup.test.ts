/** The backup of everything, and what is kept in the browser when it will not save. */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { strToU8, unzipSync, zipSync } from "fflate";
import type { Page } from "playwright-core";
import type { Home } from "../../src/api/home";
import { field, PHONE, sees, visit } from "../browser";
import { hetman } from "../program";
import { serve, withServedPage } from "../served";
import { downloaded, giveFile, openScenario } from "./building";
import { browser, server } from "./seated";

const elsewhere = await serve();
after(() => elsewhere.stop());

const FIXTURE = readFileSync(new URL("../../../tests/fixtures/backups/backup-1.zip", import.meta.url));
const RESTORE = "Restore a backup";
const DRAFT = "name: Ford of Reeds\nsides: [{units: [{}]}, {units: [{}]}]";

const kept = (page: Page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
const draftsIn = (all: Record<string, string>) =>
  Object.keys(all).flatMap((key) => (key.startsWith("hetman.draft") ? JSON.parse(all[key] as string).name : []));

async function restore(page: Page, zip: Buffer, report: string | RegExp, label = RESTORE) {
  await giveFile(page, label, "backup.zip", zip);
  await sees(page, report);
  await page.getByRole("status").getByRole("button", { name: "Dismiss" }).click();
}

/** What the fixture holds: a campaign with its battle under way, an army, a house rule, a draft, a mapping and a speed. */
async function assertAllIsThere(page: Page, drafts: string[]) {
  const all = await kept(page);
  const { armies, houseRules } = JSON.parse(all["hetman.referee"] as string);
  assert.deepEqual([armies.length, armies[0].name, houseRules], [1, "Marsh Levy", { fantasy: { draw_percent: "9" } }]);
  assert.deepEqual(draftsIn(all).sort(), drafts);
  assert.deepEqual(JSON.parse(all["hetman.mappings"] as string).picks, [{ rule: "Grim", trait: "stubborn" }]);
  await visit(page, "Campaign");
  await visit(page, "Continue");
  await visit(page, "Continue the game");
  await page.locator(".seat .board").waitFor();
}

test("a backup holds everything, and is restored elsewhere beside what is there, and only once", async () => {
  let zip = Buffer.of();
  await withServedPage(browser, server.url, async (page) => {
    await restore(page, FIXTURE, "The backup is restored. Games added: 1. Campaigns added: 1. Already here: 0.");
    await server.call("games", { example: "reed-sea" });
    await page.goto(`${server.address}#referee/settings`);
    await sees(page, "Rulebooks");
    const file = await downloaded(server, page, "Save a backup");
    assert.match(file, /hetman-backup-\d{4}-\d\d-\d\d\.zip$/);
    zip = readFileSync(file);
    const files = Object.entries(unzipSync(zip));
    assert.deepEqual(files.map(([name]) => name.split(".")[1]).sort(), ["campaign", "game", "game", "json"]);
    for (const [name, bytes] of files) {
      assert(!Buffer.from(bytes).includes("hetman.key"));
      writeFileSync(file, bytes);
      if (!name.endsWith(".json")) assert(hetman(name.split(".")[1] as string, "show", file));
    }
    await restore(page, zip, "Games added: 0. Campaigns added: 0. Already here: 3.");
    assert.equal((await kept(page))["hetman.speed"], "fast");
    await assertAllIsThere(page, ["Ford of Reeds"]);
  });

  await withServedPage(browser, elsewhere.url, async (page) => {
    await visit(page, "Build");
    await openScenario(page, DRAFT.replace("Ford of Reeds", "Mine"));
    await page.evaluate(() => localStorage.setItem("hetman.speed", "slow"));
    await visit(page, "Play");
    await restore(page, zip, "Games added: 2. Campaigns added: 1. Already here: 0.", "Open a scenario or game");
    await page.getByRole("listitem", { name: "The Reed Sea" }).waitFor();
    const once = await kept(page);
    await restore(page, zip, "Games added: 0. Campaigns added: 0. Already here: 3.");
    assert.deepEqual(await kept(page), once);
    assert.equal(once["hetman.speed"], "slow");
    await assertAllIsThere(page, ["Ford of Reeds", "Mine"]);
  });
});

test("a backup that cannot be used says why, and a damaged game does not hold back the rest", () =>
  withServedPage(
    browser,
    server.url,
    async (page) => {
      const index = (version: number) =>
        strToU8(JSON.stringify({ format: "hetman-backup", version, links: {}, kept: {} }));
      const zipped = (files: Record<string, Uint8Array>) => Buffer.from(zipSync(files, { level: 1 }));
      const many = Object.fromEntries(Array.from({ length: 1001 }, (_, count) => [`${count}.game`, Uint8Array.of()]));
      const { games } = await server.call<Home>("home");
      await restore(page, FIXTURE.subarray(0, -40), "backup.zip was not imported. It is damaged, or was cut short.");
      const altered = Buffer.from(zipSync({ "hetman-backup.json": index(1) }, { level: 0 }));
      altered.write("0", altered.indexOf('"version":') + 10);
      await restore(page, altered, "backup.zip was not imported. It is damaged, or was cut short.");
      await restore(page, Buffer.from(index(1)), "Zip its folder again");
      await restore(page, zipped({ "notes.txt": strToU8("Hello") }), "It is not a backup that Hetman made.");
      await restore(page, zipped({ "hetman-backup.json": index(2) }), "It is version 2, from a newer Hetman.");
      await restore(page, zipped({ "hetman-backup.json": index(1), ...many }), "more than 1000 games and campaigns");
      const rezipped = zipped({
        "club/hetman-backup.json": index(1),
        "club/torn.game": strToU8("SQLite format 3\0"),
        "club/whole.game": readFileSync(new URL("../../../tests/fixtures/games/pool-0.2.0.game", import.meta.url)),
        "__MACOSX/club/._whole.game": strToU8("notes"),
      });
      await restore(page, rezipped, /restored in part\. Games added: 1\..* torn\.game was left out\. [^.]+\.$/);
      assert.equal((await server.call<Home>("home")).games.length, games.length + 1);

      await field(page, RESTORE).setInputFiles(
        new URL("../../../tests/fixtures/pocket/games-0.2.0.json", import.meta.url).pathname,
      );
      await sees(page, /from Hetman 0\.2\.0 are now saved games/);
    },
    PHONE,
  ));

test("a draft that finds no room is held, offered in a backup, and saved beside another tab's version", () =>
  withServedPage(browser, server.url, async (page) => {
    await visit(page, "Build");
    await page.evaluate(() => {
      for (let size = 2 ** 23, count = 0; size >= 1; )
        try {
          localStorage.setItem(`filler${count++}`, "x".repeat(size));
        } catch {
          size /= 2;
        }
    });
    await openScenario(page, DRAFT);
    await sees(page, "This browser's storage is full.");
    await page.getByRole("combobox", { name: "Language" }).selectOption("pl");
    await page.getByRole("combobox", { name: "Język" }).selectOption("en");
    const index = unzipSync(readFileSync(await downloaded(server, page, "Save a backup")))["hetman-backup.json"];
    const held = JSON.parse(Buffer.from(index as Uint8Array).toString()).kept;
    assert.deepEqual(draftsIn(held), ["Ford of Reeds"]);

    // As if another tab had found the room first.
    await page.evaluate(
      (place) => {
        localStorage.clear();
        localStorage.setItem(place as string, '{"name": "Theirs"}');
      },
      Object.keys(held).find((key) => key.startsWith("hetman.draft")),
    );
    await sees(page, "Both versions are kept.");
    assert.deepEqual(draftsIn(await kept(page)).sort(), ["Ford of Reeds", "Theirs"]);
  }));
