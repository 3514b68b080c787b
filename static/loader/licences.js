// Shows the licences on a screen inside the hub. As a page of their own they would be a dead end in an
// installed copy, which has no Back button on an iPhone.
import { parsed } from "./trouble.js";

const LINK = 'a[href="licences.txt"]';
let wasShown = false;

function write(screen, lang, textContent) {
  Object.assign(screen.querySelector("pre"), { lang, textContent });
}

/** The file is set for a terminal, with its own line breaks, indents, rules and boxes. */
function flowed(text) {
  return text
    .replace(/^ *([=*-])\1{9,}$/gm, "———")
    .replace(/^\* (.*)\*$/gm, "$1")
    .replace(/^ +| +$/gm, "")
    .replace(/([^\n—])\n(?![\n—]|Copyright|Licence:|https?:|-{4})/g, "$1 ");
}

async function fill(screen) {
  write(screen, "id", "Memuat…");
  const response = await fetch(document.querySelector(LINK).href);
  if (!response.ok) throw new Error(response.statusText);
  write(screen, "en", flowed(await response.text()));
}

function follow() {
  const screen = document.querySelector(".licences:not([hidden])");
  if (screen) fill(screen).catch(() => write(screen, "id", "Lisensi gagal diunduh. Cek internetmu, lalu coba lagi."));
  else if (wasShown) document.querySelector(LINK).focus({ preventScroll: true });
  wasShown = Boolean(screen);
}

document.addEventListener("click", (event) => {
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey; // a new tab or window
  if (elsewhere || !event.target.closest(LINK)) return;
  event.preventDefault();
  dispatchEvent(new CustomEvent("papan:into", { detail: { licences: true } }));
});
parsed.then(() => {
  addEventListener("papan:screen", follow);
  follow(); // a reload stays here
});
