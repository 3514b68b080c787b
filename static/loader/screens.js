// Shows the screen that the URL names, and keeps the history so that Back goes one level up.
// It works before Python does. Written in ES5, so that even a browser too old to play can say so.
//
// A screen's `data-route` is its fragment. One with `data-needs` lies inside its route, and shows
// only while the history entry has a field of that name. Each entry's `under` lists the screens of
// the entries beneath it, as far as they are this page's own.
(function () {
  "use strict";
  var root = document.documentElement;
  var shown = null;
  var shownArgument = null;
  var shownUnder = [];
  var shownUrl = null;
  var climbingTo = null; // a screen, while the browser is going back

  function nameOf(screen) {
    return screen.getAttribute("data-screen");
  }

  function argument(screen) {
    return (history.state || {})[screen.getAttribute("data-needs")] || null;
  }

  function home() {
    return document.querySelector('[data-route=""]');
  }

  function wanted() {
    var found = home();
    [].forEach.call(document.querySelectorAll("[data-route]"), function (screen) {
      var isNamed = location.hash === "#" + screen.getAttribute("data-route");
      if (screen.hasAttribute("data-needs") ? argument(screen) : isNamed) found = screen;
    });
    return found;
  }

  function refocus() {
    (shown.querySelector("[data-first]") || shown.querySelector("a")).focus({ preventScroll: true });
  }

  function navigate() {
    var screen = wanted();
    var state = history.state || {};
    if (!state.under) {
      // A new entry. One that a link from the home screen made lies on that screen.
      state.under = shown === home() && screen !== shown ? [nameOf(shown)] : [];
      if (location.href === shownUrl) state.under = shownUnder; // it has replaced the last one
      history.replaceState(state, "");
    }
    shownUrl = location.href;
    shownUnder = state.under;
    if (screen !== shown || argument(screen) !== shownArgument) show(screen);
  }

  function show(screen) {
    var left = shown;
    shown = screen;
    shownArgument = argument(screen);
    if (left) left.setAttribute("hidden", "");
    screen.removeAttribute("hidden");
    document.getElementById("announcer").textContent = "";
    // Images are lazy, because each SVG costs start-up time. This screen's are needed now.
    var images = screen.querySelectorAll("img:not(.confetti)");
    for (var n = 0; n < images.length; n++) images[n].loading = "eager";
    root.lang = screen.lang;
    document.title = screen.getAttribute("data-title");
    var colour = screen.getAttribute("data-colour");
    document.querySelector('meta[name="theme-color"]').content = colour;
    root.style.backgroundColor = colour;
    var card = left && screen.querySelector('a[href="#' + left.getAttribute("data-route") + '"]');
    if (screen !== home()) refocus(); // so that Enter plays on, after a reload too
    else if (card) card.focus({ preventScroll: true });
    window.dispatchEvent(new Event("papan:screen"));
  }

  function goInto(state) {
    state.under = shownUnder.concat(nameOf(shown));
    history.pushState(state, "");
    navigate();
  }

  // Back to that screen's entry or, if there is none, to the lowest one, which then becomes it.
  function goUp(screen) {
    if (climbingTo) return;
    var steps = shownUnder.length - Math.max(shownUnder.indexOf(nameOf(screen)), 0);
    climbingTo = screen;
    if (steps && steps < history.length) history.go(-steps);
    else arrive();
  }

  function arrive() {
    if (climbingTo && climbingTo !== wanted()) {
      var route = climbingTo.getAttribute("data-route");
      history.replaceState({ under: [] }, "", location.href.split("#")[0] + (route && "#" + route));
    }
    climbingTo = null;
    navigate();
  }

  window.addEventListener("popstate", arrive);
  window.addEventListener("hashchange", navigate);
  window.addEventListener("pagehide", function () {
    climbingTo = null; // the entry beneath was another document, so nothing will arrive here
  });
  window.addEventListener("papan:refocus", refocus);
  window.addEventListener("papan:into", function (event) {
    goInto(event.detail);
  });
  window.addEventListener("papan:up", function (event) {
    goUp(document.querySelector('[data-screen="' + event.detail.screen + '"]'));
  });
  document.addEventListener("click", function (event) {
    var elsewhere = event.ctrlKey || event.metaKey || event.shiftKey; // a new tab or window
    if (elsewhere || !event.target.closest('a[href="#"]')) return;
    event.preventDefault();
    goUp(home());
  });

  navigate();
})();
