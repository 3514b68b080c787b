// Starts PyScript, and turns each way in which that can fail silently into a named cause.
// It runs from <head>, so that on a return visit the wasm compiles while the page is laid out.
import { Downloads, Failure } from "./downloads.js";
import { hasOfflineCopy, keepOffline } from "./offline.js";
import { standInForBlockedStorage } from "./stand-ins.js";

const STALL_SECONDS = 22;

const release = JSON.parse(document.getElementById("release").textContent);
const plainFetch = window.fetch.bind(window);
const watching = new AbortController();
const parsed = new Promise((done) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", done);
  else done();
});
let bar = null;
let quietSeconds = 0;

function watch(event, handler) {
  addEventListener(event, handler, { capture: true, signal: watching.signal });
}

async function fail(error) {
  await parsed;
  if (watching.signal.aborted || document.documentElement.dataset.state === "error") return;
  const cause = error instanceof Failure ? error.message : "broken";
  // A bad file may be sitting in the HTTP cache, so the next try must go past it.
  if (cause !== "stall") setRefetch(true);
  dispatchEvent(new CustomEvent("papan:failed", { detail: cause }));
}

function setRefetch(refetch) {
  history.replaceState({ ...history.state, refetch }, "");
}

function showProgress(part) {
  quietSeconds = 0;
  const percent = String(Math.floor(part * 100));
  if (!bar || Number.isNaN(part) || bar.getAttribute("aria-valuenow") === percent) return;
  bar.setAttribute("aria-valuenow", percent);
  bar.style.setProperty("--part", part);
}

function watchForStall() {
  // Counts ticks, not time: a slow phone that is busy starting Python misses ticks.
  const timer = setInterval(() => {
    if (!document.hidden && ++quietSeconds >= STALL_SECONDS) fail(new Failure("stall"));
  }, 1000);
  watching.signal.addEventListener("abort", () => clearInterval(timer));
  watch("py:progress", () => (quietSeconds = 0));
}

async function arrives(image) {
  image.loading = "eager";
  if (!image.complete) {
    await new Promise((settle) => {
      image.addEventListener("load", settle);
      image.addEventListener("error", settle);
    });
  }
  quietSeconds = 0;
  return image.naturalWidth > 0;
}

async function loaded(image) {
  if (await arrives(image)) return;
  // A bad copy may be sitting in the HTTP cache. Only `fetch` can replace it.
  await plainFetch(image.src, { cache: "reload" })
    .then((response) => response.blob())
    .catch(() => {});
  image.setAttribute("src", image.src);
  if (!(await arrives(image))) throw new Failure("missing");
}

async function startPyScript() {
  const { hooks, stdlib } = await import(new URL(release.pyscript, location.href).href).catch(
    (error) => {
      console.error(error);
      throw new Failure(error instanceof TypeError ? "missing" : "broken");
    },
  );
  if (!release.prelude) return;
  // `stdlib` is the code with which PyScript unpacks and imports its own Python package. The
  // built site has that package compiled already, so the build's prelude runs in its place.
  hooks.main.onReady.add(({ interpreter }) => {
    const { runPython } = interpreter;
    interpreter.runPython = (code, ...rest) =>
      runPython(code.replace(stdlib.trim(), release.prelude), ...rest);
  });
}

async function start() {
  const refetch = Boolean(history.state?.refetch);
  const download = () => new Downloads(release.files, refetch, showProgress, fail);
  // From the network, the board goes first. From the offline copy, nothing has to queue.
  const early = hasOfflineCopy() && download();
  const ready = new Promise((done) => watch("papan:ready", done));
  watchForStall();
  watch("unhandledrejection", (event) => fail(event.reason));
  // This fires when main.py has crashed, too.
  watch("py:done", () => document.documentElement.dataset.state === "ready" || fail());
  standInForBlockedStorage();

  await parsed;
  bar = document.getElementById("progress");
  bar.hidden = false;
  if (release.id) showProgress(early ? early.progress : 0);
  // Python holds the main thread while it starts, so the screen's images must be there first.
  await Promise.all(Array.from(document.querySelectorAll('img[loading="eager"]'), loaded));
  const downloads = early || download();
  await downloads.scripts;
  await startPyScript();

  await ready;
  const files = downloads.finish();
  await Promise.all(Array.from(document.images, loaded));
  watching.abort();
  // One of them may have stalled, and then come through after all.
  if (document.documentElement.dataset.state === "error") dispatchEvent(new Event("papan:ready"));
  if (refetch) setRefetch(false);
  if (release.id) keepOffline(release.id, files);
}

if (!document.documentElement.dataset.obstacle) start().catch(fail);
