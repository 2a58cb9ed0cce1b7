/** Several instances of the module share one folder, as workers and tabs do, and must answer as one alone does. */
import assert from "node:assert/strict";
import { test } from "node:test";
import type { KeptFile } from "../../src/local/files";
import type { Module, Runtime } from "../../src/local/module";
import { startModule } from "../module";

const STEPS = 40;

/** Each call goes to one of the modules, which is first told what the others have saved. */
function desk(modules: Module[], draw: (count: number) => number) {
  const folder = new Map<string, KeptFile>();
  const known = modules.map(() => new Map<string, KeptFile>());
  return (method: string, path: string, sent?: object) => {
    const place = draw(modules.length);
    const [module, seen] = [modules[place] as Module, known[place] ?? assert.fail()];
    const newer = [...folder.values()].filter((file) => seen.get(file.name) !== file);
    module.catchUp(structuredClone({ newer, gone: [...seen.keys()].filter((name) => !folder.has(name)) }));
    const body = sent instanceof Uint8Array ? sent : Buffer.from(JSON.stringify(sent) ?? "");
    const reply = module.answer({ method, path, language: "en", body });
    for (const { name, bytes } of module.changes()) {
      assert.match(name, /^secret$|\.game$/);
      assert.notEqual(method, "GET", path);
      assert.equal(!bytes, method === "DELETE", path);
      if (bytes) folder.set(name, { name, bytes, stamp: "", changed: Date.now() });
      else folder.delete(name);
    }
    known[place] = new Map(folder);
    return { ...reply, json: () => JSON.parse(Buffer.from(reply.body).toString()) };
  };
}

function drawing(seed: number) {
  let state = seed;
  return (count: number) => {
    state = (state * 48271) % 0x7fffffff;
    return state % count;
  };
}

/** All that it is told, less the names and links, which are drawn at random. */
function session(call: ReturnType<typeof desk>, draw: (count: number) => number): unknown[] {
  const games: { first: string; umpire: string }[] = [];
  const add = (path: string, body: object) => {
    const { added = true, seats } = call("POST", path, body).json();
    if (added) games.push(seats);
    return added;
  };
  const start = () => add("games", { example: "border-skirmish", seed: draw(1e9), players: ["human", "cards"] });
  return Array.from({ length: STEPS }, () => {
    if (games.length === 0) return start();
    const place = draw(games.length);
    const { first, umpire } = games[place] ?? assert.fail();
    const scene = call("GET", `seats/${first}`).json();
    const move = (route: string, body = {}) =>
      call("POST", `seats/${first}/${route}`, { revision: scene.revision, ...body }).json();
    const file = () => call("GET", `seats/${umpire}/file`).body;
    const steps = [
      start,
      () => move("delegate"),
      () => move("delegate"),
      () => move("umpire", { commands: "say Rain." }),
      () => move("undo"),
      () => move("undo", { revision: scene.revision - 1 }),
      () => add("games/upload", file()),
      () => add(`files?name=${draw(2)}.game`, file()),
      () => games.splice(place, 1) && call("DELETE", `files/${umpire.slice(0, 12)}`).status,
      () => assert.equal(call("GET", "home").json().games.length, games.length),
    ];
    return [scene, steps[draw(steps.length)]?.()];
  });
}

test("random calls to three modules are answered as by one, and change only what they should", async () => {
  const [alone, ...three] = await Promise.all([0, 1, 2, 3].map(startModule));
  assert.deepEqual(
    session(desk(three, drawing(1)), drawing(2)),
    session(desk([alone as Module], drawing(1)), drawing(2)),
  );
});

test("a file that has gone without being removed is a fault, and no removal", async () => {
  const module = await startModule();
  module.catchUp({ newer: [{ name: "a.game", stamp: "", changed: 1, bytes: Uint8Array.of(1) }], gone: [] });
  (module as unknown as { runtime: Runtime }).runtime.FS.unlink("/games/a.game");
  assert.throws(() => module.changes(), /a\.game is missing/);
});
