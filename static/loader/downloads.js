// Fetches the runtime's files all at once, counts their bytes, unpacks them, and hands them to
// PyScript and Pyodide when those get round to asking. Both keep quiet about failures, so they are
// caught here. Any other script's requests go straight to the browser.
import { serviceWorkers } from "./offline.js";
import { Failure, fail } from "./trouble.js";

/** Its `files` lists {url, size}, with `askedAs` on all but the scripts. */
export const release = JSON.parse(document.getElementById("release").textContent);

// The bare checkout lists no files, so what its stock runtime asks for is known by name.
const STOCK_FILES = /\/npm\/pyodide@|\/games\/[\w/]+\.py$|\/pyscript\.toml$/;
const TOTAL = release.files.reduce((sum, file) => sum + file.size, 0) || NaN;

const realFetch = window.fetch.bind(window);
const contents = new Map(); // promises of bytes or of the compiled wasm, by the URL asked for
let distrustCaches = history.state?.retry;
let unpacker = null; // a promise of its worker
let received = 0;

export function startDownloads() {
  if (distrustCaches) history.replaceState({ ...history.state, retry: false }, ""); // only once
  const useCopy = release.reader && serviceWorkers()?.controller && !distrustCaches;
  // `import` reports no bytes, so a script is fetched first, and imported from the HTTP cache.
  const files = release.files.filter((file) => file.askedAs || !useCopy);
  const copy = useCopy && readCopy(files);
  files.forEach((file, n) => {
    const content = copy ? copy.then((all) => all?.[n] ?? load(file)) : load(file);
    contents.set(absolute(file.askedAs ?? file.url), content);
  });
  answerTheRuntime();
}

export async function importScript(url) {
  await contents.get(absolute(url));
  return import(absolute(url)).catch((error) => {
    console.error(error);
    throw new Failure(error instanceof TypeError ? "missing" : "broken");
  });
}

export function finishDownloads() {
  contents.clear();
  unpacker?.then((worker) => worker.terminate());
}

/** In a worker, since reading it would keep a slow phone's main thread from starting Python. */
async function readCopy(files) {
  const all = await new Promise((done) => {
    const worker = new Worker(release.reader);
    worker.postMessage(files.map(({ url }) => absolute(url)));
    worker.onmessage = worker.onmessageerror = worker.onerror = ({ data }) => done(data);
  }).catch(() => null);
  if (all) count(TOTAL);
  else distrustCaches = true;
  return all;
}

/** These stand-ins stay for good, in case another script wraps them in its own. */
function answerTheRuntime() {
  const modules = new WeakMap(); // the compiled wasm, by the answer that Pyodide's `fetch` got
  window.fetch = (...request) => {
    const url = absolute(request[0]);
    const content = !TOTAL && STOCK_FILES.test(url) ? load({ url }) : contents.get(url);
    if (!content) return realFetch(...request);
    if (!url.endsWith(".wasm")) return content.then((bytes) => new Response(bytes));
    const answer = Promise.resolve(new Response()); // it goes straight to instantiateStreaming
    modules.set(answer, content);
    return answer;
  };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports, ...rest) => {
    if (!modules.has(source)) return instantiateStreaming(source, imports, ...rest);
    const module = await modules.get(source);
    return { module, instance: await reported(WebAssembly.instantiate(module, imports)) };
  };
}

function load({ url, size }) {
  const bytes = download(url, size);
  return reported(/\.wasm(\.xz)?$/.test(url) ? compile(url, bytes) : bytes);
}

async function download(url, size) {
  const response = await realFetch(url, { cache: distrustCaches ? "reload" : "default" })
    .catch(() => null);
  if (!response?.ok) throw new Failure("missing");
  if (response.headers.has("Papan-Checked")) {
    count(size); // the offline copy has been unpacked and checked already
    return response.arrayBuffer().catch(broken);
  }
  const body = counted(response.body, size);
  return url.endsWith(".xz") ? unpack(body) : new Response(body).arrayBuffer().catch(broken);
}

function counted(body, size) {
  let length = 0;
  function transform(chunk, next) {
    length += chunk.length;
    count(chunk.length);
    next.enqueue(chunk);
  }
  const flush = () => size && length !== size && broken();
  return body.pipeThrough(new TransformStream({ transform, flush }));
}

function count(bytes) {
  received += bytes;
  dispatchEvent(new CustomEvent("papan:progress", { detail: received / TOTAL }));
}

/** Chunk by chunk, because Safari can't hand a stream to a worker. */
async function unpack(body) {
  const { port1: port, port2 } = new MessageChannel();
  const answer = new Promise((done) => (port.onmessage = done));
  unpacker ??= startUnpacker();
  unpacker.then((worker) => worker.postMessage(null, [port2]), fail);
  const write = (chunk) => port.postMessage(chunk);
  await body.pipeTo(new WritableStream({ write, close: () => write(null) })).catch(broken);
  return (await answer).data ?? broken();
}

async function startUnpacker() {
  await contents.get(absolute(release.unpacker));
  // A worker that is refused gives a bare event, and a script that can't be read a message.
  const onerror = ({ message }) => fail(new Failure(message ? "broken" : "worker"));
  try {
    return Object.assign(new Worker(release.unpacker), { onerror });
  } catch {
    throw new Failure("worker");
  }
}

/** If a file whose checksum is right, or one fetched afresh, won't compile, the browser is old. */
async function compile(url, bytes) {
  return WebAssembly.compile(await bytes).catch((error) => {
    if (!(error instanceof WebAssembly.CompileError)) throw error;
    console.error(error);
    throw new Failure(url.endsWith(".xz") || distrustCaches ? "old" : "broken");
  });
}

function reported(promise) {
  promise.catch(fail);
  return promise;
}

function broken() {
  throw new Failure("broken");
}

function absolute(url) {
  try {
    return new URL(url, location.href).href;
  } catch {
    return ""; // not ours, and for `fetch` itself to refuse
  }
}
