/** Commanding on the map, against the real server: by mouse, by keyboard alone and by touch. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import type { Seats } from "../../src/api/home";
import type { Piece, Point, Replay, Scene } from "../../src/api/scene";
import { ACTED_OUT } from "../../src/map/acted";
import { distance } from "../../src/map/geometry";
import { launch, PHONE, press, region } from "../browser";
import { atRest, DESKTOP, nextCall, serve, withServedPage } from "../served";

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

const MARKUP = "<img src=x onerror=alert(1)>";
const FIELD = { width: 36, depth: 30 };
const KNIGHTS = { name: "Knights", kind: "cavalry", models: 6, move: 7, melee: 4, strength: 4, at: [10, 10] };
const BOWMEN = { name: "Bowmen", models: 10, weapon: { kind: "bow", range: 24, strength: 3 }, at: [28, 5] };
const RAIDERS = { name: "Raiders", models: 12, at: [10, 20], facing: 180 };

function skirmish(ours: object[] = [KNIGHTS, BOWMEN], more: object = {}) {
  const sides = [
    { name: "Crown", units: ours },
    { name: "Horde", units: [RAIDERS] },
  ];
  return JSON.stringify({
    name: "Skirmish",
    rules: "fantasy",
    turns: 2,
    first_turn: "Crown",
    field: FIELD,
    sides,
    ...more,
  });
}

/** A seat's page, and what the server holds. */
class Sitting {
  constructor(
    readonly page: Page,
    private readonly seats: Seats,
  ) {}

  scene = () => server.call<Scene>(`seats/${this.seats.umpire}`);
  order = () => region(this.page, "The order");
  label = (name: string) => this.page.locator(".map-tag", { hasText: name });

  async post(role: keyof Seats, orders: string) {
    const { revision } = await server.call<Scene>(`seats/${this.seats[role]}`);
    await server.call(`seats/${this.seats[role]}/orders`, { orders, revision });
  }

  async rule(commands: string) {
    await server.call(`seats/${this.seats.umpire}/umpire`, { commands, revision: (await this.scene()).revision });
  }

  async piece(name: string): Promise<Piece> {
    return (await this.scene()).position.pieces.find((piece) => piece.name === name) ?? assert.fail(name);
  }

  /** Where a point of the field is on the screen, as the first side sits. */
  async pixel([x, y]: Point): Promise<Point> {
    const mat = (await this.page.locator(".map-mat").boundingBox()) ?? assert.fail();
    return [mat.x + (mat.width * x) / FIELD.width, mat.y + mat.height * (1 - y / FIELD.depth)];
  }

  async drag(from: Point | Locator, to: Point) {
    if (Array.isArray(from)) await this.page.mouse.move(...(await this.pixel(from)));
    else await from.hover();
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.pixel(to)), { steps: 3 });
    await this.page.mouse.up();
  }

  /** Does something that changes the game, and waits until it has. */
  async change(action: () => Promise<unknown>) {
    const answered = nextCall(this.page, /\/(orders|umpire)$/);
    await action();
    assert.equal((await answered).status, 200);
    await this.order().waitFor({ state: "detached" });
    await atRest(this.page);
  }

  async assertStands(name: string, at: Point, facing: number) {
    const place = (await this.piece(name)).place ?? assert.fail(`${name} is not on the field`);
    assert(distance(place.at, at) < 0.3, `${name} is at ${place.at}`);
    assert.equal(place.facing, facing);
  }
}

interface Setup {
  scenario?: string;
  role?: keyof Seats;
  players?: string[];
  device?: BrowserContextOptions;
}

function seated(name: string, setup: Setup, use: (sitting: Sitting, page: Page) => Promise<void>) {
  const { scenario = skirmish(), role = "first", players = ["human", "cards"], device = DESKTOP } = setup;
  test(name, async () => {
    const { seats } = await server.call<{ seats: Seats }>("games", { scenario, players, seed: 1 });
    const storageState = {
      cookies: [],
      origins: [{ origin: new URL(server.address).origin, localStorage: [{ name: "hetman.speed", value: "instant" }] }],
    };
    async function play(page: Page) {
      await page.locator(".map-mat").waitFor();
      await use(new Sitting(page, seats), page);
    }
    await withServedPage(browser, `${server.address}#seat/${seats[role]}`, play, {
      ...device,
      storageState,
      reducedMotion: "reduce",
    });
  });
}

const UNDEPLOYED = { scenario: skirmish([KNIGHTS, { ...BOWMEN, at: undefined }]) };

