// Notes what stands in the way of playing, before anything is downloaded.
// Written in ES5, so that even a browser too old to play can say so.
(function () {
  "use strict";

  // Pyodide is full of static blocks, which Safari reads only from 16.4.
  function readsPyodide() {
    try {
      Function("class A { static {} }");
    } catch (error) {
      return !(error instanceof SyntaxError);
    }
    return true;
  }

  function obstacle() {
    if (location.protocol === "file:") return "file";
    if (typeof WebAssembly !== "object") return "wasm";
    // These speak for all that Pyodide and the stylesheets need.
    var recent = WebAssembly.Tag && window.HTMLDialogElement && CSS.supports("width", "1cqw");
    return recent && readsPyodide() ? "" : "old";
  }

  document.documentElement.setAttribute("data-obstacle", obstacle());
})();
