// Serves the site from a copy on the device. `demine site` puts it at the site's root, below a line that
// defines VERSION.
//
// Each version has a folder and a cache of its own. A version is installed whole or not at all, and an open
// page goes on getting its own version's files after a newer one has taken over. A file that is `on_demand` joins
// the copy when it is first used, and from then on each new version brings its own.

/** @type {any} */
const worker = self;
/** @type {{folder: string, digests: Record<string, string>, on_demand: string[], unversioned: string[]}} */
const version = worker.VERSION;

const ROOT = new URL(".", location.href);
const FOLDER = new URL(`${version.folder}/`, ROOT);
// Other sites may share the origin, and so the caches.
const CACHE_PREFIX = `demine ${ROOT.pathname}`;
const CACHE = `demine ${FOLDER.pathname}`;
const INDEX = new URL("index.html", ROOT).href;
const VERSIONED = /^(app|pyodide)-[0-9a-f]{10}\//;

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());

worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim().then(keepUsedEarly));

worker.onmessage = (/** @type {any} */ event) => {
  if (event.data === "take over") worker.skipWaiting();
  if (event.data === "which version") {
    event.source.postMessage({ folder: FOLDER.href });
    event.waitUntil(dropUnusedVersions());
  }
};

worker.onfetch = (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = pathname === ROOT.pathname ? INDEX : origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(ROOT.href)) return;
  const path = address.slice(ROOT.href.length);
  // The host may have other files below this folder.
  if (!VERSIONED.test(path) && !version.unversioned.includes(path)) return;
  const stored = caches.match(address, VERSIONED.test(path) ? {} : { cacheName: CACHE });
  const online = () => (version.on_demand.includes(path) ? downloadAndKeep(path) : fetch(event.request));
  event.respondWith(stored.catch(() => null).then((response) => response ?? online()));
};

/** @param {string} path @param {RequestInit} [options] */
async function downloadAndKeep(path, options) {
  const address = new URL(path, ROOT).href;
  const response = await download(address, { integrity: version.digests[path], ...options });
  // With no room to keep it, it can still be used.
  await caches
    .open(CACHE)
    .then((cache) => cache.put(address, response.clone()))
    .catch(() => {});
  return response;
}

/** What a page used before this worker served it is in the browser's own cache. */
function keepUsedEarly() {
  const kept = version.on_demand.map((path) =>
    downloadAndKeep(path, { cache: "only-if-cached", mode: "same-origin" }),
  );
  return Promise.allSettled(kept);
}

/** Whether another version's copy has gained this file. @param {string} path */
async function wasUsed(path) {
  const folders = (await ourCaches()).map((name) => name.slice(CACHE_PREFIX.length));
  const copies = folders.map((folder) => caches.match(new URL(path.replace(VERSIONED, folder), ROOT).href));
  return (await Promise.all(copies)).some(Boolean);
}

async function ourCaches() {
  const isOurs = (/** @type {string} */ name) =>
    name.startsWith(CACHE_PREFIX) && /^[^/]+\/$/.test(name.slice(CACHE_PREFIX.length));
  return (await caches.keys()).filter(isOurs);
}

async function install() {
  const cache = await caches.open(CACHE);
  const copies = await Promise.allSettled([
    ...Object.entries(version.digests).map(async ([path, integrity]) => {
      if (version.on_demand.includes(path) && !(await wasUsed(path))) return;
      // What lies at such an address never changes, so Pyodide is downloaded once for many versions.
      const address = new URL(path, ROOT).href;
      await cache.put(address, (await caches.match(address)) ?? (await download(address, { integrity })));
    }),
    ...version.unversioned.map(async (path) => {
      const address = new URL(path, ROOT).href;
      await cache.put(address, await download(address, { cache: "reload" }));
    }),
  ]);
  // Some hosts add to a page, so it has no digest. It must still be this version's.
  const index = await (await cache.match(INDEX))?.text();
  if (copies.some((copy) => copy.status === "rejected") || !index?.includes(version.folder)) {
    await caches.delete(CACHE);
    throw new Error("This version is not all there yet.");
  }
}

/** @param {string} address @param {RequestInit} options */
async function download(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address} could not be loaded.`);
  // Some hosts redirect index.html to its folder, and browsers refuse to open a redirected copy.
  return response.redirected ? new Response(response.body, { headers: response.headers }) : response;
}

async function dropUnusedVersions() {
  const names = await ourCaches();
  // No tab uses the cache of a version that is being installed, yet it must stay.
  if (worker.registration.installing || worker.registration.waiting) return;
  const inUse = (await navigator.locks.query()).held?.map((lock) => lock.name) ?? [];
  const unused = names.filter((name) => name !== CACHE && !inUse.includes(name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}
