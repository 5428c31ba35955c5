// Keeps one whole version of the site, so that it works with no network.
declare const self: ServiceWorkerGlobalScope;
/** Given by the build: every file, and a hash of their contents. */
declare const SITE: { files: string[]; version: string };

// Caches belong to the whole origin, which other copies of the game may share.
const FAMILY = `kharbga ${self.registration.scope} `;
const CACHE = FAMILY + SITE.version;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  // Past the browser's own cache, which could hand back a file of the version before.
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: "reload" })));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect a page to its name without ".html", and a navigation refuses a redirected answer.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

export {};
