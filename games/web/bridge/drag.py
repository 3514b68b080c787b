"""One finger or the mouse carries something across an element.

It follows touch and mouse events, since a pointer is cancelled as soon as the browser would pan.
No `touch-action` forbids that, so a pinch still zooms and any other finger still scrolls.
"""

from __future__ import annotations

from collections.abc import Callable

from js import window

from games.taps import Press
from games.web.bridge.elements import Element
from games.web.bridge.events import JS, js_object, listen, proxy
from games.web.bridge.fingers import press_of

_WOBBLE = 10  # CSS pixels that leave a press a tap; less than from one place to the next


class Drag:
    """`grab` says whether there is anything to carry, and `drop` hears of the press and its end."""

    def __init__(
        self, element: Element, grab: Callable[[JS], bool], drop: Callable[[Press, JS], None]
    ) -> None:
        self._grab, self._drop = grab, drop
        self._press: Press | None = None
        self._is_moving = False
        element.on("mousedown", lambda event: self._begin(event, event, alone=not event.button))
        element.on("mousemove", lambda event: self._move(event, event))
        listen(window, "mouseup", self._end)
        listen(window, "touchstart", self._mind_pinch)
        element.on("touchstart", self._land)
        element.node.addEventListener("touchmove", proxy(self._slide), js_object(passive=False))
        element.on("touchend", lambda event: self._end(event.changedTouches.item(0)))
        element.on("touchcancel", lambda _: self._let_go())

    def _mind_pinch(self, event: JS) -> None:
        if event.touches.length > 1:  # wherever the second finger has landed
            self._let_go()

    def _land(self, event: JS) -> None:
        self._begin(event, event.changedTouches.item(0), alone=event.touches.length == 1)

    def _slide(self, event: JS) -> None:
        self._move(event, event.changedTouches.item(0))
        if self._is_moving and event.cancelable:
            event.preventDefault()  # or a page that is zoomed in would move with the finger

    def _begin(self, event: JS, pointer: JS, *, alone: bool) -> None:
        self._let_go()
        if alone and self._grab(pointer):
            self._press = press_of(event, pointer)

    def _move(self, event: JS, pointer: JS) -> None:
        if self._press and self._press.distance(press_of(event, pointer)) > _WOBBLE:
            self._is_moving = True

    def _end(self, pointer: JS) -> None:
        press = self._press if self._is_moving else None
        self._let_go()
        if press:
            self._drop(press, pointer)

    def _let_go(self) -> None:
        self._press, self._is_moving = None, False
