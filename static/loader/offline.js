// Has the service worker make, mend or update the offline copy, and says in the hub when the games
// can be played offline.

const PAUSES_SECONDS = [3, 10, 30, 120]; // between tries. After those, it waits to be back online

export function serviceWorkers() {
  try {
    return navigator.serviceWorker; // there is none on plain http
  } catch {
    return undefined; // storage is blocked
  }
}

export function keepOffline(releaseId) {
  const workers = serviceWorkers();
  if (!workers) return;
  const note = document.getElementById("offline");
  workers.onmessage = ({ data: isWhole }) => {
    const isLost = !isWhole && !note.hidden;
    note.hidden = !isWhole;
    if (isWhole) askToPersist();
    if (isLost) tryUntilKept(workers, note, releaseId);
  };
  tryUntilKept(workers, note, releaseId);
}

async function tryUntilKept(workers, note, releaseId) {
  const isReturnVisit = Boolean(workers.controller);
  for (let tries = 0; note.hidden; tries++) {
    try {
      const registration = await workers.register("service-worker.js");
      if (!registration) return; // a browser that is being driven may only pretend to
      registration.active?.postMessage(releaseId);
      if (isReturnVisit && registration.active) await registration.update();
    } catch {} // with no network, the copy will do as it is
    await pause(PAUSES_SECONDS[tries]);
  }
}

/** Or a browser that is short of space may clear the copy and the saves. */
function askToPersist() {
  // Firefox would ask the player. The others decide by themselves, and no feature test tells which.
  if (!/Gecko\/\d/.test(navigator.userAgent)) navigator.storage?.persist?.().catch(() => {});
}

function pause(seconds) {
  return new Promise((done) => {
    if (seconds) setTimeout(done, seconds * 1000);
    addEventListener("online", done, { once: true });
  });
}
