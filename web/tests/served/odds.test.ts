/** The odds on the page are the command line's, and so are the battles behind them. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import type { Job } from "../../src/odds/job";
import type { Simulation, Summary, Sweep } from "../../src/odds/study";
import { field, launch, PHONE, press, region, sees, visit } from "../browser";
import { hetman, hetmanJson } from "../program";
import { nextCall, serve, withServedPage } from "../served";

const EXAMPLE = "border-skirmish";

interface Battle {
  winner: string | null;
  sides: { name: string; score: number }[];
}

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

function withPlan(battles: number, use: (page: Page) => Promise<void>, device?: typeof PHONE) {
  const plan = async (page: Page) => {
    await page.getByRole("spinbutton", { name: /^Battles/ }).fill(`${battles}`);
    await page.getByRole("spinbutton", { name: /^Seed/ }).fill("7");
    await use(page);
  };
  return withServedPage(browser, `${server.address}#odds?example=${EXAMPLE}`, plan, device);
}

async function assertCounts(page: Page, { wins, draws }: Summary) {
  const table = page.getByRole("table", { name: "Who wins", exact: true });
  await table.waitFor();
  const [first, second] = Object.values(wins);
  assert.deepEqual((await table.locator("td:nth-child(2)").allTextContents()).map(Number), [first, draws, second]);
}

/** Steps the open replay to its end, and leaves it. */
async function assertEnding(page: Page, winner: string | null, scores: number[]) {
  const replay = page.getByRole("dialog", { name: "Replay" });
  await replay.getByRole("slider").waitFor();
  await page.keyboard.press("End");
  await sees(replay.getByRole("status"), winner ?? /draw/i);
  const shown = await replay.getByText(/^Score /).allTextContents();
  assert.deepEqual(
    shown,
    scores.map((score) => `Score ${score}`),
  );
  await press(replay, "Close");
  await replay.waitFor({ state: "detached" });
}

async function downloaded(page: Page, button: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await file.path(), "utf8");
}

test("a swapped simulation with a house rule and a player has the counts and battles of the command line", () =>
  withPlan(40, async (page) => {
    const same = [EXAMPLE, "--seed=7", "--swap", "--player=2=random", "--rule=break_trigger=result"];
    const simulation = hetmanJson<Simulation>("sim", ...same, "--battles=40");
    await page.getByRole("checkbox", { name: /^Swap/ }).check();
    await page.getByRole("combobox", { name: simulation.sides[1]?.name }).selectOption("random");
    await field(page, "House rule").selectOption("Break trigger");
    await press(page, "Change");
    await field(page, "Break trigger").selectOption("result");
    await press(page, "Run the simulation");
    await assertCounts(page, simulation);
    assert.equal(await region(page, "Army or ground").getByRole("rowheader").count(), 4);
    assert.equal(await downloaded(page, "Download CSV"), hetman("sim", ...same, "--battles=40", "--csv=-"));

    const { typical } = simulation.replays;
    await page.getByRole("button", { name: /^A typical battle/ }).click();
    await assertEnding(page, typical.winner, typical.scores);

    const { winner, sides } = hetmanJson<Battle>("battle", ...same, "--battle=23");
    await page.getByRole("spinbutton", { name: /^Battle number/ }).fill("23");
    await press(page, "Watch");
    assert.match(await downloaded(page, "Save the report"), /"battle": ?23\b/);
    await assertEnding(
      page,
      winner,
      sides.map(({ score }) => score),
    );
  }));

test("a job outlasts a visit elsewhere, and cancelling it shows the battles fought by then", () =>
  withPlan(
    1_000_000,
    async (page) => {
      await press(page, "Run the simulation");
      await page.waitForFunction(() => document.querySelector<HTMLProgressElement>(".job-progress progress")?.value);
      await visit(page, "Campaign");
      await sees(page, "A new war");
      await visit(page, "Odds");
      await press(region(page, "Progress"), "Cancel");
      const told = await page.getByText(/^Cancelled after/).textContent();
      const battles = /after ([\d,]+)/.exec(told ?? "")?.[1]?.replaceAll(",", "");
      const counts = await page.getByRole("table", { name: "Who wins" }).locator("td:nth-child(2)").allTextContents();
      const counted = counts.reduce((sum, count) => sum + Number(count.replaceAll(",", "")), 0);
      assert.equal(counted, Number(battles));
      assert(counted > 0 && counted < 1_000_000);
    },
    PHONE,
  ));

