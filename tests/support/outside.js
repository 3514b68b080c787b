// Loaded before the page, by tests only. It scripts the dice, notes the clicks that reach a
// control, stalls the page, and listens as a screen reader does.
(() => {
  const real = crypto.getRandomValues.bind(crypto);
  const outside = (window.outside = { dice: [], seed: null, heard: [], clicks: [] });
  const screen = () => document.querySelector("[data-screen]:not([hidden])")?.dataset.screen;
  document.addEventListener("click", () => outside.clicks.push(screen()), true);

  const realTime = performance.now.bind(performance); // a test may stop the page's clock
  outside.stall = (seconds) => {
    console.log("stalled");
    for (const end = realTime() + seconds * 1000; realTime() < end; );
  };

  // Python draws one byte for a die, and takes its top three bits.
  crypto.getRandomValues = (array) => {
    if (array.byteLength !== 1) return real(array);
    if (outside.dice.length) array[0] = (outside.dice.shift() - 1) << 5;
    else if (outside.seed === null) real(array);
    else array[0] = (outside.seed = (Math.imul(outside.seed, 1664525) + 1013904223) >>> 0) >>> 24;
    return array;
  };

  addEventListener("DOMContentLoaded", () => {
    const announcer = document.getElementById("announcer");
    if (!announcer) return;
    new MutationObserver((changes) => {
      for (const { addedNodes: [said] } of changes) if (said) outside.heard.push(said.textContent);
    }).observe(announcer, { childList: true });
  });
})();

// A sweep tries many sizes within one frame, so it makes the call that the browser makes before each.
window.ResizeObserver = class extends ResizeObserver {
  constructor(onResize) {
    super(onResize);
    this.onResize = onResize;
  }

  observe(target, options) {
    if (target.id === "ruler") outside.fitWords ??= this.onResize;
    super.observe(target, options);
  }
};
