// Keeps track of what stands in the player's way, and tells state.js of the first such thing.

const STALL_SECONDS = 22;

/** Its message is one of the causes that index.html has words for. */
export class Failure extends Error {}

export const parsed = new Promise((done) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", done);
  else done();
});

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

/** Reports a stall if it hears of no progress for too long, and takes that back when it does. */
export class Watchdog {
  #quietSeconds = 0;
  #timer;

  constructor(seconds = STALL_SECONDS) {
    // Counts ticks, not time: a slow phone that is busy starting Python misses ticks.
    this.#timer = setInterval(() => {
      if (!document.hidden && ++this.#quietSeconds >= seconds) report(this, "stall");
    }, 1000);
  }

  progress() {
    this.#quietSeconds = 0;
    report(this, null);
  }

  stop() {
    clearInterval(this.#timer);
    report(this, null);
  }
}