test("a point of a sweep leads to its own battles, in lines and in a heat map", () =>
  withPlan(12, async (page) => {
    const unit = hetmanJson<Simulation>("sim", EXAMPLE, "--battles=1").sides[0]?.units[0]?.name;
    const same = [EXAMPLE, "--seed=7", "--battles=12", `--vary=${unit}.models=10..30:10`];
    const follow = async (point: Summary | undefined) => {
      assert(point);
      await assertCounts(page, point);
      await page.getByRole("button", { name: /^A typical battle/ }).click();
      await assertEnding(page, point.replays.typical.winner, point.replays.typical.scores);
    };
    const setRange = async (axis: string, range: Record<string, string>) => {
      for (const [part, value] of Object.entries(range))
        await field(page.getByRole("group", { name: axis, exact: true }), part).fill(value);
    };
    await press(page, "Sweep a unit or a rule");
    await setRange("Vary", { From: "10", To: "30", Step: "10" });
    await press(page, "Run the sweep");
    await page.getByText("The figures").click();
    await press(page, "30");
    await follow(hetmanJson<Sweep>("sweep", ...same).points[2]);

    await press(page, "Vary a second key");
    await field(page, "Unit or rules").last().selectOption("The battle");
    await setRange("And vary", { From: "2", To: "3", Step: "1" });
    await press(page, "Run the sweep");
    await page.locator(".heat").getByRole("button").nth(4).click();
    await follow(hetmanJson<Sweep>("sweep", ...same, "--vary=turns=2..3").points[4]);
  }));

test("Back closes a replay and leaves the results, and Close leaves nothing to go back through", () =>
  withPlan(4, async (page) => {
    await press(page, "Run the simulation");
    const replay = page.getByRole("dialog", { name: "Replay" });
    const watch = async () => {
      await page.getByRole("button", { name: /typical/i }).click();
      await replay.getByRole("slider").waitFor();
    };
    await watch();
    await page.goBack();
    await replay.waitFor({ state: "detached" });
    assert(await page.getByRole("table", { name: "Who wins", exact: true }).isVisible());
    await watch();
    await press(replay, "Close");
    await page.waitForFunction(() => history.state === null);
  }));

test("no point of a one-sided sweep is called the most even", () =>
  withPlan(20, async (page) => {
    await press(page, "Sweep a unit or a rule");
    await field(page, "Unit or rules").selectOption({ index: 0 });
    await field(page, "Key").selectOption({ label: "Attacks" });
    await field(page, "From").fill("9");
    await field(page, "To").fill("10");
    await press(page, "Run the sweep");
    await sees(page, "None of these values makes it even.");
    assert.equal(await page.getByText("The most even").count(), 0);
  }));

test("a double tap begins one job, and its result outlasts a reload", () =>
  withPlan(30, async (page) => {
    const begun = nextCall(page, /^jobs$/, "POST");
    await page.getByRole("button", { name: "Run the simulation" }).evaluate(async (button: HTMLElement) => {
      button.click();
      await new Promise((resolve) => setTimeout(resolve));
      button.click();
    });
    const { job } = JSON.parse((await begun).text);
    await sees(page, "30 battles from seed 7.");
    const [{ path }] = await Promise.all([nextCall(page, /^jobs\//), page.reload()]);
    assert.equal(path, `jobs/${job}`);
    await assertCounts(page, hetmanJson<Simulation>("sim", EXAMPLE, "--seed=7", "--battles=30"));
  }));

test("Cancel answers at once, however long the battles under way take", () =>
  withPlan(1_000_000, async (page) => {
    for (const { name } of hetmanJson<Simulation>("sim", EXAMPLE, "--battles=1").sides)
      await page.getByRole("combobox", { name }).selectOption("search");
    await press(page, "Run the simulation");
    await sees(page, "of the battles are fought");
    const [{ text }] = await Promise.all([nextCall(page, /^jobs\//, "DELETE"), press(page, "Cancel")]);
    assert.equal((JSON.parse(text) as Job).state, "stopped");
    await sees(page, /^Cancelled after|cancelled before any battle/);
  }));
