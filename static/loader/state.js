// Owns <html data-state>, and shows the cause of a failure.
// Written in ES5, so that even a browser too old to play can say so.
(function () {
  "use strict";
  var root = document.documentElement;
  var failure = document.getElementById("failure");
  var running = false; // Python has said that it is ready
  var crashed = false;
  var trouble = root.getAttribute("data-obstacle"); // or, later, what trouble.js reports
  var dialog = null; // one that had to make way for the failure

  function show() {
    var cause = trouble || (crashed && "crash");
    var state = cause ? "error" : running ? "ready" : "loading";
    if (cause) failure.setAttribute("data-cause", cause);
    if (state === root.getAttribute("data-state")) return;
    root.setAttribute("data-state", state);
    if (cause) showFailure();
    else hideFailure();
    window.dispatchEvent(new Event("papan:state"));
  }

  function showFailure() {
    dialog = document.querySelector("dialog[open]");
    if (dialog) dialog.close();
    failure.removeAttribute("hidden");
    failure.querySelector("button").focus();
  }

  function hideFailure() {
    failure.setAttribute("hidden", "");
    if (dialog && !dialog.open && !dialog.closest("[hidden]")) dialog.showModal();
    dialog = null;
  }

  function crash() {
    crashed = true;
    show();
  }

  window.addEventListener("papan:trouble", function (event) {
    trouble = event.detail;
    show();
  });
  window.addEventListener("papan:ready", function () {
    running = true;
    show();
  });
  window.addEventListener("papan:crashed", crash);
  // Python guards its own callbacks, but not against the interpreter itself giving out.
  window.addEventListener("error", function (event) {
    if (running && /\/pyodide[-@]/.test(event.filename)) crash();
  });
  // The next start goes past the HTTP cache, and takes from the offline copy only what is sound.
  failure.querySelector("button").addEventListener("click", function () {
    var state = history.state || {};
    state.retry = true;
    history.replaceState(state, "");
    location.reload();
  });

  show();
})();
