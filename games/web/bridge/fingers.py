"""Presses as the browser reports them, and the tap for which it sends no click."""

from __future__ import annotations

from collections.abc import Callable
from math import dist

from js import MouseEvent, window

from games.taps import Press
from games.web.bridge.events import JS, js_object, listen

SLOP = 20  # CSS pixels that a finger may slip before it is dragging
_RESTING = 1.0  # seconds after which the second finger is only resting too


def press_of(event: JS, touch: JS = None) -> Press:
    """One whose time the browser doesn't give, as iOS does not a key's, was made just now."""
    place = touch or event
    x, y = getattr(place, "clientX", 0), getattr(place, "clientY", 0)
    time = event.timeStamp or window.performance.now()
    return Press(time / 1000, x, y, getattr(event, "key", None) or "")


class SecondFinger:
    """Sends the click for a tap beside a resting thumb.

    It follows touch events, as pointer events stop once the thumb slips.
    """

    def __init__(self, admit: Callable[[Press, JS], bool]) -> None:
        self._admit = admit
        self._finger: int | None = None
        self._places: dict[int, tuple[float, float]] = {}
        listen(window, "touchstart", self._land)
        listen(window, "touchmove", self._move)
        listen(window, "touchend", self._lift)

    def _land(self, event: JS) -> None:
        touch = event.changedTouches.item(0)
        self._finger = touch.identifier if event.touches.length > 1 else None
        self._press = press_of(event, touch)
        self._places = _places(event)

    def _move(self, event: JS) -> None:
        for finger, place in _places(event).items():
            if dist(place, self._places.get(finger, place)) > SLOP:  # a drag or a pinch
                self._finger = None

    def _lift(self, event: JS) -> None:
        touch = event.changedTouches.item(0)
        if touch.identifier != self._finger:
            return
        press, target = self._press, touch.target
        if press_of(event).time - press.time <= _RESTING and self._admit(press, target):
            if control := target.closest("button, input"):
                control.focus()
            click = js_object(bubbles=True, cancelable=True, clientX=press.x, clientY=press.y)
            target.dispatchEvent(MouseEvent.new("click", click))


def _places(event: JS) -> dict[int, tuple[float, float]]:
    """On the screen. On the page, fingers that zoom it would seem to stand still."""
    return {touch.identifier: (touch.screenX, touch.screenY) for touch in event.touches}
