/** The guided first battle. The pupil plays whatever battle a seed gives, so nothing here rests on who wins. */
import assert from "node:assert/strict";
import { test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Scene } from "../../src/api/scene";
import { PHONE, press, region, sees } from "../browser";
import { nextCall, withServedPage } from "../served";
import { middleOf, Pupil, swipe } from "./pupil";
import { browser, newGame, openPanel, pieceNamed, server } from "./seated";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" } as const;
const SIDEWAYS = { ...SMALL_PHONE, viewport: { width: 740, height: 360 } };
const SMALL_SIDEWAYS = { ...SMALL_PHONE, viewport: { width: 568, height: 320 } };
const KEYBOARD = { viewport: { width: 960, height: 600 }, reducedMotion: "reduce" } as const;

const sceneOf = (page: Page) => server.call<Scene>(`seats/${page.url().split("#seat/")[1]}`);

async function send(page: Page, route: string, body?: object) {
  const { revision } = await sceneOf(page);
  await server.call(`seats/${page.url().split("#seat/")[1]}/${route}`, { ...body, revision });
}

let lastSeed = 0;

/** Sits at the battle as the start page leaves it, but with a seed: another for each test. */
function guided(name: string, device: BrowserContextOptions, use: (pupil: Pupil, page: Page) => Promise<void>) {
  const seed = ++lastSeed;
  test(name, async () => {
    const game = await newGame({ example: "first-charge", players: ["human", "search_quick"], seed });
    const localStorage = [
      { name: "hetman.speed", value: "instant" },
      { name: "hetman.guided", value: JSON.stringify([{ token: game.seats.first, skipped: false, partsRead: 0 }]) },
    ];
    const storageState = { cookies: [], origins: [{ origin: new URL(server.address).origin, localStorage }] };
    await game.sit("first", (page) => use(new Pupil(page), page), { ...device, storageState });
  });
}

function assertInOrder(heard: string[], wanted: RegExp[]) {
  const places = wanted.map((tip) => heard.findIndex((said) => tip.test(said)));
  assert(
    places.every((place, index) => place > (places[index - 1] ?? -1)),
    heard.join("\n"),
  );
}

test("one tap begins the battle, which is offered first to a newcomer and quietly afterwards", () =>
  withServedPage(
    browser,
    server.address,
    async (page) => {
      const offers = page.locator(".welcome").getByRole("button");
      await sees(page, "Choose a battle");
      assert.equal(await page.locator(".example-card").last().locator(".picture > *").count(), 0);
      assert.equal(await offers.first().getAttribute("class"), "primary");
      await page.getByRole("button", { name: "Play a guided first battle" }).tap();
      await sees(region(page, "Guide"), "Drag your Knights");
      const { sides, role } = await sceneOf(page);
      assert.deepEqual([role, sides[1].player], ["first", "search_quick"]);

      await page.getByRole("link", { name: "Leave this game" }).tap();
      assert.equal(await page.getByRole("button", { name: "Guided battle" }).getAttribute("class"), null);
      await page.getByRole("link", { name: "Continue" }).tap();
      await sees(region(page, "Guide"), "Drag your Knights");
    },
    SMALL_PHONE,
  ));

guided(
  "on a small phone, the tips alone lead through the battle, and outlast reloads",
  SMALL_PHONE,
  async (pupil, page) => {
    for (const middle of [/Now drag your Spearmen/, /needed/]) {
      const tip = await pupil.follow(middle);
      await page.reload();
      assert.equal(await pupil.follow(middle), tip);
    }
    const { log } = await sceneOf(page);
    const { roll } = log[Number(await page.locator("li:has(> .opened)").getAttribute("data-entry"))] ?? assert.fail();
    assert((await pupil.tip()).includes(`needed ${roll?.needs}:`));

    await pupil.follow();
    const lesson = [/into the ring/, /Begin the battle/, /Close in/, /ghost/, /within reach/, /red outline/, /odds/];
    assertInOrder(pupil.heard, [
      ...lesson,
      /Open the Log/,
      /Open this/,
      /he dice/,
      /needed/,
      /bove it/,
      /rule F/,
      /Next, try/,
    ]);
    await page.getByRole("img", { name: "Lessons done: 4 of 4" }).waitFor();
    await page.getByRole("link", { name: "Next battle" }).tap();
    await page.getByRole("dialog", { name: "Skirmish at the Boundary Stone" }).waitFor();
  },
);

