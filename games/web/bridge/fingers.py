"""Tells `games.gestures` what the fingers and the mouse do.

A finger is followed by its touch events, since its pointer events stop as soon as the page pans.
No `touch-action` forbids that, so a pinch still zooms and a finger off the pieces still scrolls.
"""

from __future__ import annotations

from collections.abc import Callable

from js import window

from games.gestures import MOUSE, Contact, Gesture, Hand
from games.taps import Press
from games.web.bridge.elements import Element
from games.web.bridge.events import JS, js_object, listen, proxy


def press_of(event: JS, touch: JS = None) -> Press:
    """One whose time the browser doesn't give, as iOS does not a key's, was made just now."""
    place = touch or event
    x, y = getattr(place, "clientX", 0), getattr(place, "clientY", 0)
    time = event.timeStamp or window.performance.now()
    return Press(time / 1000, x, y, getattr(event, "key", None) or "")


class Fingers:
    """`is_piece` is asked of each press. `on_lift` hears of a gesture's press, end and target."""

    def __init__(
        self,
        is_piece: Callable[[Press, JS], bool],
        on_lift: Callable[[Gesture, Press, Press, JS], None],
    ) -> None:
        self._hand, self._is_piece, self._on_lift = Hand(), is_piece, on_lift
        for event in ("pointerdown", "touchstart"):
            listen(window, event, self._land)
        for event in ("pointerup", "touchend"):
            listen(window, event, self._lift)
        listen(window, "touchmove", self._move)
        listen(window, "touchcancel", lambda _: self._hand.cancel())

    def follow_drags(self, board: Element) -> None:
        board.on("pointermove", self._move)
        board.node.addEventListener("touchmove", proxy(self._hold_page), js_object(passive=False))

    def _hold_page(self, event: JS) -> None:
        if self._hand.is_carrying and event.cancelable:
            event.preventDefault()  # from the first move, at which the browser decides to pan

    def _land(self, event: JS) -> None:
        down = [touch.identifier for touch in getattr(event, "touches", ())]
        for finger, (pointer, place) in _changed(event).items():
            press = press_of(event, pointer)
            on_piece = not getattr(event, "button", 0) and self._is_piece(press, pointer.target)
            self._hand.land(finger, Contact(press, place, on_piece=on_piece), {*down} - {finger})

    def _move(self, event: JS) -> None:
        for finger, (_, place) in _changed(event).items():
            self._hand.move(finger, place)

    def _lift(self, event: JS) -> None:
        for finger, (pointer, place) in _changed(event).items():
            end = press_of(event, pointer)
            self._hand.move(finger, place)
            if lifted := self._hand.lift(finger, end.time):
                self._on_lift(*lifted, end, pointer.target)


def _changed(event: JS) -> dict[int, tuple[JS, tuple[float, float]]]:
    """A finger's place is on the glass. On the page, one that pans or zooms it would seem still."""
    if event.type.startswith("touch"):
        return {it.identifier: (it, (it.screenX, it.screenY)) for it in event.changedTouches}
    return {} if event.pointerType == "touch" else {MOUSE: (event, (event.clientX, event.clientY))}
