// Installs the service worker once Python is running and the line is free, and says in the hub
// when the games can be played offline.

const PAUSES_SECONDS = [3, 10, 30, 120]; // between tries. After those, it waits to be back online

export function hasOfflineCopy() {
  return Boolean(workers()?.controller);
}

export async function keepOffline(releaseId) {
  if (!workers()) return;
  for (let tries = 0; !(await install(releaseId)); tries++) await pause(PAUSES_SECONDS[tries]);
}

function workers() {
  try {
    return navigator.serviceWorker; // there is none on plain http
  } catch {
    return undefined; // storage is blocked
  }
}

/** Makes, mends or updates the copy. Gives false if it is worth another try. */
async function install(releaseId) {
  try {
    let registration = await workers().getRegistration();
    // Another site's worker may have a scope that takes this one in.
    if (registration?.active && registration.scope === new URL(".", location.href).href) {
      const isWhole = await ask(registration.active, releaseId);
      await registration.update().catch(() => {}); // with no network, the copy will do as it is
      if (!registration.installing) return isWhole;
    } else {
      registration = await workers().register("service-worker.js");
      if (!registration) return true; // a browser that is being driven may only pretend to
    }
    const isInstalled = await activates(registration.installing);
    if (isInstalled) announce(true);
    return isInstalled;
  } catch (error) {
    // `register` says this when the script does not come. Anything else will not mend by itself.
    return !(error instanceof TypeError);
  }
}

/** Whether the copy is whole. The worker speaks again if it then finds that the site has gone. */
function ask(worker, releaseId) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(releaseId, [port2]);
  return new Promise((done) => {
    port1.onmessage = ({ data: isWhole }) => {
      announce(isWhole);
      done(isWhole);
    };
    // A worker that is replaced may never answer.
    workers().oncontrollerchange = () => done(ask(workers().controller, releaseId));
  });
}

function activates(worker) {
  return new Promise((done) => {
    if (!worker) return done(false);
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated") done(true);
      if (worker.state === "redundant") done(false);
    });
  });
}

function announce(isWhole) {
  document.getElementById("offline").hidden = !isWhole;
  // Without this, a browser that is short of room may clear the copy and the saves. Firefox would
  // ask the player. The others decide by themselves, and no feature test tells the two apart.
  if (isWhole && !/Gecko\/\d/.test(navigator.userAgent)) navigator.storage?.persist?.().catch(() => {});
}

function pause(seconds) {
  return new Promise((done) => {
    if (seconds) setTimeout(done, seconds * 1000);
    addEventListener("online", done, { once: true });
  });
}
