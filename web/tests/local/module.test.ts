/** The module is built with other compilers, libraries and word sizes than the program, and must answer as it does. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import type { Choices, NewBattle } from "../../src/api/generate";
import type { Home, Seats } from "../../src/api/home";
import type { Prices } from "../../src/api/prices";
import type { Scene } from "../../src/api/scene";
import type { Job } from "../../src/odds/job";
import type { Catalogue } from "../../src/referee/catalogue";
import { callModule, module } from "../module";
import { hetmanJson } from "../program";
import { serve } from "../served";

const server = await serve();
after(() => server.stop());

async function callServer(method: string, path: string, body?: string | Buffer) {
  const response = await fetch(`${server.address}api/${path}`, { method, body: body as BodyInit });
  return { status: response.status, text: await response.text() };
}

async function sameReply<Reply>(path: string, body?: string | Buffer, about = path): Promise<Reply> {
  const method = body === undefined ? "GET" : "POST";
  const reply = callModule(method, path, body);
  assert.deepEqual(reply, await callServer(method, path, body), about);
  return JSON.parse(reply.text);
}

function filesUnder(path: string): string[] {
  return statSync(path).isFile() ? [path] : readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

const fixtures = (folder: string) => filesUnder(fileURLToPath(new URL(`../../../tests/${folder}`, import.meta.url)));
const { examples }: Home = JSON.parse(callModule("GET", "home").text);

test("every question's example has the same odds and throw, in every language", async () => {
  for (const lang of ["en", "ru", "pl"]) {
    const { questions } = await sameReply<Catalogue>(`catalogue?lang=${lang}`);
    for (const { name, example } of questions)
      await sameReply(
        `referee/ask?lang=${lang}`,
        JSON.stringify({ ask: name, facts: example, seed: 2 ** 53 - 1 }),
        name,
      );
  }
});

test("every example's battle is the same, word for word", async () => {
  for (const { name } of examples) await sameReply("replay", JSON.stringify({ example: name, seed: 3 }), name);
  const players = ["search_quick", "random"];
  await sameReply("replay?lang=ru", JSON.stringify({ example: "border-skirmish", seed: 3, players }));
});

test("every example's units have the same prices, part by part", async () => {
  const { rulebooks } = await sameReply<Catalogue>("catalogue");
  const priced = examples.filter(({ rules }) => rulebooks.some((book) => book.name === rules && book.has_prices));
  assert(priced.length > 0);
  for (const { name, rules } of priced) {
    const { text } = await sameReply<{ text: string }>(`examples/${name}`);
    const { house_rules, sides } = await sameReply<{ house_rules?: object; sides: { units?: object[] }[] }>(
      "drafts/read",
      text,
    );
    const units = sides.flatMap((side) => side.units ?? []);
    const prices = await sameReply<Prices>("prices", JSON.stringify({ rules, house_rules, units }), name);
    assert.deepEqual(
      prices.units.filter((unit) => "error" in unit),
      [],
      name,
    );
  }
});

/** Plays every batch of a job, as the page's workers do between them. */
function resultOfJob<Result>(request: object): Result | undefined {
  const { job } = JSON.parse(callModule("POST", "jobs", JSON.stringify(request)).text);
  const step = (route: string, body?: Uint8Array) => {
    const reply = module.answer({ method: "POST", path: `batches/${job}/${route}`, language: "en", body });
    assert.equal(reply.status, 200);
    return Buffer.from(reply.body);
  };
  const deal = () => JSON.parse(step("deal").toString()).batch;
  for (let batch = deal(); batch; batch = deal())
    if (batch.count > 0) step("take", step("play", Buffer.from(JSON.stringify(batch))));
  return (JSON.parse(callModule("GET", `jobs/${job}`).text) as Job<Result>).result;
}

test("a seed gives the same new battle in each ruleset", async () => {
  const { rulesets } = await sameReply<Choices>("choices");
  for (const [seed, { name: rules }] of rulesets.entries()) {
    const made = resultOfJob<NewBattle>({ kind: "new", rules, points: 200, seed });
    const native = hetmanJson<NewBattle>("new", `--rules=${rules}`, "--points=200", `--seed=${seed}`);
    assert.deepEqual(made, native);
  }
});

