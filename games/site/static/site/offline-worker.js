// Lets a sheet or a scorepad that was opened once open again with no network, which comes first.
const CACHE = "sheets";
const PATIENCE = 4000;
const KEPT = /^\/(static\/.*|words\/.*|offline\/|(r\/[^/]+\/(\d+\/)?|s\/[^/]+\/)(qr\.svg)?)?$/;
// For any other page. It lists the scorepads that will open.
const FALLBACK = "/offline/";
const worker = /** @type {any} */ (self);
/** Pages that came from the cache. Their parts do too, and so don't each wait out a bad signal. */
const keptPages = new Set();

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(worker.clients.claim()),
);

// A first visit loads before the worker does, so the page then says what it is made of.
worker.addEventListener("message", (/** @type {any} */ event) => {
  const { data } = event;
  event.waitUntil(data.forget ? forget(data.forget) : keepAll(data));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (isKept(request.url)) event.respondWith(freshOrKept(event));
  else if (request.mode === "navigate") event.respondWith(orFallback(fetch(request)));
});

/** @param {string} url */
function isKept(url) {
  return url.startsWith(`${location.origin}/`) && KEPT.test(new URL(url).pathname);
}

/** @param {Request | string} request */
const keptCopy = (request) => caches.match(request, { ignoreSearch: true, ignoreVary: true });

/** @param {string[]} urls */
function keepAll(urls) {
  const parts = urls.filter(isKept).map(async (url) => (await keptCopy(url)) ?? fetchAndKeep(url));
  return Promise.allSettled([...parts, fetchAndKeep(FALLBACK)]);
}

/** @param {string} path */
async function forget(path) {
  const cache = await caches.open(CACHE);
  for (const url of [path, `${path}qr.svg`]) await cache.delete(url, { ignoreVary: true });
}

/** @param {Promise<Response>} page */
const orFallback = (page) => page.catch(async () => (await keptCopy(FALLBACK)) ?? Response.error());

/** @param {any} event */
async function freshOrKept({ request, clientId, resultingClientId }) {
  const isPage = request.mode === "navigate";
  // An installed site opens here, so it mustn't wait out a signal that hangs.
  const isStart = isPage && new URL(request.url).pathname === "/";
  const kept = (await keptCopy(request)) ?? (isStart ? await keptCopy(FALLBACK) : undefined);
  if (kept && !isPage && keptPages.has(clientId)) return kept;
  const fresh = fetchAndKeep(request);
  if (!kept) return isPage ? orFallback(fresh) : fresh;
  const usable = fresh.then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  const response = await Promise.race([usable, late]);
  if (isPage && response === kept) keptPages.add(resultingClientId);
  return response;
}

/** @param {Request | string} request */
async function fetchAndKeep(request) {
  const response = await fetch(request);
  // Under its path alone, so that there is one copy, and it is the latest.
  const { pathname } = new URL(typeof request === "string" ? request : request.url, location.href);
  const cache = await caches.open(CACHE);
  if (response.ok) await cache.put(pathname, response.clone());
  if (response.status === 404) await forget(pathname);
  return response;
}
