/** With so many seats open in one browser, prints the seconds until all show a move, or how many were open as it froze. */
import type { Page } from "playwright-core";
import type { Role } from "../src/api/scene";
import { launch, sees } from "./browser";
import { serve } from "./served";

const count = Number(process.argv[2]);
const PATIENCE_MS = 30_000;

const [browser, server] = await Promise.all([launch(), serve()]);
const context = await browser.newContext({ locale: "en-GB", viewport: { width: 960, height: 600 } });
context.setDefaultTimeout(PATIENCE_MS);
const { seats } = await server.call<{ seats: Record<Role, string> }>("games", { example: "reed-sea", seed: 1 });
const pages: Page[] = [];
try {
  while (pages.length < count) {
    const page = await context.newPage();
    await page.goto(`${server.address}#seat/${seats.spectator}`);
    await sees(page, "You are watching");
    pages.push(page);
  }
  const start = performance.now();
  await server.call(`seats/${seats.umpire}/umpire`, { revision: 1, commands: "say Rain begins to fall." });
  await Promise.all(pages.map((page) => sees(page, "Rain begins to fall.")));
  console.log(JSON.stringify({ seconds: (performance.now() - start) / 1000 }));
} catch (failure) {
  if ((failure as Error).name !== "TimeoutError" || pages.length === 0) throw failure;
  console.log(JSON.stringify({ frozen_at: pages.length }));
} finally {
  await browser.close();
  await server.stop();
}
