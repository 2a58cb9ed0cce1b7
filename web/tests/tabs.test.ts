import { after, test } from "node:test";
import { launch, withPage } from "./browser";
import { TWO_TABS } from "./twoTabs";

const browser = await launch();
after(() => browser.close());

for (const [name, use] of Object.entries(TWO_TABS)) test(`offline, ${name}`, () => withPage(browser, use));
