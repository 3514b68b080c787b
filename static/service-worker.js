// Keeps one whole release for offline play. The build puts RELEASE in front of this script:
// {id, files: {url: SHA-256}}. The names in assets/ carry a hash, so releases share one cache and
// an unchanged file is never downloaded again. Packed files are kept, and hashed, unpacked.
import { XzReadableStream } from "xz-decompress";

const SCOPE = registration.scope;
const ASSETS = `${SCOPE}assets/`;
const CACHE = `papan:${new URL(SCOPE).pathname}`; // other sites share this origin
const FILES = new Map(Object.entries(RELEASE.files).map(([url, hash]) => [SCOPE + url, hash]));
let checking = null; // a check of the whole copy, while one is under way

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim().then(() => tell(true))));
addEventListener("message", (event) => event.waitUntil(pageStarted(event.data)));

addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(`${SCOPE}index.html`, SCOPE);
  if (event.request.method !== "GET") return;
  if (FILES.has(url) || url.startsWith(ASSETS)) event.respondWith(answer(event, url));
});

/** A name without a hash is kept once for each release. */
function keyOf(url) {
  return url.startsWith(ASSETS) ? url : `${url}?release=${RELEASE.id}`;
}

/** Trouble with storage must never stop a start. */
function kept(url) {
  return caches.match(keyOf(url), { cacheName: CACHE }).catch(() => undefined);
}

/** Like `kept`, but a spoilt file is dropped. Hashing takes time, so no good start waits for it. */
async function checked(url) {
  const copy = await kept(url);
  const body = await copy?.clone().arrayBuffer().catch(() => null);
  if (!copy || (body && (await isSound(url, body)))) return copy;
  await caches.open(CACHE).then((cache) => cache.delete(keyOf(url))).catch(() => {});
}

/** Gives whether the copy is whole, and tells the pages, so that none promises what it lacks. */
async function checkAll() {
  checking ??= Promise.all([...FILES.keys()].map(checked)).finally(() => (checking = null));
  const isWhole = (await checking).every(Boolean);
  await tell(isWhole);
  return isWhole;
}

/** Fails unless every file is sound, and then the old release stays in charge. */
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all([...FILES.keys()].filter((url) => url !== SCOPE).map((url) => keep(cache, url)));
  await keep(cache, SCOPE);
  // An open page already has all that it needs, so taking over changes only the next visit.
  await skipWaiting();
}

async function keep(cache, url) {
  if (await checked(url)) return; // from an earlier release, or an earlier try
  // What the page has just run is still in the HTTP cache.
  for (const mode of ["force-cache", "reload"]) {
    const response = await fetch(url, { cache: mode });
    const body = response.ok && (await contentOf(url, response).catch(() => null));
    if (body && (await isSound(url, body))) {
      const isWasm = /\.wasm(\.xz)?$/.test(url);
      const headers = {
        "Content-Type": isWasm ? "application/wasm" : response.headers.get("Content-Type"),
        "Papan-Checked": "1",
        "Papan-Host": response.headers.get("Server") ?? "",
      };
      return cache.put(keyOf(url), new Response(body, { headers }));
    }
  }
  throw new Error(`${url} is not part of release ${RELEASE.id}`);
}

async function contentOf(url, response) {
  const blob = await response.blob(); // the decoder takes one file at a time, so it must not wait
  return new Response(url.endsWith(".xz") ? new XzReadableStream(blob.stream()) : blob).arrayBuffer();
}

async function isSound(url, body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === FILES.get(url);
}

async function answer(event, url) {
  if (event.request.cache === "reload") await checkAll(); // as the loader asks after Retry
  const copy = await (url === SCOPE ? checked(url) : kept(url)); // a spoilt page has no Retry
  // The `papan` command runs on this very machine, so asking it first costs nothing, and then the
  // page is always the latest build.
  const askFirst = url === SCOPE && copy?.headers.get("Papan-Host") === "Papan";
  if (copy && !askFirst) return copy;
  const response = await fetch(event.request).catch(() => copy ?? Response.error());
  if (url === SCOPE || response.status === 404) event.waitUntil(leaveIfGone());
  return response;
}

/** Or else whatever is served at this address next would show as Papan. The saves stay. */
async function leaveIfGone() {
  const options = { method: "HEAD", cache: "no-store" };
  const response = await fetch(location.href, options).catch(() => null);
  if (response?.status !== 404) return false;
  await registration.unregister();
  await caches.delete(CACHE);
  return true;
}

/** Mends the copy if any of it is gone or spoilt, and says how it stands. */
async function pageStarted(runningId) {
  const isWhole = await checkAll(); // first, since the host may be slow to answer
  if (await leaveIfGone()) await tell(false);
  else if (!isWhole) await install().then(() => tell(true));
  else if (runningId === RELEASE.id) await dropOtherReleases();
}

async function tell(isWhole) {
  for (const page of await clients.matchAll()) page.postMessage(isWhole);
}

async function dropOtherReleases() {
  const cache = await caches.open(CACHE);
  const wanted = new Set([...FILES.keys()].map(keyOf));
  const stale = (await cache.keys()).filter((request) => !wanted.has(request.url));
  if ((await clients.matchAll()).length > 1) return; // another tab may be starting an older one
  if (registration.installing || registration.waiting) return; // those may be a newer one's
  await Promise.all(stale.map((request) => cache.delete(request)));
}
