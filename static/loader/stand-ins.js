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
  // A refusal may come late, so PyScript's own databases get the stand-in whether storage is
  // blocked or not. They only cache packages, and Papan has none. Any other database is real.
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const isPyScripts = (name) => /^IDBMap\/.*(pyscript|@\d)/.test(name);
  const real = realDatabases();
  if (!real) return replace("indexedDB", { open: () => answer(database) });
  const { open } = real;
  real.open = (...all) => (isPyScripts(all[0]) ? answer(database) : open.apply(real, all));
}

function realDatabases() {
  try {
    return window.indexedDB;
  } catch {
    return null; // even naming it is refused
  }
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
