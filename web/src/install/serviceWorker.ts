/**
 * Keeps the site for use offline. A new edition takes over as soon as it is whole, but only for pages that open after
 * that: those already open go on with their own edition's files, which stay until the last such page has closed.
 */
/// <reference lib="webworker" />
import type { Edition, Standing } from "./edition";

declare const self: ServiceWorkerGlobalScope;
declare const EDITION: Edition;

const { scope } = self.registration;
/** Every site on a host shares one store of caches. */
const PREFIX = `hetman ${scope} `;
const CACHE = PREFIX + EDITION.id;
const ASSETS = new Map(Object.entries(EDITION.assets).map(([path, hash]) => [scope + path, hash]));

const isPage = (url: string) => [scope, `${scope}index.html`].includes(url.replace(/[?#].*/, ""));
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Fetches what the cache lacks: all of it, or none if any file is missing or is not the one that was built. */
async function keep() {
  const cache = await caches.open(CACHE);
  const kept = (await cache.keys()).map(({ url }) => url);
  const lacking = [...ASSETS].filter(([url]) => !kept.includes(url));
  const add = (mode: RequestCache) =>
    cache.addAll(lacking.map(([url, integrity]) => new Request(url, { integrity, cache: mode })));
  // The HTTP cache spares a first visit a second download, but may hold a piece of a half-finished upload.
  await add("force-cache").catch(() => add("reload"));
}

async function dropOtherEditions() {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  const pages = (await self.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => isPage(url));
  const { installing, waiting } = self.registration;
  if (pages.length > 1 || installing || waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer({ data, source }: ExtendableMessageEvent) {
  const isCurrent = (data as string[]).every((url) => ASSETS.has(url));
  // Another site on this host may have cleared the caches.
  const isKept = await keep().then(
    () => true,
    () => false,
  );
  if (isCurrent) await dropOtherEditions();
  source?.postMessage({ isCurrent, isKept } satisfies Standing);
}

async function keptAsset(request: Request): Promise<Response | undefined> {
  for (const cacheName of await ownCaches()) {
    const kept = await caches.match(request, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return undefined;
}

/** The caches may fail, as any storage may, and the network still be there. */
const asset = async (request: Request) => (await keptAsset(request).catch(() => undefined)) ?? fetch(request);

const text = (body: string, type: string) => new Response(body, { headers: { "Content-Type": type } });

self.addEventListener("install", (event) => event.waitUntil(keep().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(answer(event)));
self.addEventListener("fetch", (event) => {
  const { url } = event.request;
  if (isPage(url)) event.respondWith(text(EDITION.page, "text/html; charset=utf-8"));
  else if (url === `${scope}manifest.json`) event.respondWith(text(EDITION.manifest, "application/manifest+json"));
  else if (url.startsWith(`${scope}assets/`)) event.respondWith(asset(event.request));
});
