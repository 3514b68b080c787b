"""Finds where a control lies exactly under one of another screen, waiting for a second tap."""

from tests.support.player import SIZES

_MORE_SIZES = [(375, 553), (412, 732), (667, 331), (568, 320), (820, 820), (1024, 768)]
_OVERLAP = """(selectors) => {
  const showing = document.querySelector("[data-screen]:not([hidden])");
  const [a, b] = selectors.map((selector) => {
    const control = document.querySelector(selector), screen = control.closest("[data-screen]");
    [showing.hidden, screen.hidden] = [true, false];
    const box = control.getBoundingClientRect();
    [screen.hidden, showing.hidden] = [true, false];
    return box;
  });
  const left = Math.max(a.left, b.left), right = Math.min(a.right, b.right);
  const top = Math.max(a.top, b.top), bottom = Math.min(a.bottom, b.bottom);
  return right - left > 8 && bottom - top > 8 ? [(left + right) / 2, (top + bottom) / 2] : null;
}"""


def overlap(player, one, other):
    return player.page.evaluate(_OVERLAP, [one, other])


def trap(player, one, other):
    """A spot on both controls. If there is none at this size, the window takes one that has."""
    for size in (tuple(player.page.viewport_size.values()), *SIZES, *_MORE_SIZES):
        player.resize(size)
        if spot := overlap(player, one, other):
            return spot
    raise AssertionError(f"{other} is never under {one}: this test needs another pair")
