/** Debian's own Firefox, driven by WebDriver BiDi. */
import { execFileSync } from "node:child_process";
import playwright, { type Browser, type BrowserType } from "playwright-core";

const PREFERENCES = {
  // It can reach only a numeric address, such as the tests' own host.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "app.normandy.enabled": false,
  "app.update.enabled": false,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.server": "",
  // Playwright relaxes this, but users open pocket.html with it on.
  "security.fileuri.strict_origin_policy": true,
  "ui.prefersReducedMotion": 1,
};

/** Playwright does not hear of its downloads, which go to the folder given. */
export function launchFirefox(downloads: string): Promise<Browser> {
  const executablePath = process.env.FIREFOX ?? `${execFileSync("sh", ["-c", "command -v firefox-esr"])}`.trim();
  // Playwright's `firefox` needs a patched build. This one takes any, and is not yet among its types.
  const { _bidiFirefox } = playwright as unknown as { _bidiFirefox: BrowserType };
  // Without this variable, a released Firefox ignores the address of its settings.
  const env = { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
  const saving = {
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "browser.download.alwaysOpenPanel": false,
  };
  return _bidiFirefox.launch({ executablePath, env, firefoxUserPrefs: { ...PREFERENCES, ...saving } });
}
