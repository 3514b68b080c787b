// Until Python listens: holds the last tap on a `data-early` control, and then hands it over.
// ES5, like screens.js. From then on every decision about input is games/gestures.py's.
(function () {
  "use strict";
  var DOUBLE_TAP = 0.5;
  var SAME_PLACE = 32;
  var root = document.documentElement;
  var tap = null;
  var tappedOn = null; // the screen
  var held = null;

  function isLoading() {
    return root.getAttribute("data-state") === "loading";
  }

  function hold(control) {
    if (held) held.removeAttribute("aria-busy");
    held = control;
    if (held) held.setAttribute("aria-busy", "true");
  }

  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  // Whether it is the rest of a double tap whose first half changed the screen, or reloaded it.
  function isCarriedOver(event) {
    if (!event.detail) return false; // a key, or a script
    if (!tap) {
      var reloaded = performance.navigation.type === performance.navigation.TYPE_RELOAD;
      return reloaded && event.timeStamp < DOUBLE_TAP * 1000;
    }
    var away = Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY);
    var soon = event.timeStamp - tap.timeStamp < DOUBLE_TAP * 1000;
    return soon && away <= SAME_PLACE && Boolean(tappedOn && tappedOn.hidden);
  }

  function onClick(event) {
    if (!isLoading()) return;
    var carriedOver = isCarriedOver(event);
    tap = event;
    if (carriedOver) return swallow(event);
    tappedOn = event.target.closest("[data-screen]");
    if (event.target.closest("[data-early]")) hold(event.target.closest("[data-early]"));
  }

  function onKey(event) {
    if (isLoading() && event.repeat && event.key === "Enter") swallow(event);
  }

  window.addEventListener("click", onClick, true);
  window.addEventListener("keydown", onKey, true);
  // Until Python listens, Enter in a field would submit its form and reload the page.
  window.addEventListener("submit", function (event) {
    event.preventDefault();
  });
  window.addEventListener("papan:screen", function () {
    hold(null);
  });
  window.addEventListener("papan:state", function () {
    var detail = { tap: tap, held: held };
    hold(null);
    tap = null;
    if (!detail.tap || root.getAttribute("data-state") !== "ready") return;
    // Python is still inside its own signal, and has yet to see this change of state.
    Promise.resolve().then(function () {
      window.dispatchEvent(new CustomEvent("papan:early", { detail: detail }));
    });
  });
})();
