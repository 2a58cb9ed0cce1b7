/** Whether the site is kept for use offline, has been updated, or may be installed. */
import { useEffect, useState } from "preact/hooks";
import type { Standing } from "./edition";

export interface Installation {
  /** Unset where the page is not the site: in pocket.html, and under `hetman serve`. */
  offline?: "fetching" | "ready" | "failed" | "impossible";
  /** A newer edition is here, and the next load will open it. */
  isOutdated?: boolean;
  /** Opens the browser's own dialog. */
  install?: () => void;
}

let installation: Installation = {};
const listeners = new Set<(now: Installation) => void>();

function change(changes: Installation) {
  installation = { ...installation, ...changes };
  for (const listener of listeners) listener(installation);
}

export function useInstallation(): Installation {
  const [shown, show] = useState(installation);
  useEffect(() => {
    listeners.add(show);
    show(installation);
    return () => listeners.delete(show);
  }, []);
  return shown;
}

function ownFiles(): string[] {
  const tags = document.querySelectorAll<HTMLScriptElement | HTMLLinkElement>("script[src], link[rel=stylesheet]");
  const addresses = [...tags].map((tag) => ("src" in tag ? tag.src : tag.href));
  // A browser's extension may add tags of its own.
  return addresses.filter((address) => address.startsWith(new URL("assets/", location.href).href));
}

const fail = () => installation.offline === "fetching" && change({ offline: "failed" });

async function keepOffline() {
  const workers = navigator.serviceWorker;
  let registration: ServiceWorkerRegistration | undefined;
  const ask = () => registration?.active?.postMessage(ownFiles());
  async function check() {
    registration = await workers.register("sw.js");
    const { installing, active } = registration;
    installing?.addEventListener("statechange", () => installing.state === "redundant" && !active && fail());
    ask();
    if (active) await registration.update().catch(() => {}); // There may be no network.
  }

  workers.addEventListener("controllerchange", ask);
  workers.addEventListener("message", ({ data, source }: MessageEvent<Standing>) => {
    // A forced reload goes round the service worker, so such a page may be the newer of the two.
    change({ offline: data.isKept ? "ready" : "failed", isOutdated: !data.isCurrent && source === workers.controller });
  });
  // An installed app may stay open for weeks, and a first download that failed deserves another try.
  addEventListener("online", () => check().catch(fail));
  document.addEventListener("visibilitychange", () => document.hidden || check().catch(fail));
  await check();
}

/** For the site's entry. Its files are kept once the page has `loaded` them, so that none is downloaded twice. */
export function startInstallation(loaded: Promise<unknown>) {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    const install = () => {
      change({ install: undefined });
      (event as Event & { prompt(): void }).prompt();
    };
    change({ install });
  });
  addEventListener("appinstalled", () => change({ install: undefined }));
  // There is none on plain HTTP from another machine, nor in some private windows.
  const isPossible = "serviceWorker" in navigator;
  change({ offline: isPossible ? "fetching" : "impossible" });
  if (isPossible) Promise.allSettled([loaded]).then(keepOffline).catch(fail);
}
