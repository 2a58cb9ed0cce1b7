import { after, test } from "node:test";
import { launch } from "../browser";
import { serve, withServedPage } from "../served";
import { TWO_TABS } from "../twoTabs";

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

for (const [name, use] of Object.entries(TWO_TABS))
  test(name, () => withServedPage(browser, `${server.address}#referee`, use));
