// Keeps one whole release for offline play. The build puts RELEASE in front of this script:
// {id, page: the page's SHA-256, files: {url: SHA-256}}. Every file's name carries its hash, so
// releases share one cache and an unchanged file is never downloaded again.

const SCOPE = registration.scope;
const CACHE = `papan:${new URL(SCOPE).pathname}`; // other sites share this origin
const PAGE = new URL(`?release=${RELEASE.id}`, SCOPE).href;
const FILES = new Map(
  Object.entries(RELEASE.files).map(([url, hash]) => [new URL(url, SCOPE).href, hash]),
);

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(tidy(event.data)));

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    if (address === SCOPE || address === `${SCOPE}index.html`) event.respondWith(answer(PAGE, request));
  } else if (address.startsWith(`${SCOPE}assets/`)) {
    event.respondWith(file(request));
  }
});

/** Fails unless every file is sound, and then the old release stays in charge. */
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all([...FILES].map(([url, hash]) => keep(cache, url, url, hash)));
  await keep(cache, PAGE, SCOPE, RELEASE.page);
  // An open page already has all that it needs, so taking over changes only the next visit.
  await skipWaiting();
}

async function keep(cache, key, url, hash) {
  const sources = [
    () => cache.match(key), // from an earlier release, or handed over by the page
    () => fetch(url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    const body = response?.ok && (await response.arrayBuffer());
    if (body && (await sha256(body)) === hash) {
      const headers = { "Content-Type": response.headers.get("Content-Type"), "Papan-Checked": "1" };
      return cache.put(key, new Response(body, { headers }));
    }
    await cache.delete(key);
  }
  throw new Error(`${url} is not part of release ${RELEASE.id}`);
}

async function sha256(body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The kept copy, or else the network's: trouble with storage must never stop a start. */
async function answer(key, request) {
  return (await caches.match(key, { cacheName: CACHE }).catch(() => null)) ?? fetch(request);
}

async function file(request) {
  // The loader asks with "reload" after a file has failed it.
  if (request.cache === "reload" && FILES.has(request.url)) {
    await caches
      .open(CACHE)
      .then((cache) => keep(cache, request.url, request.url, FILES.get(request.url)))
      .catch(() => {});
  }
  return answer(request.url, request);
}

function isSuperseded() {
  return Boolean(registration.installing || registration.waiting);
}

/** A page has started. Mend the copy if it was evicted, and drop releases that nobody runs. */
async function tidy(runningId) {
  if (runningId !== RELEASE.id || isSuperseded()) return;
  const cache = await caches.open(CACHE);
  const kept = (await cache.keys()).map((request) => request.url);
  if (![PAGE, ...FILES.keys()].every((url) => kept.includes(url))) return install();
  if ((await clients.matchAll()).length > 1) return; // another tab may be starting an older one
  const stale = kept.filter((url) => url !== PAGE && !FILES.has(url));
  if (!isSuperseded()) await Promise.all(stale.map((url) => cache.delete(url)));
}
