// A game can't be played without its board and pieces. Only those of the screen that is showing
// can stop it, and only for as long as it shows. Every other picture is decoration.
import { report, watchForStall } from "./trouble.js";

const LATE_STALL_SECONDS = 10; // so that no countdown runs out on a board that is not there

/** Settles once the first screen's pictures have come or failed, or that screen has been left. */
export function watchPictures() {
  addEventListener("papan:screen", () => watchForStall(watchScreen(), LATE_STALL_SECONDS));
  return watchScreen();
}

async function watchScreen() {
  report("pictures", null);
  const screen = document.querySelector("[data-screen]:not([hidden])");
  if (!screen.querySelector(".board-art")) return;
  const left = new Promise((done) => addEventListener("papan:screen", done, { once: true }));
  const loaded = Promise.all([...screen.querySelectorAll("img:not(.confetti)")].map(load));
  await Promise.race([loaded, left]).catch(() => report("pictures", "missing"));
}

async function load(image) {
  if (await arrives(image)) return;
  // A bad copy may be sitting in a cache. Only `fetch` can get past it.
  await (await fetch(image.src, { cache: "reload" })).blob();
  image.setAttribute("src", image.src);
  if (!(await arrives(image))) throw new Error(`${image.src} is not a picture`);
}

async function arrives(image) {
  if (!image.complete) {
    await new Promise((settle) => {
      image.addEventListener("load", settle, { once: true });
      image.addEventListener("error", settle, { once: true });
    });
  }
  return image.naturalWidth > 0;
}
