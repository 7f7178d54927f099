// Keeps one whole build in a cache and answers from it, so that the app works offline.
// The build puts `BUILD` in front of this file, so each deployment is a new service worker.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PAGE = "index.html";
const SCOPE = worker.registration.scope;
// Caches belong to the origin, which may hold other deployments. web/updates.js uses the same prefix.
const PREFIX = `tilework ${SCOPE} `;
const CACHE = PREFIX + BUILD.id;
/** The list of the pictures that a site's owner has added, and those. They change with no new build. */
const LIST = `${SCOPE}pictures.txt`;
const ADDED = `tilework-added ${SCOPE}`;
/** How long the app waits for the list before it takes the stored one. */
const LIST_PATIENCE_MS = 3000;
/** A download that hangs must fail, or it would never be tried again. All the files share the line. */
const MAX_DOWNLOAD_MS = 240_000;

/** @param {string} path */
const address = (path) => SCOPE + path.split("/").map(encodeURIComponent).join("/");

// Nothing is stored until every file matches its hash, so a half-uploaded deployment is never installed.
async function storeBuild() {
  const files = await Promise.all(BUILD.files.map(([path, integrity]) => download(address(path), integrity)));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ url, response }) => cache.put(url, response)));
}

async function isStored() {
  return (await caches.has(CACHE)) && (await (await caches.open(CACHE)).keys()).length >= BUILD.files.length;
}

/**
 * @param {string} url
 * @param {string} integrity
 */
async function download(url, integrity) {
  const signal = AbortSignal.timeout(MAX_DOWNLOAD_MS);
  const response = await fetch(url, { integrity, signal, cache: "no-cache", priority: "low" });
  // Some hosts redirect index.html to its folder, and a page may not be answered with a redirected response.
  return { url, response: new Response(await response.blob(), { headers: response.headers }) };
}

/** @param {string[]} addresses Keeps these and the list, as they are now, and nothing else that was added. */
async function storeAdded(addresses) {
  const [cache, urls] = [await caches.open(ADDED), [LIST, ...addresses.map((path) => new URL(path, SCOPE).href)]];
  await Promise.allSettled(urls.map((url) => cache.add(new Request(url, { cache: "no-cache" }))));
  for (const { url } of await cache.keys()) if (!urls.includes(url)) await cache.delete(url);
}

/** The list as the host has it, or else as it was last seen. */
async function currentList() {
  try {
    const response = await fetch(LIST, { cache: "no-cache", signal: AbortSignal.timeout(LIST_PATIENCE_MS) });
    if (await caches.has(ADDED)) await (await caches.open(ADDED)).put(LIST, response.clone());
    return response;
  } catch {
    return (await caches.match(LIST, { cacheName: ADDED })) ?? new Response("");
  }
}

async function otherBuilds() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/**
 * A tab that is still on an earlier build finds its files, whose names hold their hash, in that build's cache.
 * @param {string} path
 */
async function stored(path) {
  const url = address(decodeURIComponent(path));
  for (const cacheName of [CACHE, ...(path === PAGE ? [] : await otherBuilds())]) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return caches.match(SCOPE + path, { cacheName: ADDED, ignoreVary: true });
}

async function tidyCaches() {
  if (!(await isStored())) await storeBuild();
  const others = await otherBuilds();
  const tabs = await worker.clients.matchAll();
  const { installing, waiting } = worker.registration;
  if (tabs.length === 1 && !installing && !waiting) await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(storeBuild()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  if (request.url === LIST) return event.respondWith(currentList());
  const path = request.url.slice(SCOPE.length).split(/[?#]/)[0] || PAGE;
  // Other pages under this folder are not ours.
  if (request.mode === "navigate" && path !== PAGE) return;
  const found = stored(path).catch(() => undefined);
  event.respondWith(found.then((response) => response ?? fetch(request)));
});

worker.addEventListener("message", (event) => {
  if (event.data.type === "activate") event.waitUntil(worker.skipWaiting());
  if (event.data.type === "keep") event.waitUntil(storeAdded(event.data.addresses));
  if (event.data.type !== "running") return;
  const answer = (/** @type {string} */ type) => () => event.source?.postMessage({ type });
  if (event.data.build === BUILD.id) event.waitUntil(tidyCaches().then(answer("stored"), answer("not-stored")));
  else answer("outdated")();
});
