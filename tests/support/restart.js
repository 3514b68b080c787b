// Loaded before a page that many tests share. Starting the interpreter is most of a test's time,
// so this takes away all that Papan's Python has done to the page, and main.py is run again.
(() => {
  const PARTS = "[data-screen], #notice";
  const add = EventTarget.prototype.addEventListener;
  let listening = new AbortController();
  const { requestAnimationFrame, cancelAnimationFrame } = window;
  const SMOOTH = { requestAnimationFrame, cancelAnimationFrame };
  const JERKY = {
    requestAnimationFrame: (wake) => setTimeout(wake, 90),
    cancelAnimationFrame: (frame) => clearTimeout(frame),
  };
  let pristine;
  // From the start, since Papan keeps hold of the function that it first finds.
  const counted = (name, real) => (...all) => (asked[name]++, real(...all));
  window.asked = { frames: 0, timers: 0 };
  window.setTimeout = counted("timers", setTimeout);

  EventTarget.prototype.addEventListener = function (type, listener, options) {
    if (listener?.[Symbol.toStringTag] === "PyProxy") {
      options = { capture: options === true, ...options, signal: listening.signal };
    }
    add.call(this, type, listener, options);
  };
  addEventListener("DOMContentLoaded", () => {
    pristine = [...document.querySelectorAll(PARTS)].map((part) => part.cloneNode(true));
  });

  window.stopPapan = () => {
    dispatchEvent(new Event("pagehide")); // which stops its clock
    listening.abort();
    listening = new AbortController();
  };

  window.emptyTheSecondCopy = () =>
    new Promise((done) => {
      indexedDB.open("papan").onsuccess = ({ target: { result: database } }) => {
        database.transaction("notes", "readwrite").objectStore("notes").clear().onsuccess = done;
        database.close();
      };
    });

  window.resetPage = async (url, saves, jerky) => {
    await emptyTheSecondCopy();
    Object.assign(window, jerky ? JERKY : SMOOTH);
    window.requestAnimationFrame = counted("frames", window.requestAnimationFrame);
    document.querySelectorAll(PARTS).forEach((part, n) => {
      part.replaceWith(Object.assign(pristine[n].cloneNode(true), { hidden: true }));
    });
    document.documentElement.removeAttribute("data-keys");
    document.adoptedStyleSheets = [];
    delete document.hidden;
    sessionStorage.clear();
    localStorage.clear();
    Object.assign(localStorage, saves);
    Object.assign(outside, { dice: [], seed: null, heard: [], clicks: [] });
    history.pushState({ under: [] }, "", url);
    dispatchEvent(new Event("hashchange"));
    const pictures = [...document.querySelectorAll(".board-art, .sheet-art")];
    for (const picture of pictures) picture.loading = "eager";
    const loaded = (picture) => picture.complete || new Promise((done) => (picture.onload = done));
    await Promise.all(pictures.map(loaded));
  };
})();
