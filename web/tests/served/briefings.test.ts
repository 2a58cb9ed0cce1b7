/** A scenario's briefings, in the editor and at each seat. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, press, sees } from "../browser";
import { withServedPage } from "../served";
import { downloaded, openScenario } from "./building";
import { browser, newGame, openPanel, server } from "./seated";

const scenario = `{briefing: "Take the ford.\\n<b>At dawn.</b>", sides: [
  {name: Crown, briefing: Owls will call., units: [{name: Pikes}]},
  {name: Horde, briefing: Larks will sing., units: [{name: Ogres}]}]}`;

test("a seat shows the common briefing and its own, as text", async () => {
  const game = await newGame({ scenario, players: ["human", "human"] });
  await game.sit(
    "first",
    async (page) => {
      await openPanel(page, "Log");
      await sees(page, "<b>At dawn.</b>");
      await sees(page, "Owls will call.");
      assert.doesNotMatch(await page.content(), /Larks/);
    },
    PHONE,
  );
  const watched = JSON.stringify(await game.scene("spectator"));
  assert.match(watched, /Take the ford/);
  assert.doesNotMatch(watched, /Owls|Larks/);
});

test("the editor keeps a briefing of several lines", () =>
  withServedPage(browser, `${server.address}#edit`, async (page) => {
    await openScenario(page, scenario);
    await press(page, "Battle");
    await page.getByRole("textbox", { name: "Briefing" }).fill("Hold: the hill.\nTill dusk.");
    await press(page, "Armies");
    await page.getByText("Secret briefing", { exact: true }).last().click();
    await page.getByRole("textbox", { name: "Secret briefing: Horde" }).fill("Wait.");
    const file = readFileSync(await downloaded(server, page), "utf8");
    assert.match(file, /briefing: \|-\n {2}Hold: the hill\.\n {2}Till dusk\.\n/);
    assert.match(file, /briefing: Owls will call\..*briefing: Wait\./s);
  }));
