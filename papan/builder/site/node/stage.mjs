// As much of a browser as the finished site needs to start. It has events, requests, workers and a
// cache. It has no markup: every element is inert, but for the two <script>s that hold data.
import { readFileSync } from "node:fs";
import globals from "globals";

const WASM = { headers: { "Content-Type": "application/wasm" } };

/** It has any member, it is empty as a list or a text, and calling it does nothing. */
const inert = new Proxy(function () {}, {
  get(_, name) {
    if (name === Symbol.toPrimitive) return () => "";
    if (name === Symbol.iterator) return () => [].values();
    return name === "then" || typeof name === "symbol" ? undefined : inert;
  },
  set: () => true,
  apply: () => inert,
  construct: () => inert,
});

/** An IndexedDB with nothing in it: as `inert`, but every request succeeds. */
const noRecords = new Proxy(function () {}, {
  get: (_, name) => (inert[name] === inert ? noRecords : inert[name]),
  set(_, name, handler) {
    if (name === "onsuccess") queueMicrotask(() => handler(noRecords));
    return true;
  },
  apply: () => noRecords,
});

function having(members) {
  return new Proxy(members, { get: (_, name) => (name in members ? members[name] : inert[name]) });
}

function events() {
  const target = new EventTarget();
  const names = ["addEventListener", "removeEventListener", "dispatchEvent"];
  return Object.fromEntries(names.map((name) => [name, target[name].bind(target)]));
}

/** Runs a classic script, which sees the members of `scope` as globals. */
export function run(name, source, scope = {}) {
  try {
    new Function("scope", `with (scope) (() => {${source}\n})()`)(scope); // node:vm has no `import()`
  } catch (error) {
    throw new Error(`${name}: ${error.message}`);
  }
}

function read(url) {
  return readFileSync(new URL(url.replace(/\/$/, "/index.html"), location));
}

class Worker {
  #scope = { onmessage: null, postMessage: (data) => this.onmessage({ data }), close() {} };

  constructor(url) {
    run(url, read(url).toString(), this.#scope);
    if (!this.#scope.onmessage) throw new Error(`${url} takes no messages`);
  }

  postMessage(data, ports) {
    setTimeout(() => this.#scope.onmessage({ data, ports }));
  }

  terminate() {}
}

function oneCache() {
  const kept = new Map();
  const cache = {
    open: async () => cache,
    match: async (url) => kept.get(url)?.clone(),
    put: async (url, response) => void kept.set(url, response),
    delete: async (url) => kept.delete(url),
  };
  return cache;
}

/** Kept once the service worker's own `install` is over. */
export function install(url) {
  const scope = { ...events(), registration: { scope: new URL(".", location).href }, skipWaiting() {} };
  let work;
  run(url, read(url).toString(), scope);
  scope.dispatchEvent(Object.assign(new Event("install"), { waitUntil: (promise) => (work = promise) }));
  return work ?? Promise.reject(new Error(`${url} installs nothing`));
}

/** Makes this process the page at `url`. `release` and `python` are the two <script>s. */
export function stage(url, release, { attributes, code }) {
  const window = events();
  const isPython = (selector) => /(^|,)script\[type="py"\](?!\[terminal\])/.test(selector);
  const python = having({
    tagName: "SCRIPT",
    textContent: code,
    attributes: Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, { value }])),
    matches: isPython,
    getAttribute: (name) => attributes[name] ?? null,
    hasAttribute: (name) => name in attributes,
    dispatchEvent: window.dispatchEvent, // as if it had bubbled
  });
  const members = {
    ...window,
    window: globalThis,
    self: globalThis,
    location: new URL(url),
    navigator: { userAgent: "", languages: [] },
    history: having({ state: null }),
    document: having({
      documentElement: having({ dataset: {} }),
      getElementById: (id) => (id === "release" ? { textContent: release } : inert),
      querySelectorAll: (selector) => (isPython(selector) ? [python] : []),
      createEvent: () => Object.assign(new Event(""), { initEvent() {} }),
    }),
    Worker,
    caches: oneCache(),
    indexedDB: JSON.parse(release).storageStandIn ? undefined : noRecords, // blocked, if it can do without
    fetch: async (asked) => new Response(read(String(asked)), /\.wasm$/.test(asked) ? WASM : {}),
  };
  for (const [name, value] of Object.entries(members)) {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
  // What else a browser has is inert too, so only a name that no browser knows is an error.
  for (const name of Object.keys(globals.browser)) if (!(name in globalThis)) globalThis[name] = inert;
  delete globalThis.process; // by which Pyodide would know Node
}
