// Keeps the site on the device. The build puts this beside index.html, with `self.release` set.
//
// A version's files are in a folder of its name, and each version has a cache. So a page can only
// ask for its own version's files, and they are kept for as long as it may be open.

/** `page` is the text of index.html, and `files` gives each path's hash.
 * @typedef {{version: string, page: string, files: Record<string, string>}} Release */

const worker = /** @type {ServiceWorkerGlobalScope & {release: Release}} */ (
  /** @type {unknown} */ (self)
);
const { registration, clients } = worker;
const { version, page, files } = worker.release;

// An origin's caches are shared, perhaps with another copy of the site.
const CACHES = `windfall 1 ${registration.scope} `;
const CACHE = CACHES + version;
const FOLDER = `${registration.scope}${version}/`;
const DOWNLOADS_AT_ONCE = 4;
/** In milliseconds. */
const [LULL, LONGEST_WAIT_FOR_PAGE] = [400, 8000];
let lastRequest = 0;

/** @type {(address: string) => boolean} */
const isPage = (address) =>
  [registration.scope, `${registration.scope}index.html`].includes(address.split(/[?#]/)[0]);

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(CACHES));

const openPages = async () =>
  (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => isPage(url));

/** The same file in another version, which saves downloading Python at each update.
 * @param {string} path */
async function unchanged(path) {
  for (const cacheName of await ourCaches()) {
    const address = `${registration.scope}${cacheName.slice(CACHES.length)}/${path}`;
    const stored = await caches.match(address, { cacheName });
    if (stored?.headers.get("ETag") === files[path]) return stored;
  }
}

/** Rejects unless the whole file arrives intact. @param {string} path */
async function download(path) {
  /** @param {RequestCache} cache */
  const get = (cache) => fetch(FOLDER + path, { cache, integrity: files[path] });
  // The browser's own cache may hold a damaged copy.
  return get("force-cache").catch(() => get("reload"));
}

/** @param {string} path */
async function copy(path) {
  const cache = await caches.open(CACHE);
  if (await cache.match(FOLDER + path)) return;
  const source = (await unchanged(path)) ?? (await download(path));
  const headers = { "Content-Type": source.headers.get("Content-Type") ?? "", ETag: files[path] };
  await cache.put(FOLDER + path, new Response(await source.blob(), { headers }));
}

/** @type {Map<string, Promise<void>>} */
const copying = new Map();

/** Everyone who wants a file shares one download of it. @param {string} path */
function store(path) {
  const copied = copying.get(path) ?? copy(path).finally(() => copying.delete(path));
  copying.set(path, copied);
  return copied;
}

async function missing() {
  const stored = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return Object.keys(files).filter((path) => !stored.has(new URL(FOLDER + path).href));
}

/** Goes on from wherever an earlier try stopped. */
async function storeAll() {
  const paths = (await missing()).values();
  const lane = async () => {
    for (const path of paths) await store(path);
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, lane));
}

/** Another site under this origin may clear every cache at any time, so this is never assumed. */
const isWhole = () =>
  missing().then(
    ({ length }) => length === 0,
    () => false,
  );

async function dropOtherVersions() {
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  if ((await openPages()).length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answerPage(request) {
  // The host may no longer have the rest of a version that was only partly stored.
  const fromHost = () =>
    fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(LONGEST_WAIT_FOR_PAGE) });
  const latest = (await isWhole()) ? null : await fromHost().catch(() => null);
  if (latest?.ok) return latest;
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {Request} request */
async function answerFile(request) {
  const path = decodeURI(request.url.slice(FOLDER.length));
  try {
    const stored = await caches.match(request);
    if (stored) return stored;
    if (request.url.startsWith(FOLDER) && Object.hasOwn(files, path)) await store(path);
    return (await caches.match(request)) ?? fetch(request);
  } catch {
    return fetch(request); // With the device full, the games still play online.
  }
}

// The first version starts at once, and stores files as the page asks. An update must be whole.
worker.addEventListener("install", (event) => {
  if (registration.active) event.waitUntil(storeAll());
});

worker.addEventListener("activate", (event) => {
  const announce = async () => {
    await clients.claim();
    for (const client of await openPages()) client.postMessage({ active: version });
  };
  event.waitUntil(announce());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  lastRequest = performance.now();
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  if (isPage(request.url)) event.respondWith(answerPage(request));
  else if (/^[0-9a-f]{12}\//.test(request.url.slice(registration.scope.length)))
    event.respondWith(answerFile(request));
});

/** In a lull, since Chromium puts the change off if a request comes as this worker stops.
 * @param {string} asker The id of the page that asked. */
async function handOver(asker) {
  do await new Promise((resolve) => setTimeout(resolve, LULL));
  while (performance.now() - lastRequest < LULL);
  registration.waiting?.postMessage({ ask: "take over", asker });
}

/** @param {ExtendableMessageEvent} message */
async function obey({ data, source }) {
  if (data.ask === "hand over" && source instanceof Client) await handOver(source.id);
  // Another tab may be in a game, on data that the new version would migrate.
  if (data.ask === "take over" && (await openPages()).every(({ id }) => id === data.asker))
    await worker.skipWaiting();
  if (data.ask === "store") {
    const isOurs = data.version === version;
    if (isOurs) await storeAll().then(dropOtherVersions, () => {});
    source?.postMessage({ version: data.version, stored: isOurs && (await isWhole()) });
  }
}

worker.addEventListener("message", (event) => event.waitUntil(obey(event).catch(() => {})));
