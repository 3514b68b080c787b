// Installs the service worker, once Python is running and the line is free.

export function hasOfflineCopy() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // plain http, or storage is blocked
  }
}

export async function keepOffline(releaseId, files) {
  try {
    const workers = navigator.serviceWorker;
    if (!workers) return; // plain http
    if (workers.controller) {
      workers.controller.postMessage(releaseId);
      await (await workers.ready).update();
      return;
    }
    // Hand over what has just run, so that the worker need not download it again.
    const cache = await caches.open(`papan:${new URL(".", location.href).pathname}`);
    for (const [url, { chunks, type }] of files) {
      await cache.put(url, new Response(new Blob(chunks), { headers: { "Content-Type": type } }));
    }
    await workers.register("service-worker.js");
  } catch {
    // Storage is blocked or full, or there is no network. The games play on, and a later
    // visit tries again.
  }
}
