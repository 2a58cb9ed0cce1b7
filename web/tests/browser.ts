/** The browser that the tests drive, and shorthands for using a page. */
import { execFileSync } from "node:child_process";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
};

export const launch = (): Promise<Browser> => chromium.launch(CHROMIUM);

type Scope = Page | Locator;

export const press = (scope: Scope, name: string) => scope.getByRole("button", { name, exact: true }).click();
export const field = (scope: Scope, label: string) => scope.getByLabel(label, { exact: true });
export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const visit = (page: Page, tab: string) => page.getByRole("link", { name: tab, exact: true }).click();
export const sees = (scope: Scope, text: string | RegExp) =>
  scope.getByText(text).filter({ visible: true }).first().waitFor();

/** Fills in the open editor, and saves it. */
export async function enter(page: Page, facts: Record<string, string | true>) {
  const editor = page.getByRole("dialog");
  for (const [label, value] of Object.entries(facts)) {
    const input = field(editor, label);
    if (value === true) await input.check();
    else if (await input.evaluate((element) => element.tagName === "SELECT")) await input.selectOption(value);
    else await input.fill(value);
  }
  await press(editor, "Save");
  await editor.waitFor({ state: "detached" });
}

export function upload(page: Page, label: string, content: string | Buffer) {
  return field(page, label).setInputFiles({
    name: "file.json",
    mimeType: "application/json",
    buffer: Buffer.from(content),
  });
}
