// Keeps track of what stands in the player's way, and tells state.js of the first such thing.

/** Its message is one of the causes that index.html has words for. */
export class Failure extends Error {}

export const parsed = new Promise((done) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", done);
  else done();
});

const PROGRESS = ["papan:progress", "py:progress"]; // bytes, and PyScript's own steps
const causes = new Map(); // by whatever is in trouble

/** A null cause says that this trouble is over. */
export async function report(subject, cause) {
  if (cause === (causes.get(subject) ?? null)) return;
  if (cause) causes.set(subject, cause);
  else causes.delete(subject);
  await parsed; // state.js is at the end of the page
  const [first = null] = causes.values();
  dispatchEvent(new CustomEvent("papan:trouble", { detail: first }));
}

/** The first fault is the real one. What is no Failure is a fault in the code that came. */
export function fail(error) {
  if (!causes.has("start")) report("start", error instanceof Failure ? error.message : "crash");
}

/** Waits, and meanwhile reports a stall whenever there has been no progress for so long. */
export function watchForStall(promise, seconds) {
  let quietSeconds = 0;
  function reset() {
    quietSeconds = 0;
    report(promise, null);
  }
  // Counts ticks, not time: a slow phone that is busy starting Python misses ticks.
  const timer = setInterval(() => {
    if (!document.hidden && ++quietSeconds >= seconds) report(promise, "stall");
  }, 1000);
  for (const type of PROGRESS) addEventListener(type, reset, true);
  return promise.finally(() => {
    for (const type of PROGRESS) removeEventListener(type, reset, true);
    clearInterval(timer);
    reset();
  });
}
