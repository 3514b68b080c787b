// With site storage blocked, PyScript waits for ever on an IndexedDB that it never needs here,
// and Firefox throws on BroadcastChannel. Inert stand-ins let it start.

export function standInForBlockedStorage() {
  try {
    new BroadcastChannel("papan").close();
  } catch {
    replace(
      "BroadcastChannel",
      class extends EventTarget {
        postMessage() {}
        close() {}
      },
    );
  }
  // Blocked or not: it only caches packages, Papan has none, and opening it delays every start.
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB") ?? {};
  addEventListener("papan:ready", () => Object.defineProperty(window, "indexedDB", real));
  replace("indexedDB", { open: () => answer(database) });
}

function replace(name, value) {
  Object.defineProperty(window, name, { value, configurable: true, writable: true });
}

/** An IDBRequest that succeeds at once. */
function answer(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess?.({ target: request }));
  return request;
}
