// The service worker. It keeps one build of the page whole, so that after one visit no request needs the network.
// A new build takes over when the last tab of the old one has closed.

// The build fills these in.
const FILES = /** @type {string[]} */ ([]);
const BUILD = "";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `ninefold ${worker.registration.scope} `;

async function store() {
  const cache = await caches.open(prefix + BUILD);
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + BUILD);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const kept = await caches.match(request, { cacheName: prefix + BUILD, ignoreSearch: true, ignoreVary: true });
  // A browser refuses a page that came by a redirect, as from index.html to its folder.
  return kept && !kept.redirected ? kept : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
