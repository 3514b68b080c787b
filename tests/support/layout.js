// Lists what is wrong with the layout of the screen that is showing.
() => {
  outside.fitWords();
  const screen = document.querySelector("[data-screen]:not([hidden])");
  const faults = [];
  const name = (element) => element.dataset.action ?? `${element.localName}.${element.className}`;
  const box = (element) => element.getBoundingClientRect();
  // Clipped away, for screen readers only.
  const isSpoken = (element) =>
    element !== screen &&
    (getComputedStyle(element).clipPath === "inset(50%)" || isSpoken(element.parentElement));
  const shown = (selector) =>
    [...screen.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && !isSpoken(element),
    );

  const page = box(document.body);
  const below = screen.scrollHeight - screen.clientHeight; // which is a fault of its own

  for (const element of [document.body, screen]) {
    if (element.scrollWidth > element.clientWidth) faults.push("scrolls sideways");
    if (element.scrollHeight > element.clientHeight + 1) faults.push("scrolls");
  }
  for (const control of shown("a, button, input")) {
    const { width, height } = box(control);
    if (Math.min(width, height) < 43.99) faults.push(`${name(control)} is ${width} by ${height}`);
    if (getComputedStyle(control).touchAction !== "manipulation") faults.push(`${name(control)} zooms`);
  }
  for (const field of shown("input")) {
    if (parseFloat(getComputedStyle(field).fontSize) < 16) faults.push("the field would zoom");
    if (box(field).width < 130) faults.push("the field is too narrow for a code");
    if (shown(".toast").some((toast) => box(toast).bottom > box(field).top)) faults.push("a toast is not above the code");
  }
  for (const board of shown(".board")) {
    if (Math.abs(box(board).width - box(board).height) > 0.5) faults.push("the board is not square");
  }
  for (const element of shown("*")) {
    const words = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (!words || element.closest("svg")) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < 11) faults.push(`text in ${name(element)} is under 11 px`);
  }

  const parts = shown("a, button, input, h1, h2, dialog, .frame, .card, .status, .badge, .hud, .room, .die, .hint, .story, .podium, .rolled, .party strong, .arena .toast, .brand");
  for (const part of parts) {
    const a = box(part);
    if (a.left < -0.5 || a.top < -0.5 || a.right > page.right + 0.5 || a.bottom > page.bottom + below + 0.5) {
      faults.push(`${name(part)} is out of view`);
    }
    for (const other of parts.slice(parts.indexOf(part) + 1)) {
      if (part.contains(other) || part.closest("dialog") !== other.closest("dialog")) continue;
      const b = box(other);
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const unseen = [part, other].some((it) => getComputedStyle(it).visibility === "hidden");
      if (across > 0.5 && down > 0.5 && !unseen) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  }

  // Words that leave the nearest painted box, or the part that they belong to.
  const isPainted = (element) => {
    const { backgroundColor, backgroundImage, borderTopWidth } = getComputedStyle(element);
    return backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none" || borderTopWidth !== "0px";
  };
  const painted = (element) => (isPainted(element) ? element : painted(element.parentElement));
  const walker = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    if (!data.trim() || !text.width || isSpoken(parent)) continue;
    if (parent.matches(".ladder")) continue; // unseen, behind its drawing
    if (range.getClientRects().length > 1) {
      for (const { 0: word, index } of data.matchAll(/[\p{L}\p{M}\p{N}]+/gu)) {
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + word.length);
        const lines = [...range.getClientRects()].filter(({ width }) => width).map(({ top }) => top);
        if (new Set(lines).size > 1) faults.push(`"${word}" is broken`);
      }
    }
    const part = parts.findLast((it) => it.contains(parent) && it.matches(":not(h1, h2, .hint)"));
    for (const holder of new Set([painted(parent), part ?? screen])) {
      const a = box(holder);
      const bottom = holder === screen ? a.top + screen.scrollHeight : a.bottom;
      const spill = Math.max(a.left - text.left, text.right - a.right, a.top - text.top, text.bottom - bottom);
      if (spill > 1) faults.push(`"${data}" spills out of ${name(holder)}`);
    }
  }
  return faults;
};
