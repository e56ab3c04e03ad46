// Lets a sheet that was opened once open again with no network. The network always comes first.
const CACHE = "sheets";
const PATIENCE = 4000;
const KEPT = /^\/(static\/.*|r\/[^/]+\/(\d+\/)?(qr\.svg)?)?$/;
const worker = /** @type {any} */ (self);

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(worker.clients.claim()),
);

// A first visit loads before the worker does, so the page then says what it is made of.
worker.addEventListener("message", (/** @type {any} */ event) => {
  const urls = /** @type {string[]} */ (event.data).filter(isKept);
  const keepAll = urls.map(async (url) => (await caches.match(url)) ?? fetchAndKeep(url));
  event.waitUntil(Promise.allSettled(keepAll));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET" && isKept(event.request.url)) {
    event.respondWith(freshOrKept(event.request));
  }
});

/** @param {string} url */
function isKept(url) {
  return url.startsWith(`${location.origin}/`) && KEPT.test(new URL(url).pathname);
}

/** @param {Request} request */
async function freshOrKept(request) {
  const fresh = fetchAndKeep(request);
  const kept = await caches.match(request, { ignoreSearch: true, ignoreVary: true });
  if (!kept) return fresh;
  const usable = fresh.then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([usable, new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

/** @param {Request | string} request */
async function fetchAndKeep(request) {
  const response = await fetch(request);
  const cache = await caches.open(CACHE);
  if (response.ok) await cache.put(request, response.clone());
  if (response.status === 404) await cache.delete(request, { ignoreVary: true });
  return response;
}
