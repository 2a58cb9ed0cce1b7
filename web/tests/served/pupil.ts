/** A newcomer who knows nothing of the battle, and does only what the guide points at. */
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import type { Point } from "../../src/api/scene";
import { between } from "../../src/map/geometry";

const WORDS = ".guide-words > [aria-live]";
const TURN = ".seat-head .title p";

/** By a finger that is really put down and moved, so that the browser may take it for a scroll. */
export async function swipe(page: Page, ...way: Point[]) {
  const device = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of way.entries())
    await device.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints: [{ x, y }],
    });
  // A finger that leaves at speed makes a fling, and Chromium then swallows the next tap.
  await page.waitForTimeout(100);
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await device.detach();
}

export async function middleOf(element: Locator): Promise<Point> {
  const { x, y, width, height } = (await element.boundingBox()) ?? assert.fail(`${element} is not shown`);
  return [x + width / 2, y + height / 2];
}

export class Pupil {
  /** Each tip that he has followed. */
  readonly heard: string[] = [];

  constructor(
    readonly page: Page,
    private readonly onTip?: (tip: string) => Promise<unknown>,
  ) {}

  /** Waits for a tip, and for the map to come to rest under it. */
  async tip(): Promise<string> {
    await this.page.locator(WORDS, { hasText: /\S/ }).waitFor();
    await this.page.locator(".field-odds.pending").waitFor({ state: "detached" });
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))));
    await this.page.locator(".map-top[style*='scale(1)']").waitFor({ state: "attached" });
    return (await this.page.locator(WORDS).innerText()).trim();
  }

  /** Where something that is pointed at is, if there is such. It must lie in `within`, with nothing over it. */
  async spot(selector: string, within = selector): Promise<Point | undefined> {
    const element = this.page.locator(selector);
    if ((await element.count()) === 0) return undefined;
    const at = await middleOf(element);
    const isClear = ({ at, within }: { at: Point; within: string }) =>
      !!document.elementFromPoint(...at)?.closest(within);
    assert(await this.page.evaluate(isClear, { at, within }), `${selector} is covered at: ${this.heard.at(-1)}`);
    return at;
  }

  /** The tip that comes of doing something. It may rightly be the same one again, in the next turn. */
  async after(action: () => Promise<void>): Promise<string> {
    const parts = [WORDS, TURN];
    const before = await Promise.all(parts.map((part) => this.page.locator(part).textContent()));
    await action();
    await this.page.waitForFunction(
      ({ parts, before }) => parts.some((part, index) => document.querySelector(part)?.textContent !== before[index]),
      { parts, before },
    );
    return this.tip();
  }

  private async obey() {
    const { page } = this;
    const control = await this.spot("[data-pointed]");
    const unit = await this.spot(".guide-marks .unit", ".map-view");
    const place = await this.spot(".guide-marks .place", ".map-view");
    const readOn = await this.spot(".strip > button.primary");
    const from = unit ?? control ?? assert.fail(`Nothing is pointed at: ${this.heard.at(-1)}`);
    if (place) await swipe(page, from, between(from, place), place);
    else await page.touchscreen.tap(...(readOn ?? control ?? from));
  }

  /** Follows tips until one matches `until`, or the guide offers the next battle. Returns the one he stopped at. */
  async follow(until?: RegExp): Promise<string> {
    for (let tip = await this.tip(); ; ) {
      if (until?.test(tip)) return tip;
      this.heard.push(tip);
      await this.onTip?.(tip);
      if (await this.page.locator(".strip > a").count()) return tip;
      assert(this.heard.length < 60, `The guide goes round and round: ${this.heard.slice(-4)}`);
      tip = await this.after(() => this.obey());
    }
  }
}