seated("a battle is played to its end with the mouse", UNDEPLOYED, async (sitting, page) => {
  const recruit = page.getByRole("group", { name: "Units to deploy" }).getByRole("button", { name: "Bowmen" });
  await sitting.drag(recruit, [28, 15]);
  await sitting.order().locator(".problem").waitFor();
  assert(await page.getByRole("button", { name: "Confirm" }).isDisabled());
  await sitting.change(() => sitting.drag(recruit, [28, 5]));
  await sitting.assertStands("Bowmen", [28, 5], 0);
  await sitting.change(() => press(page, "Begin the battle"));

  await sitting.drag([28, 5], [28, 11]);
  await sitting.order().getByRole("heading", { name: "Run" }).waitFor();
  await sitting.order().getByText("gives up the chance to charge with: Knights").waitFor();
  await press(page, "Cancel");

  await sitting.label("Knights").click();
  const odds = nextCall(page, /\/odds/);
  await sitting.label("Raiders").hover();
  const [, raiders] = JSON.parse((await odds).text).units;
  const shown = sitting.order().getByRole("listitem").filter({ hasText: "Raiders" });
  await shown.getByText(`loses ${Math.round(raiders.losses * 10) / 10}`).waitFor();
  await sitting.order().getByText("Exact odds.").waitFor();
  await sitting.label("Raiders").click();
  await sitting.change(() => press(page, "Confirm"));
  assert.deepEqual((await sitting.piece("Knights")).fighting, [(await sitting.piece("Raiders")).id]);

  await sitting.drag([28, 5], [28, 7]);
  await sitting.order().getByText("2″ of 4″").waitFor();
  await sitting.drag(page.locator("[data-handle=turn]"), [22, 13]);
  await sitting.change(() => press(page, "Confirm"));
  await sitting.assertStands("Bowmen", [28, 7], 315);

  while ((await sitting.scene()).waiting.for !== "nothing") await sitting.change(() => press(page, "End turn"));
  await region(page, "The end of the battle")
    .getByText((await sitting.scene()).verdict)
    .waitFor();
});

// After the move they face the Raiders squarely, as they must to shoot (F51).
const NEAR_THE_RAIDERS = skirmish([{ ...BOWMEN, at: [17, 5] }]);

seated("a move and a shot are ordered by keyboard alone", { scenario: NEAR_THE_RAIDERS }, async (sitting, page) => {
  const type = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await type("n ArrowUp ArrowUp q q");
  await sitting.change(() => type("Enter"));
  await sitting.assertStands("Bowmen", [17, 7], 330);

  await type("n t");
  await sitting.order().getByRole("heading", { name: "Shoot" }).waitFor();
  await type("Escape");
  await sitting.order().waitFor({ state: "detached" });
  await sitting.change(() => type("t Enter"));
  assert((await sitting.scene()).log.some(({ type }) => type === "shot"));
});

