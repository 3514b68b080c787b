// A game can't be played without its board and pieces. Only those of the screen that is showing
// can stop it, and only for as long as it shows. Every other picture is decoration.
import { Watchdog, report } from "./trouble.js";

const NEEDED = "img:not(.confetti)";
const LATE_STALL_SECONDS = 10; // so that no countdown runs out on a board that is not there

let current = null; // the wait for the pictures of the screen that is showing

/** Settles once the first screen's pictures have come or failed, or that screen has been left. */
export function watchPictures() {
  addEventListener("papan:screen", () => watchScreen(LATE_STALL_SECONDS));
  return watchScreen();
}

/** For when the line is free, so that every other screen shows whole at once. */
export function loadAllPictures() {
  for (const image of document.images) image.loading = "eager";
}

/** While bytes are coming, a picture that has to share the line with them has not stalled. */
export function lineIsMoving() {
  current?.watchdog.progress();
}

function watchScreen(stallSeconds) {
  current?.end();
  report("pictures", null);
  const screen = document.querySelector("[data-screen]:not([hidden])");
  const isGame = screen.querySelector(".board-art");
  const absent = isGame ? [...screen.querySelectorAll(NEEDED)].filter((image) => !has(image)) : [];
  if (absent.length === 0) return Promise.resolve();

  return new Promise((done) => {
    const wait = (current = { watchdog: new Watchdog(stallSeconds), end });
    function end() {
      current = null;
      wait.watchdog.stop();
      done();
    }
    Promise.all(absent.map(load)).then(
      () => current === wait && end(),
      () => current === wait && (report("pictures", "missing"), end()),
    );
  });
}

function has(image) {
  return image.complete && image.naturalWidth > 0;
}

async function load(image) {
  if (await arrives(image)) return;
  // A bad copy may be sitting in the HTTP cache. Only `fetch` can replace it.
  await (await fetch(image.src, { cache: "reload" })).blob();
  image.setAttribute("src", image.src);
  if (!(await arrives(image))) throw new Error(`${image.src} is not a picture`);
}

async function arrives(image) {
  image.loading = "eager";
  if (!image.complete) {
    await new Promise((settle) => {
      image.addEventListener("load", settle, { once: true });
      image.addEventListener("error", settle, { once: true });
    });
  }
  return has(image);
}
