// Owns <html data-state>, and shows the cause of a failure.
// Written in ES5, so that even a browser too old to play can say so.
(function () {
  "use strict";
  var root = document.documentElement;
  var failure = document.getElementById("failure");

  function signal(name) {
    var event = document.createEvent("Event");
    event.initEvent(name, false, false);
    window.dispatchEvent(event);
  }

  function setState(state) {
    root.setAttribute("data-state", state);
    signal("papan:state");
  }

  function fail(cause) {
    if (root.getAttribute("data-state") === "error") return; // the first cause is the real one
    var dialog = document.querySelector("dialog[open]");
    if (dialog) dialog.close();
    failure.setAttribute("data-cause", cause);
    failure.removeAttribute("hidden");
    setState("error");
    failure.querySelector("button").focus();
  }

  window.addEventListener("papan:failed", function (event) {
    fail(event.detail);
  });
  window.addEventListener("papan:crashed", function () {
    fail("crash");
  });
  // Python guards its own callbacks, but not against the interpreter itself giving out.
  window.addEventListener("error", function (event) {
    var running = root.getAttribute("data-state") === "ready";
    if (running && /pyodide/.test(event.filename)) fail("crash");
  });
  window.addEventListener("papan:ready", function () {
    if (failure.getAttribute("data-cause") === "crash") return;
    failure.setAttribute("hidden", ""); // a download that had stalled may have come through
    setState("ready");
  });
  failure.querySelector("button").addEventListener("click", function () {
    location.reload();
  });

  var obstacle = root.getAttribute("data-obstacle");
  if (obstacle) fail(obstacle);
})();
