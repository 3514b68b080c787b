// Until Python listens: holds the last tap on a `data-early` control, and then hands it over.
// ES5, like screens.js. From then on every decision about input is games/gestures.py's.
(function () {
  "use strict";
  var DOUBLE_TAP = 0.5;
  var SAME_PLACE = 32;
  var QUEUE_TIME = 2; // seconds within which a tap that had to wait for Python is delivered
  var KEY = "papan:tap";
  var root = document.documentElement;
  var tap = null; // the latest click by a finger or the mouse
  var runOn = null; // the screen on which its run began, if that was on this page
  var held = null;
  var readyAt = -Infinity;
  var acted = false; // a held tap has been handed over

  function state() {
    return root.getAttribute("data-state");
  }

  function now() {
    return document.createEvent("Event").timeStamp;
  }

  function hold(control) {
    if (held) held.removeAttribute("aria-busy");
    held = control;
    if (held) held.setAttribute("aria-busy", "true");
  }

  // Python gives the mark a value where the control no longer means what it said when tapped.
  function mayAct(control) {
    return control.getAttribute("data-early") === "";
  }

  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function hasMovedOn() {
    return tap !== null && (runOn === null || runOn.hidden);
  }

  // Whether it is the rest of a double tap whose first half changed the screen, or reloaded it.
  function isCarriedOver(event) {
    return (
      hasMovedOn() &&
      event.timeStamp - tap.timeStamp < DOUBLE_TAP * 1000 &&
      Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY) <= SAME_PLACE
    );
  }

  // Remembers a click, and gives whether it was carried over.
  function note(event) {
    if (!event.isTrusted || !event.detail) return false; // a script, or a key
    var carriedOver = isCarriedOver(event);
    tap = { clientX: event.clientX, clientY: event.clientY, timeStamp: event.timeStamp };
    if (!carriedOver) runOn = event.target.closest("[data-screen]");
    return carriedOver;
  }

  // Python holds the main thread while it starts, so a tap made meanwhile arrives afterwards.
  function hadToWait(event) {
    return event.isTrusted && event.timeStamp < readyAt && now() - readyAt < QUEUE_TIME * 1000;
  }

  function onClick(event) {
    if (!event.target.closest) return;
    var carriedOver = note(event);
    var control = event.target.closest("button, canvas, [data-early]");
    if (state() === "loading") {
      if (carriedOver) swallow(event);
      else if (control) hold(mayAct(control) ? control : null);
    } else if (hadToWait(event) && (acted || (control && !mayAct(control)))) {
      swallow(event);
    }
  }

  function onKey(event) {
    if (state() !== "ready" && event.repeat && event.key === "Enter") swallow(event);
  }

  // A run outlives the page when its first tap reloads it. Only the date spans the two.
  function carryAcrossReload(leaving) {
    var origin = Date.now() - now();
    try {
      if (leaving) {
        sessionStorage.setItem(KEY, [tap.clientX, tap.clientY, origin + tap.timeStamp].join());
      } else if (sessionStorage.getItem(KEY)) {
        var kept = sessionStorage.getItem(KEY).split(",");
        sessionStorage.removeItem(KEY);
        tap = { clientX: +kept[0], clientY: +kept[1], timeStamp: Math.min(kept[2] - origin, now()) };
      }
    } catch (blocked) {}
  }

  window.addEventListener("click", onClick, true);
  window.addEventListener("mousedown", function (event) {
    if (state() === "loading" && isCarriedOver(event)) event.preventDefault(); // the focus stays
  });
  window.addEventListener("keydown", onKey, true);
  // Until Python listens, Enter in a field would submit its form and reload the page.
  window.addEventListener("submit", function (event) {
    event.preventDefault();
  });
  window.addEventListener("pagehide", function () {
    if (hasMovedOn()) carryAcrossReload(true);
  });
  window.addEventListener("papan:screen", function () {
    hold(null);
  });
  window.addEventListener("papan:state", function () {
    var control = held && mayAct(held) ? held : null;
    hold(null);
    if (state() !== "ready") return;
    var detail = { tap: control || hasMovedOn() ? tap : null, held: control };
    readyAt = now();
    acted = control !== null;
    // Python is still inside its own signal, and has yet to see this change of state.
    Promise.resolve().then(function () {
      window.dispatchEvent(new CustomEvent("papan:early", { detail: detail }));
    });
  });

  carryAcrossReload(false);
})();