guided("sideways, the guide follows an undo, and can be skipped and taken up again", SIDEWAYS, async (pupil, page) => {
  await pupil.follow(/Now drag your Spearmen/);
  assert.match(await pupil.after(() => press(page, "Undo")), /Close in on the enemy: drag your Knights/);

  await press(page, "Skip the guide");
  await page.reload();
  await press(page, "End turn");
  await sees(page, "Turn 2 of 4");
  assert.equal(await page.locator(".guide-words, .guide-marks, [data-pointed]").count(), 0);
  await press(page, "Show the guide");
  await pupil.follow(/Blades are crossed|Open the Log/);
  assert((await sceneOf(page)).log.some(({ type }) => type === "charged"));
});

guided("the keys that the tips name are enough", KEYBOARD, async (pupil, page) => {
  const keyFor: Record<string, string> = { N: "n", T: "t", "N, then the arrows": "n", "the arrows": "ArrowUp" };
  for (let tip = await pupil.tip(); !/rule F/.test(tip); ) {
    assert(pupil.heard.push(tip) < 40, pupil.heard.join("\n"));
    const named = tip.split("Keys: ")[1] ?? assert.fail(tip);
    tip = await pupil.after(() => page.keyboard.press(keyFor[named] ?? named));
  }
  await page.keyboard.press("Enter");
  await page.getByRole("img", { name: "Lessons done: 4 of 4" }).waitFor();
  await page.locator(".map-view:focus").waitFor();
});

guided("he may go his own way, and lose a unit", SMALL_PHONE, async (pupil, page) => {
  await pupil.tip();
  // A drag that starts out sideways, and ends outside the zone.
  const [x, y] = await middleOf(page.locator("[data-pointed]"));
  const field = await middleOf(page.locator(".map-mat"));
  await swipe(page, [x, y], [x + 40, y - 2], [x + 80, y - 10], field);
  await sees(region(page, "Guide"), "The rules do not allow that");
  await press(page, "Cancel");
  await press(page, "Deploy the rest for me");
  await pupil.follow(/Close in/);
  await send(page, "umpire", { commands: "losses Knights 8\nplace Spearmen at 8,17" });
  await sees(region(page, "Guide"), "Select your Spearmen");

  const { id } = pieceNamed(await sceneOf(page), "Footpads");
  const from = (await pupil.spot(".guide-marks .unit", ".map-view")) ?? assert.fail();
  await pupil.after(async () =>
    swipe(page, from, [from[0], from[1] - 10], await middleOf(page.locator(`.map-tray[data-piece=${id}] .base`))),
  );
  await region(page, "The order").getByRole("heading", { name: "Charge" }).waitFor();
  await pupil.follow(/End turn/);
  await page.getByRole("img", { name: "Lessons done: 2 of 4" }).waitFor();
});

guided(
  "a small phone on its side has a map, and the result waits for the lesson",
  SMALL_SIDEWAYS,
  async (pupil, page) => {
    await pupil.follow(/Now drag your Spearmen/);
    assert(((await page.locator(".map-view").boundingBox())?.height ?? 0) > 200);
    await pupil.follow(/Open the Log/);
    while ((await sceneOf(page)).waiting.for !== "nothing") await send(page, "delegate");
    await page.locator(".strip[data-mood=over]").waitFor();
    assert.equal(await region(page, "The end of the battle").count(), 0);
    await pupil.follow();
    await page.getByRole("button", { name: "Watch the replay" }).tap({ trial: true });
  },
);

test("the battle's names are in the player's language", async () => {
  const { text } = await server.call<{ text: string }>("examples/first-charge?lang=pl");
  assert.match(text, /first_turn: "Straż miejska".*name: "Rycerze"/s);
});

test("on a phone, a finger scrolls the units to deploy, and an open panel leaves the dice tray in sight", async () => {
  const game = await newGame({ example: "river-crossing", players: ["human", "cards"], own_dice: true });
  async function roll(page: Page) {
    const muster = page.getByRole("group", { name: "Units to deploy" });
    const [x, y] = await middleOf(muster.getByRole("button").first());
    await swipe(page, [x, y], [x - 20, y], [x - 50, y]);
    assert.equal(await muster.evaluate((tray) => Math.round(tray.scrollLeft)), 50);
    await press(page, "Deploy the rest for me");
    await region(page, "Your dice").waitFor();
    await openPanel(page, "Log");
    const answered = nextCall(page, /\/dice$/);
    await page.getByRole("button", { name: "Roll for me" }).tap();
    assert.equal((await answered).status, 200);
  }
  await game.sit("first", roll, SMALL_PHONE);
});
