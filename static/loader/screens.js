// Shows the screen that the URL names. It works before Python does.
// Written in ES5, so that even a browser too old to play can say so.
(function () {
  "use strict";
  var root = document.documentElement;
  var shown = null;
  var shownRoom = null;

  function signal(name) {
    var event = document.createEvent("Event");
    event.initEvent(name, false, false);
    window.dispatchEvent(event);
  }

  function room() {
    return (location.hash === "#ludo" && history.state && history.state.room) || null;
  }

  function screenName() {
    if (location.hash === "#ludo") return room() ? "ludo-arena" : "ludo-lobby";
    return /^#(kota|party)$/.test(location.hash) ? location.hash.slice(1) : "hub";
  }

  function refocus() {
    shown.querySelector("[data-first]").focus({ preventScroll: true });
  }

  function navigate() {
    var screen = document.querySelector('[data-screen="' + screenName() + '"]');
    if (screen === shown && room() === shownRoom) return;
    var left = shown;
    shown = screen;
    shownRoom = room();
    if (left) left.setAttribute("hidden", "");
    screen.removeAttribute("hidden");
    // Images are lazy, because each SVG costs start-up time. This screen's are needed now.
    var images = screen.querySelectorAll("img:not(.confetti)");
    for (var n = 0; n < images.length; n++) images[n].loading = "eager";
    root.lang = screen.lang;
    document.title = screen.getAttribute("data-title");
    var colour = screen.getAttribute("data-colour");
    document.querySelector('meta[name="theme-color"]').content = colour;
    root.style.backgroundColor = colour;
    signal("papan:screen");
    if (left) refocus(); // the focus was on the screen that has just been hidden
  }

  window.addEventListener("popstate", navigate);
  window.addEventListener("hashchange", navigate);
  window.addEventListener("papan:navigate", navigate);
  window.addEventListener("papan:refocus", refocus);
  // Until Python listens, Enter in the code field would submit the form and reload the page.
  window.addEventListener("submit", function (event) {
    event.preventDefault();
  });

  navigate();
})();
