// Until Python listens: holds the last tap on a `data-early` control, and then hands it over for
// games/taps.py to judge. ES5, like screens.js.
(function () {
  "use strict";
  var NEW_SCREEN = 500; // ms in which a tap may be the rest of a double tap, so even a link waits
  var root = document.documentElement;
  var latest = null;
  var early = {
    presses: [], // whose clicks have yet to come
    opener: null, // the press that led to this screen
    shownAt: history.state ? NEW_SCREEN : 0, // a reload forgets its opener, so wait that one out
    held: null, // a control
    press: null, // the one on that control
  };

  function whileNotReady(type, handler) {
    function listener(event) {
      if (root.getAttribute("data-state") !== "ready") handler(event);
    }
    window.addEventListener(type, listener, true);
  }

  // A press whose time the browser doesn't give, as iOS does not a key's, was made just now.
  function pressOf(event) {
    return {
      timeStamp: event.timeStamp || performance.now(),
      clientX: event.clientX || 0,
      clientY: event.clientY || 0,
      key: event.key,
    };
  }

  function note(event) {
    early.presses.push((latest = pressOf(event)));
  }

  function isSoon(press) {
    return press.timeStamp < early.shownAt + (early.opener ? NEW_SCREEN : 0);
  }

  function hold(control, press) {
    if (early.held) early.held.removeAttribute("aria-busy");
    early.held = control;
    early.press = press;
    if (control && !isSoon(press)) control.setAttribute("aria-busy", "true");
  }

  whileNotReady("pointerdown", note);
  whileNotReady("keydown", function (event) {
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    else if (event.key === "Enter" || event.key === " ") note(event);
  });
  whileNotReady("mousedown", function (event) {
    if (isSoon(latest || pressOf(event))) event.preventDefault(); // the focus stays
  });
  whileNotReady("click", function (event) {
    var press = (event.isTrusted && early.presses.pop()) || pressOf(event);
    var control = event.target.closest("a, button, [data-early]");
    if (!control || (control.href && !(event.isTrusted && isSoon(press)))) return;
    hold(null);
    if (!control.matches("a, [data-early]")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (root.getAttribute("data-state") === "loading") hold(control, press);
  });
  whileNotReady("papan:screen", function (event) {
    hold(null);
    early.opener = latest;
    if (latest) early.shownAt = pressOf(event).timeStamp;
  });
  window.addEventListener("papan:state", function () {
    var isReady = root.getAttribute("data-state") === "ready";
    if (isReady) window.dispatchEvent(new CustomEvent("papan:early", { detail: early }));
    hold(null);
  });
})();
