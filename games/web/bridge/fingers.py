"""While a thumb rests on the screen, the browser sends no click for another finger's tap."""

from __future__ import annotations

from collections.abc import Callable
from math import dist

from js import MouseEvent, window

from games.taps import Press
from games.web.bridge.events import JS, js_object, listen

SLOP = 20  # CSS pixels that a finger may slip before it is dragging
_RESTING = 1.0  # seconds after which the second finger is only resting too


class SecondFinger:
    """Sends that click. It follows touch events, as pointer events stop once the thumb slips."""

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
        self._press = Press(event.timeStamp / 1000, touch.clientX, touch.clientY)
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
        if event.timeStamp / 1000 - press.time <= _RESTING and self._admit(press, target):
            if control := target.closest("button, input"):
                control.focus()
            click = js_object(bubbles=True, cancelable=True, clientX=press.x, clientY=press.y)
            target.dispatchEvent(MouseEvent.new("click", click))


def _places(event: JS) -> dict[int, tuple[float, float]]:
    """On the screen. On the page, fingers that zoom it would seem to stand still."""
    return {touch.identifier: (touch.screenX, touch.screenY) for touch in event.touches}
