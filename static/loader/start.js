// Starts PyScript, and turns each way in which that can fail silently into a named cause.
// It runs from <head>, so that the runtime is on its way while the page is laid out.
import { finishDownloads, importScript, release, startDownloads } from "./downloads.js";
import "./habits.js";
import "./licences.js";
import { keepOffline } from "./offline.js";
import { watchPictures } from "./pictures.js";
import "./second-copy.js";
import { standInForBlockedStorage } from "./stand-ins.js";
import { Failure, fail, parsed, watchForStall } from "./trouble.js";

const STALL_SECONDS = 22;
const starting = new AbortController();
let progress = NaN; // from 0 to 1, once it is known

function whileStarting(event, handler) {
  addEventListener(event, handler, { capture: true, signal: starting.signal });
}

/** Extensions and in-app browsers leave rejections about. The first URL in one says whose it is. */
function failIfOurs({ reason }) {
  const [url] = `${reason?.message} ${reason?.stack}`.match(/:\/\/(?!wasm\/)\S+/) ?? [""];
  if (!/\/(pyodide|@?pyscript)[-@/]/.test(url)) return;
  // The bare checkout's runtime imports parts of itself, and a part may not come.
  const isLost = reason instanceof TypeError && /import/i.test(reason.message);
  fail(isLost ? new Failure("missing") : reason);
}

function showProgress(part) {
  progress = part;
  const bar = document.getElementById("progress");
  const percent = String(Math.floor(part * 100));
  if (!bar || Number.isNaN(part) || bar.getAttribute("aria-valuenow") === percent) return;
  bar.setAttribute("aria-valuenow", percent);
  bar.style.setProperty("--part", part);
}

async function start() {
  const ready = new Promise((done) => whileStarting("papan:ready", done));
  whileStarting("papan:ready", () => starting.abort());
  whileStarting("papan:progress", ({ detail }) => showProgress(detail));
  whileStarting("unhandledrejection", failIfOurs);
  whileStarting("py:done", fail); // which fires before "papan:ready" only if main.py has crashed
  watchForStall(ready, STALL_SECONDS);
  startDownloads();
  if (release.storageStandIn ?? true) standInForBlockedStorage(); // a build may leave it out
  if (release.pyodide) importScript(release.pyodide).catch(fail);

  await parsed;
  document.getElementById("progress").hidden = false;
  showProgress(progress);
  // Python holds the main thread while it starts, so the screen's pictures must be there first.
  await watchPictures();
  await importScript(release.pyscript);

  await ready;
  finishDownloads();
  for (const image of document.images) image.loading = "eager"; // the line is free now
  if (release.id) keepOffline(release.id);
}

if (!document.documentElement.dataset.obstacle) start().catch(fail);
