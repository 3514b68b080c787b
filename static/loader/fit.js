// Keeps words inside their `data-fit` box, in any font and with a reader's own size or spacing.
// The stylesheets size each box and say where its words may wrap. Words that still spill shrink,
// down to 11 px. After that they break anywhere, and the box grows.
// Where a player's name would have to shrink much, the screen gets `data-tight`, and its stylesheet
// then gives the names more room.

const LEAST = 11; // CSS pixels
const STEP = 0.96;
const TIGHT = 0.85; // of a name's own size
const range = new Range();

/** Where a node and all that it shows lie. */
function rects(node) {
  if (node instanceof Text) {
    range.selectNode(node);
    return [range.getBoundingClientRect()];
  }
  if (!(node instanceof Element)) return [];
  const clips = getComputedStyle(node).overflowX !== "visible";
  return [node.getBoundingClientRect(), ...(clips ? [] : [...node.childNodes].flatMap(rects))];
}

/** How far the contents reach beyond the box. Its padding is kept clear at the sides. */
function spill(box) {
  const edge = box.getBoundingClientRect();
  const side = box.clientLeft + parseFloat(getComputedStyle(box).paddingLeft) / 2;
  const parts = [...box.childNodes].flatMap(rects).filter(({ width }) => width);
  const most = (reach) => Math.max(0, ...parts.map(reach));
  return {
    across: most(({ left, right }) => side + Math.max(edge.left - left, right - edge.right)),
    down: most(({ top, bottom }) => box.clientTop + Math.max(edge.top - top, bottom - edge.bottom)),
  };
}

function fits(box) {
  const { across, down } = spill(box);
  return Math.max(across, down) <= 0.5;
}

/** Gives the part of their own size that the words have kept: 0 if they had to break. */
function fit(box) {
  const parts = [box, ...box.querySelectorAll("*")];
  for (const part of parts) part.style.removeProperty("font-size");
  box.style.removeProperty("min-height");
  box.removeAttribute("data-cramped");
  if (!box.clientWidth || fits(box)) return 1;

  let sizes = parts.map((part) => parseFloat(getComputedStyle(part).fontSize));
  const [own] = sizes;
  while (sizes.some((size) => size > LEAST)) {
    sizes = sizes.map((size) => Math.max(size * STEP, LEAST));
    parts.forEach((part, n) => (part.style.fontSize = `${sizes[n]}px`));
    if (fits(box)) return sizes[0] / own;
  }
  box.setAttribute("data-cramped", "");
  const { down } = spill(box);
  if (down > 0.5) box.style.minHeight = `${box.offsetHeight + 2 * Math.ceil(down)}px`;
  return 0;
}

const isName = (box) => box?.hasAttribute("data-name");

function fitAll() {
  const screen = document.querySelector("[data-screen]:not([hidden])");
  const boxes = [...screen.querySelectorAll("[data-fit]")];
  screen.removeAttribute("data-tight");
  screen.toggleAttribute("data-tight", boxes.filter(isName).some((name) => fit(name) < TIGHT));
  boxes.forEach(fit);
}

// An observer is called between layout and paint, so fitting there costs no layout of its own.
// The ruler is a few unseen words, whose size changes with the reader's font or spacing.
const ruler = document.getElementById("ruler");
const onResize = new ResizeObserver(fitAll);

function watchScreen() {
  onResize.disconnect(); // each thing newly observed is reported once, even if it has not changed
  onResize.observe(ruler);
  onResize.observe(document.querySelector("[data-screen]:not([hidden])"));
}
watchScreen();
addEventListener("papan:screen", watchScreen);
addEventListener("papan:state", watchScreen);

const reworded = new Set();
const beforePaint = new ResizeObserver(() => {
  beforePaint.disconnect();
  if ([...reworded].some(isName)) fitAll();
  else reworded.forEach((box) => box && fit(box));
  reworded.clear();
});
new MutationObserver((changes) => {
  for (const { type, target } of changes) {
    reworded.add(target.closest("[data-fit]"));
    if (type === "attributes") target.querySelectorAll("[data-fit]").forEach((box) => reworded.add(box));
  }
  beforePaint.observe(ruler);
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "open"] });
