// Starts PyScript, and turns each way in which that can fail silently into a named cause.
import { Downloads, Failure } from "./downloads.js";
import { keepOffline } from "./offline.js";
import { standInForBlockedStorage } from "./stand-ins.js";

const STALL_SECONDS = 22;

const release = JSON.parse(document.getElementById("release").textContent);
const bar = document.getElementById("progress");
const watching = new AbortController();
let quietSeconds = 0;

function watch(event, handler) {
  addEventListener(event, handler, { capture: true, signal: watching.signal });
}

function fail(error) {
  if (watching.signal.aborted || document.documentElement.dataset.state === "error") return;
  const cause = error instanceof Failure ? error.message : "broken";
  // A bad file may be sitting in the HTTP cache, so the next try must go past it.
  if (cause === "broken" || cause === "old") setRefetch(true);
  dispatchEvent(new CustomEvent("papan:failed", { detail: cause }));
}

function setRefetch(refetch) {
  history.replaceState({ ...history.state, refetch }, "");
}

function showProgress(part) {
  quietSeconds = 0;
  const percent = String(Math.floor(part * 100));
  if (Number.isNaN(part) || bar.getAttribute("aria-valuenow") === percent) return;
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

async function loaded(image) {
  if (!image.complete) {
    await new Promise((settle) => {
      image.addEventListener("load", settle);
      image.addEventListener("error", settle);
    });
  }
  quietSeconds = 0;
  if (!image.naturalWidth) throw new Failure("missing");
}

async function start() {
  const refetch = Boolean(history.state?.refetch);
  const downloads = new Downloads(release.files, refetch, showProgress, fail);
  bar.hidden = false;
  watchForStall();
  watch("unhandledrejection", (event) => fail(event.reason));
  watch("py:done", fail); // it fires when main.py has crashed, too; on success ours comes first
  watch("papan:ready", () => {
    watching.abort();
    if (refetch) setRefetch(false);
    const files = downloads.finish();
    if (release.id) keepOffline(release.id, files);
  });
  standInForBlockedStorage();
  // Python draws from the images as soon as it runs, so they must be there first.
  await Promise.all([downloads.scripts, ...[...document.images].map(loaded)]);
  const { hooks } = await import(new URL(release.pyscript, location.href).href).catch((error) => {
    console.error(error);
    throw new Failure(error instanceof TypeError ? "missing" : "broken");
  });
  if (release.prelude) hooks.main.onReady.add(({ run }) => run(release.prelude));
}

if (document.documentElement.dataset.state === "loading") start().catch(fail);
