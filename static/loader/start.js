// Starts PyScript, and turns each way in which that can fail silently into a named cause.
// It runs from <head>, so that the runtime is on its way while the page is laid out.
import { Downloads } from "./downloads.js";
import "./habits.js";
import { hasOfflineCopy, keepOffline } from "./offline.js";
import { lineIsMoving, loadAllPictures, watchPictures } from "./pictures.js";
import { standInForBlockedStorage } from "./stand-ins.js";
import { Failure, Watchdog, parsed, report } from "./trouble.js";

const release = JSON.parse(document.getElementById("release").textContent);
const starting = new AbortController();
let bar = null;
let failed = false;

function watch(event, handler) {
  addEventListener(event, handler, { capture: true, signal: starting.signal });
}

/** What is no Failure of a download is a fault in the code that was downloaded. */
function fail(error) {
  if (failed || starting.signal.aborted) return; // the first cause is the real one
  failed = true;
  report("runtime", error instanceof Failure ? error.message : "crash");
}

/** Extensions and in-app browsers leave rejections about. The first URL in one says whose it is. */
function isOurs(reason) {
  const [url] = `${reason?.message} ${reason?.stack}`.match(/:\/\/(?!wasm\/)\S+/) ?? [""];
  return /\/(pyodide|@?pyscript)[-@/]/.test(url);
}

function showProgress(part) {
  const percent = String(Math.floor(part * 100));
  if (!bar || Number.isNaN(part) || bar.getAttribute("aria-valuenow") === percent) return;
  bar.setAttribute("aria-valuenow", percent);
  bar.style.setProperty("--part", part);
}

async function start() {
  const refetch = history.state?.refetch; // set by Retry, for one start
  if (refetch) history.replaceState({ ...history.state, refetch: false }, "");
  const watchdog = new Watchdog();
  const downloads = new Downloads(release, {
    refetch,
    offline: hasOfflineCopy(),
    onFailure: fail,
    onProgress(part) {
      watchdog.progress();
      lineIsMoving();
      showProgress(part);
    },
  });
  const ready = new Promise((done) => watch("papan:ready", done));
  watch("papan:ready", () => starting.abort());
  watch("py:progress", () => watchdog.progress());
  watch("unhandledrejection", ({ reason }) => {
    // The bare checkout's runtime imports parts of itself, and a part may not come.
    const lost = reason instanceof TypeError && /import/i.test(reason.message);
    if (isOurs(reason)) fail(lost ? new Failure("missing") : reason);
  });
  // This fires when main.py has crashed, too. Had it not, the start would be over by now.
  watch("py:done", () => fail());
  standInForBlockedStorage();
  if (release.pyodide) downloads.import(release.pyodide).catch(fail);

  await parsed;
  bar = document.getElementById("progress");
  bar.hidden = false;
  showProgress(downloads.progress);
  // Python holds the main thread while it starts, so the screen's pictures must be there first.
  await watchPictures();
  await downloads.import(release.pyscript);

  await ready;
  watchdog.stop();
  downloads.finish();
  loadAllPictures();
  if (release.id) keepOffline(release.id);
}

if (!document.documentElement.dataset.obstacle) start().catch(fail);
