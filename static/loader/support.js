// Notes what stands in the way of playing, before anything is downloaded. ES5, like page.js.
(function () {
  "use strict";

  function obstacle() {
    if (location.protocol === "file:") return "file";
    if (typeof WebAssembly !== "object") return "wasm";
    // These three speak for all that Pyodide and the stylesheets need.
    var recent = WebAssembly.Tag && window.HTMLDialogElement && CSS.supports("width", "1cqw");
    return recent ? "" : "old";
  }

  document.documentElement.setAttribute("data-obstacle", obstacle());
})();
