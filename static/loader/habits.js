// Those of a browser's habits that no style can turn off. static/styles/page.css has the rest.

let byFinger = false;

/** The hub's links keep their menus, and so does text that is there to be copied or typed. */
function isOnGame({ target }) {
  return target instanceof Element && !target.closest('[data-route=""], input, .code');
}

for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, ({ pointerType }) => {
    byFinger = pointerType === "touch" || pointerType === "pen";
    document.documentElement.toggleAttribute("data-keys", type === "keydown"); // for the focus ring
  });
}
addEventListener("contextmenu", (event) => byFinger && isOnGame(event) && event.preventDefault());
addEventListener("dragstart", (event) => isOnGame(event) && event.preventDefault());