test("every roster, spreadsheet and scenario is read or refused alike", async () => {
  const rosters = process.env.HETMAN_ROSTERS ? filesUnder(process.env.HETMAN_ROSTERS) : [];
  for (const file of [...fixtures("fixtures/armies"), ...rosters])
    await sameReply(`import?name=${encodeURIComponent(basename(file))}`, readFileSync(file), file);
  for (const file of fixtures("scenarios")) await sameReply("drafts/read", readFileSync(file), file);
});

test("each encoding that the page offers is read alike", async () => {
  const sheet = (name: number[]) =>
    Buffer.concat([Buffer.from("Name,Models\n"), Buffer.from(name), Buffer.from(",5\n")]);
  const wide = Buffer.from("\uFEFFName,Models\nŁucznicy,5\n", "utf16le");
  const files: [string, Buffer, string][] = [
    ["windows-1250", sheet([0xa3, 0xb9, 0x6b]), "Łąk"],
    ["windows-1251", sheet([0xce, 0xf0, 0xea]), "Орк"],
    ["windows-1252", sheet([0xc9, 0x6c, 0x8c]), "ÉlŒ"],
    ["utf-16", wide, "Łucznicy"],
    ["utf-16", Buffer.from(wide).swap16(), "Łucznicy"],
  ];
  for (const [encoding, bytes, name] of files) {
    const { units } = await sameReply<{ units: { name: string }[] }>(`import?name=a.csv&encoding=${encoding}`, bytes);
    assert.equal(units[0]?.name, name);
  }
});

test("a game is played alike, with typed orders, hints and undo", async () => {
  const scenes: Scene[] = [];
  for (const call of [callModule, callServer]) {
    const granted = async (path: string, body?: object) => {
      const { status, text } = await call(body ? "POST" : "GET", path, JSON.stringify(body));
      assert.equal(status, 200, text);
      return JSON.parse(text);
    };
    const { seats }: { seats: Seats } = await granted("games", {
      example: "river-crossing",
      seed: 5,
      players: ["human", "cards"],
    });
    const seat = `seats/${seats.first}`;
    const move = async (route: string, body = {}): Promise<Scene> =>
      (await granted(`${seat}/${route}`, { ...body, revision: (await granted(`${seat}/revision`)).revision })).scene;
    await move("orders", { orders: "все держать\n" });
    await move("undo");
    await granted(`${seat}/hint?level=search_quick`);
    let scene = await move("delegate");
    while (scene.waiting.for !== "nothing") scene = await move("delegate");
    scenes.push(scene);
  }
  const [ours, theirs] = scenes.map(({ position, log }) => ({ position, log: log.map(({ text }) => text) }));
  assert.deepEqual(ours, theirs);
});

test("it tells of each file that a call made, changed or removed, and of no other", () => {
  module.changes();
  const { seats } = JSON.parse(
    callModule("POST", "games", '{"example": "reed-sea", "players": ["human", "human"]}').text,
  );
  const [made, ...others] = module.changes();
  assert(made?.bytes && made.name.endsWith(".game") && others.length === 0);
  callModule("GET", "home");
  assert.deepEqual(module.changes(), []);
  for (let revision = 0, count = 0; count < 20; count++) {
    revision = JSON.parse(callModule("GET", `seats/${seats.umpire}/revision`).text).revision;
    callModule("POST", `seats/${seats.umpire}/umpire`, JSON.stringify({ revision, commands: "say Again." }));
    assert.deepEqual(
      module.changes().map(({ name }) => name),
      [made.name],
    );
  }
  callModule("DELETE", `files/${seats.umpire.slice(0, 12)}`);
  assert.deepEqual(module.changes(), [{ name: made.name }]);
});

test("a game that it made outlasts a newer copy from another worker", () => {
  const { seats } = JSON.parse(callModule("POST", "games", '{"example": "reed-sea"}').text);
  const { name, bytes } = module.changes().find((change) => change.name.endsWith(".game")) ?? assert.fail();
  module.catchUp({ newer: [{ name, bytes: bytes ?? assert.fail(), stamp: "", changed: Date.now() }], gone: [] });
  assert.equal(callModule("GET", `seats/${seats.umpire}`).status, 200);
  assert.deepEqual(module.changes(), []);
});
