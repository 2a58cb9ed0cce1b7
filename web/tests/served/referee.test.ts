/** The referee's screens, on a phone and by touch. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import { percent, words } from "../../src/components/format";
import type { Answer } from "../../src/referee/referee";
import { field, launch, PHONE, region, sees } from "../browser";
import { IS_SITE, PROGRAM, serve, withServedPage } from "../served";

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

function onPhone(name: string, path: string, use: (page: Page) => Promise<void>) {
  test(name, () => withServedPage(browser, `${server.address}#referee/${path}`, use, PHONE));
}

const tap = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).tap();

function ask(line: string): Answer {
  return JSON.parse(execFileSync(PROGRAM, ["ask", ...line.split(" "), "--json"], { encoding: "utf8" }));
}

async function assertOdds(page: Page, { outcomes }: Answer) {
  await page.locator(".odds[aria-busy=false] .outcomes").waitFor();
  const shown = await region(page, "Odds").locator(".outcomes li").allTextContents();
  const expected = Object.entries(outcomes).map(([name, chance]) => `${words(name)} ${percent(chance)}`);
  assert.deepEqual(shown.sort(), expected.sort());
}

const MELEE = `ask/fantasy.melee?q=${encodeURIComponent('{"facts":{"unit":{"models":20}}}')}`;

onPhone("a melee takes the ground as facts", MELEE, async (page) => {
  await assertOdds(page, ask("fantasy.melee unit.models=20"));
  for (const fact of [/^Uphill/, /^Obstacle/]) await page.getByLabel(fact).tap();
  await assertOdds(page, ask("fantasy.melee unit.models=20 uphill obstacle"));
});

const RALLY = `ask/fantasy.rally?q=${encodeURIComponent('{"facts":{"unit":{"morale":6}}}')}`;

onPhone("a question outlasts a lost connection, and is settled with the player's dice", RALLY, async (page) => {
  await assertOdds(page, ask("fantasy.rally unit.morale=6"));
  await page.context().setOffline(true);
  await tap(page, "Raise Unit morale");
  if (!IS_SITE) {
    await sees(page, "The server does not answer");
    await page.context().setOffline(false);
  }
  await assertOdds(page, ask("fantasy.rally unit.morale=7"));

  await tap(page, "Own dice");
  await sees(page, "Roll 2D6");
  for (const name of ["3", "4", "Use these dice"]) await tap(page, name);
  await sees(page.getByRole("dialog"), "Rallies");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

async function drop(page: Page, name: string, bytes: number[]) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes },
  );
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
}

onPhone("a dropped roster becomes an army", "armies", async (page) => {
  const roster = "../tests/fixtures/armies/marsh.rosz";
  const army = JSON.parse(execFileSync(PROGRAM, ["import", roster, "--json"], { stdio: "pipe", encoding: "utf8" }));
  await field(page, "Import an army").setInputFiles({
    name: "empty.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("\n"),
  });
  await sees(page, "empty.csv was not imported");
  await drop(page, "marsh.rosz", [...readFileSync(roster)]);
  await sees(page, `${army.name} is added`);
  assert.equal(await page.locator(".entry").count(), army.units.length);
});
