/** Paper for the table, printed by the browser and read back. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { field, PHONE, press, sees } from "../browser";
import { newGame, openPanel } from "./seated";

const regiments = Array.from({ length: 30 }, (_, index) => ({ name: `Хоругвь ${index + 1}`, points: 10 }));
const scenario = JSON.stringify({
  name: "Wolf <b>Ford",
  terrain: [
    {
      kind: "forest",
      line: [
        [30, 40],
        [50, 40],
      ],
      width: 10,
    },
  ],
  sides: [
    { name: "Crown", briefing: "Bribe the ferryman.", units: regiments },
    { name: "Horde", briefing: "Spring at dusk.", units: [{ name: "Lurkers", hidden: true, at: [40, 40] }] },
  ],
});

async function printed(page: Page): Promise<{ pages: string[]; info: string }> {
  const input = await page.pdf({ preferCSSPageSize: true });
  const text = execFileSync("pdftotext", ["-raw", "-", "-"], { input, encoding: "utf8" });
  const pages = text.replaceAll("\n", " ").split("\f").slice(0, -1);
  return { pages, info: execFileSync("pdfinfo", ["-"], { input, encoding: "utf8" }) };
}

async function openPaper(page: Page) {
  await openPanel(page, "More");
  await press(page, "Print");
  await sees(page, "Laying out the table");
  return page.getByRole("dialog", { name: "Paper for the table" });
}

test("the umpire's paper gives each handout its own leaves, and covers secrets on the screen", async () => {
  const game = await newGame({ scenario, players: ["human", "human"] });
  await game.sit("umpire", async (page) => {
    const dialog = await openPaper(page);
    assert.doesNotMatch(await dialog.innerText(), /ferryman|Lurkers/);
    // The second half of a double tap on Print must not take away the blank backs.
    await dialog.getByLabel("Print on both sides").dispatchEvent("click", { detail: 2 });
    const { pages, info } = await printed(page);
    assert.match(info, /\(A4\)/);
    const owners = pages.map((text) => /Secret: \w+|For both sides|Left blank/.exec(text)?.[0]);
    for (let back = 1; back < pages.length; back += 2) {
      const isCutOut = pages[back - 1]?.includes("Panic test if shot");
      assert.equal(owners[back], isCutOut || !pages[back]?.includes(" / 2") ? "Left blank" : owners[back - 1]);
    }
    const all = pages.join(" ");
    assert.match(all, /Wolf <b>Ford.*Reference sheet.*ferryman.*Spring at dusk/);
    for (const [index, { name }] of regiments.entries()) {
      assert(all.includes(`${index + 1} ${name} 10 10`), name);
      assert(all.includes(`${index + 1}. ${name}`), name);
    }
    assert.equal(pages.filter((text) => /Reference sheet/.test(text) && /F60–F62/.test(text)).length, 1);

    await field(dialog, "For whom").selectOption("Horde");
    await field(dialog, "Size of paper").selectOption("Letter");
    await dialog.getByLabel("Print on both sides").uncheck();
    await press(dialog, "Reference sheet");
    await sees(dialog, "3 pages");
    const horde = await printed(page);
    assert.match(horde.info, /\(letter\)/);
    assert.equal(horde.pages.length, 3);
    assert.doesNotMatch(horde.pages.join(), /ferryman|Хоругвь/);
  });
});

test("a seat prints only its own secrets, and Back closes the dialog", async () => {
  const game = await newGame({ scenario, players: ["human", "human"] });
  await game.sit(
    "second",
    async (page) => {
      const dialog = await openPaper(page);
      const all = (await printed(page)).pages.join();
      assert.match(all, /Spring at dusk.*Lurkers/);
      assert.doesNotMatch(all, /ferryman|Хоругвь/);
      await page.goBack();
      await dialog.waitFor({ state: "detached" });
      assert.match(page.url(), /#seat\//);
      assert.equal(await page.locator(".paper-printed").count(), 0);
    },
    PHONE,
  );
});