seated("a phone zooms by a pinch, and charges and moves by touch", { device: PHONE }, async (sitting, page) => {
  const screen = await page.context().newCDPSession(page);
  /** Slow by its timestamps, since Chromium would take a quick one for a fling, and the next tap for stopping it. */
  async function swipe(...steps: Point[][]) {
    const start = Date.now() / 1000 - steps.length * 0.2;
    for (const [step, fingers] of [...steps, []].entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      const type = step === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step * 0.2 });
    }
  }
  const spread = (gap: number): Point[] => [
    [180 - gap, 350],
    [180 + gap, 350],
  ];
  const span = async () => distance(await sitting.pixel([0, 0]), await sitting.pixel([10, 0]));
  const before = await span();
  await swipe(spread(50), spread(55), spread(60));
  await page.locator(".map-top[style*='scale(1)']").waitFor({ state: "attached" });
  assert(Math.abs((await span()) / before - 1.2) < 0.02);

  await sitting.label("Knights").tap();
  await region(page, "The selected unit").getByRole("heading", { name: "Knights" }).waitFor();
  await sitting.label("Raiders").tap();
  await sitting.order().getByRole("list", { name: "Odds" }).waitFor();
  assert.equal((await sitting.piece("Knights")).fighting, undefined);
  await sitting.change(() => page.getByRole("button", { name: "Confirm" }).tap());
  assert.equal((await sitting.piece("Knights")).fighting?.length, 1);

  await page.getByRole("button", { name: "Show the whole field" }).tap();
  await swipe([await sitting.pixel([28, 5])], [await sitting.pixel([28, 6.5])], [await sitting.pixel([28, 8])]);
  await sitting.change(() => page.getByRole("button", { name: "Confirm" }).tap());
  await sitting.assertStands("Bowmen", [28, 8], 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

const WINGED = skirmish([
  { name: "Pikes", models: 10, move: 4, at: [16, 6], wing: "left" },
  { name: "Guild", models: 10, move: 6, at: [22, 6], wing: "left" },
  { ...BOWMEN, at: [30, 10], facing: 315, wing: "right" },
]);

seated("several units are dragged as a line, wheel, and shoot", { scenario: WINGED }, async (sitting, page) => {
  await sitting.label("Pikes").click();
  await sitting.label("Guild").click({ modifiers: ["Shift"] });
  await region(page, "The selected units").getByRole("heading", { name: "Left wing" }).waitFor();
  await sitting.drag([16, 6], [16.1, 9]);
  await page.locator(".field-ghost").nth(1).waitFor();
  await sitting.change(() => press(page, "Confirm"));
  await sitting.assertStands("Pikes", [16, 9], 0);
  await sitting.assertStands("Guild", [22, 9], 0);
  await press(page, "Undo");
  await press(page, "Left wing");
  await region(page, "The selected units").getByRole("button", { name: "Advance" }).waitFor();
  await page.locator(".map-view").press("e");
  await sitting.change(() => page.keyboard.press("Enter"));
  await sitting.assertStands("Guild", [22, 6], 15);

  await page.keyboard.down("Shift");
  await sitting.drag([12, 14], [35, 1]);
  await page.keyboard.up("Shift");
  await press(page, "Shoot the nearest");
  await sitting.order().getByRole("list", { name: "Odds" }).waitFor();
  await sitting.change(() => press(page, "Confirm"));
  assert((await sitting.scene()).log.some(({ text }) => text.includes("Bowmen shot at Raiders")));
});

seated("on a phone, a wing is given a plan", { scenario: WINGED, device: PHONE }, async (sitting, page) => {
  const plans = async () => (await sitting.scene()).position.pieces.slice(0, 3).map(({ plan }) => plan?.intent);
  await press(page, "Left wing");
  await press(page, "Plan…");
  await press(page, "Outflank");
  await sitting.change(() => press(page, "Give the plan"));
  assert.deepEqual(await plans(), ["outflank", "outflank", undefined]);
  await region(page, "The selected units").getByText("plan: go round").waitFor();
  await sitting.label("Pikes").tap();
  await press(page, "Plan…");
  await sitting.change(() => press(page, "Cancel the plan"));
  assert.deepEqual(await plans(), ["outflank", undefined, undefined]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

const HOST = skirmish(
  Array.from({ length: 64 }, (_, n) => ({ name: `Band ${n}`, models: 1, at: [2 + 4 * (n % 16), 2 + 3 * (n >> 4)] })),
  { field: { width: 66, depth: 30 } },
);

seated("an order goes to more units than a line could name", { scenario: HOST }, async (sitting, page) => {
  await press(page, "Army");
  await press(page, "Advance");
  await sitting.change(() => press(page, "Confirm"));
  assert(((await sitting.piece("Band 63"))?.place?.at[1] ?? 0) > 12);
});

const MUSTERING = { scenario: skirmish([KNIGHTS, BOWMEN].map((unit) => ({ ...unit, at: undefined }))) };

seated("an army is dragged onto the table as a line", MUSTERING, async (sitting, page) => {
  await press(page, "Army");
  const recruit = page.getByRole("group", { name: "Units to deploy" }).getByRole("button", { name: "Bowmen" });
  await sitting.change(() => sitting.drag(recruit, [18, 4]));
  const [left, right] = await Promise.all(["Knights", "Bowmen"].map((name) => sitting.piece(name)));
  assert(left?.place && right?.place && left.place.at[0] < 18 && right.place.at[0] > 18);
  assert.equal(left.place.at[1], right.place.at[1]);
});

const SECOND: Setup = {
  role: "second",
  players: ["cards", "human"],
  scenario: skirmish([BOWMEN], { first_turn: "Horde" }),
};

seated("the second side sits at its own edge, so that up is forward", SECOND, async (sitting, page) => {
  for (const key of ["n", "ArrowUp"]) await page.keyboard.press(key);
  await sitting.change(() => page.keyboard.press("Enter"));
  await sitting.assertStands("Raiders", [10, 19], 180);
  const top = async (name: string) => (await sitting.label(name).boundingBox())?.y ?? assert.fail(name);
  assert((await top("Raiders")) > (await top("Bowmen")));
});

const CHARGED: Setup = { role: "second", players: ["human", "human"] };

seated(
  "a charge is answered out of turn by a plain button, with the charger marked",
  CHARGED,
  async (sitting, page) => {
    await sitting.post("second", "Raiders: when charged ask");
    await sitting.post("first", "charge Knights Raiders");
    await page.locator(".map-tag[data-mark=aimed]", { hasText: "Knights" }).waitFor();
    await sitting.change(() => page.locator(".field-bar").getByRole("button", { name: "Retreat" }).click());
    const [, y] = (await sitting.piece("Raiders")).place?.at ?? assert.fail();
    assert(y > 20, `Raiders are at y = ${y}`);
  },
);

seated("the umpire drags any piece anywhere, once he has asked to", { role: "umpire" }, async (sitting, page) => {
  assert(!(await page.getByLabel("Place freely").isChecked()));
  await page.getByLabel("Place freely").check();
  await sitting.drag([10, 20], [25, 25]);
  await sitting.change(() => press(page, "Confirm"));
  await sitting.assertStands("Raiders", [25, 25], 180);
});

seated(
  "a name like markup stays text",
  { scenario: skirmish([{ ...KNIGHTS, name: MARKUP }]) },
  async (sitting, page) => {
    await sitting.label(MARKUP.slice(0, 20)).click();
    await region(page, "The selected unit").getByRole("heading", { name: MARKUP }).waitFor();
    await sitting.label("Raiders").click();
    await sitting.order().getByRole("listitem").filter({ hasText: MARKUP }).waitFor();
    assert.equal(await page.locator("img, [onerror]").count(), 0);
  },
);

const PRIEST = {
  name: "Priest",
  traits: ["character"],
  with: "Bowmen",
  powers: [
    { name: "Wrath", trait: "hatred" },
    { name: "Stone", trait: "thick_hide" },
  ],
};
const BLESSED = { scenario: skirmish([KNIGHTS, BOWMEN, PRIEST]), device: PHONE };

seated("on a phone, a joined character blesses a friend", BLESSED, async (sitting, page) => {
  await sitting.label("Bowmen").tap();
  const priest = page.getByRole("button", { name: "★ Priest" });
  assert(((await priest.boundingBox())?.x ?? assert.fail()) < PHONE.viewport.width / 2);
  await priest.tap();
  await press(page, "Wrath");
  await sitting.order().getByText("The chance to cast it is 58%.").waitFor();
  await sitting.order().locator(".pending").waitFor({ state: "detached" });
  assert.doesNotMatch(await sitting.order().innerText(), /loses|Stone/);
  await sitting.change(() => press(page, "Confirm"));
  assert((await sitting.scene()).log.some(({ type }) => type === "used"));
});

seated("losses that are taken back stop floating over the table", { role: "umpire" }, async (sitting, page) => {
  const loss = page.locator(".map-acting .loss");
  await page.evaluate(() => addEventListener("animationend", (event) => event.stopPropagation(), true));
  await sitting.rule("losses Raiders 2");
  await loss.waitFor({ state: "attached" });
  await press(page, "Undo");
  await loss.waitFor({ state: "detached" });
});

test("every type of entry that the map acts out is one that battles log, with both its units", async () => {
  const battles = ["siege-sortie", "wagon-fort"].map((example) => server.call<Replay>("replay", { example, seed: 1 }));
  const entries = (await Promise.all(battles)).flatMap(({ log }) => log.filter(({ unit, other }) => unit && other));
  const unmet = Object.keys(ACTED_OUT).filter((acted) => !entries.some(({ type }) => type === acted));
  assert.deepEqual(unmet, []);
});

test("a test on one die is passed or failed, and a weapon of no named kind has only its figures", async () => {
  const { log, sheets } = await server.call<Replay>("replay", { example: "wagon-fort", seed: 1 });
  const tests = log.flatMap(({ text, roll }) => (text.startsWith("Composure test") && roll) || []);
  assert.deepEqual(new Set(tests.map(({ passed, result }) => `${result} ${passed}`)), new Set(["0 false", "1 true"]));
  const weapons = Object.values(sheets).flatMap(({ profile }) => profile.filter(({ key }) => key === "weapon"));
  assert(weapons.some(({ value }) => value === "range 45"));
});
