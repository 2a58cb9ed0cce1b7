/** What the tests of a seat share: one browser and server a file, and a way to sit down at a new game. */
import { readFileSync } from "node:fs";
import { after } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Role, Scene } from "../../src/api/scene";
import { launch } from "../browser";
import { serve, withServedPage } from "../served";

export const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

/** Wide enough for the panels to stand beside the board, and quick to draw. */
const SMALL_DESKTOP = { viewport: { width: 960, height: 600 }, reducedMotion: "reduce" } as const;

export const KITCHEN_TABLE = readFileSync(
  new URL("../../../docs/examples/kitchen-table.yaml", import.meta.url),
  "utf8",
);

export async function newGame(request: object) {
  const { seats } = await server.call<{ seats: Record<Role, string> }>("games", { seed: 1, ...request });
  return {
    seats,
    /** What the server holds, to check the page against. */
    scene: (role: Role = "umpire") => server.call<Scene>(`seats/${seats[role]}`),
    sit: (role: Role, use: (page: Page) => Promise<void>, device: BrowserContextOptions = SMALL_DESKTOP) =>
      withServedPage(browser, `${server.address}#seat/${seats[role]}`, use, device),
  };
}

export function pieceNamed({ position }: Scene, name: string) {
  const piece = position.pieces.find((other) => other.name === name);
  if (!piece) throw new Error(`The scene has no ${name}.`);
  return piece;
}

export const openPanel = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Panels" }).getByRole("button", { name }).click();
