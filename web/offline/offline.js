// The service worker. It keeps one build of the page whole, so that after one visit no request needs the network.
// A new build takes over when the user agrees, or when the last tab of the old one has closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `ninefold ${worker.registration.scope} `;
const cacheName = prefix + BUILD.id;
/** An empty cache of this name says that the picture reader has been used, so every later build keeps it too. */
const usesPictures = `ninefold pictures ${worker.registration.scope}`;

/** @param {string[]} files */
async function store(files) {
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function install() {
  await store(["./", ...BUILD.files, ...((await caches.has(usesPictures)) ? BUILD.onDemand : [])]);
}

async function keepPictureReader() {
  await caches.open(usesPictures);
  if (!(await caches.match(BUILD.onDemand[0], { cacheName }))) await store(BUILD.onDemand);
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const kept = await caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true });
  // A browser refuses a page that came by a redirect, as from index.html to its folder.
  return kept && !kept.redirected ? kept : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : keepPictureReader());
});
