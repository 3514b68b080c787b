"""Puts every tap, drag and key to `games.taps` before a control hears of it."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from math import inf

from js import document, window

from games.taps import Press, Taps, digit
from games.web.bridge.drag import Drag
from games.web.bridge.elements import Element
from games.web.bridge.events import JS, js_object, proxy
from games.web.bridge.fingers import SLOP, SecondFinger, press_of

_OFF_WHILE_LOADING = 'button:not([data-early=""]), canvas'


class Input:
    def __init__(self) -> None:
        self._taps = Taps()
        self._ready_at = -inf
        self._space = Press(-inf)
        # A click's own time can't be trusted, and a busy page gets several presses before any.
        self._unclicked: deque[Press] = deque(maxlen=10)
        SecondFinger(self._admit)
        for event, handler in {
            "pointerdown": lambda event: self._unclicked.appendleft(press_of(event)),
            "pointerup": self._void_drag,
            "mousedown": self._keep_focus,
            "click": self._click,
            "keydown": self._key_down,
            "keyup": self._key_up,
            "papan:early": lambda event: self._take_over(event.detail),
        }.items():
            window.addEventListener(event, proxy(handler), js_object(capture=True))

    def changed(self) -> None:
        """Call this when what lies under the finger, or has the focus, has changed."""
        self._taps.change(window.performance.now() / 1000)

    def on_drag(
        self, element: Element, grab: Callable[[JS], bool], drop: Callable[[JS], None]
    ) -> None:
        """`grab` says whether a press there has something to carry, and `drop` where it ends."""

        def end(press: Press, pointer: JS) -> None:
            self._void_click(pointer.clientX, pointer.clientY)
            if self._admit(press, element.node):
                drop(pointer)

        Drag(element, grab, end)

    def _admit(self, press: Press, target: JS) -> bool:
        was_off = press.time < self._ready_at and target.closest(_OFF_WHILE_LOADING)
        return not was_off and self._taps.admit(press)

    def _press_behind(self, event: JS) -> Press | None:
        """There is none behind a key's click or a script's, or some screen readers'."""
        by_pointer = event.isTrusted and event.detail
        return next(filter(press_of(event).repeats, self._unclicked), None) if by_pointer else None

    def _void_drag(self, event: JS) -> None:
        """A finger that drags gets no click, but the mouse does."""
        end, presses = press_of(event), self._unclicked
        if event.pointerType != "touch" and presses and end.distance(presses[0]) > SLOP:
            self._void_click(end.x, end.y)

    def _void_click(self, x: float, y: float) -> None:
        """The latest press has ended here, and was no tap."""
        if self._unclicked:
            self._unclicked[0] = Press(-inf, x, y)

    def _keep_focus(self, event: JS) -> None:
        """A tap that does nothing must not choose what the next Enter does, or raise a keyboard."""
        if (press := self._press_behind(event)) and not self._taps.is_aimed(press):
            event.preventDefault()

    def _click(self, event: JS) -> None:
        if press := self._press_behind(event):
            self._unclicked.remove(press)
            if not self._admit(press, event.target):
                _swallow(event)

    def _key_down(self, event: JS) -> None:
        press, target = press_of(event), event.target
        if key := _shortcut(event):
            shortcut = f'[data-screen]:not([hidden]) [aria-keyshortcuts="{key}"]'
            if control := document.querySelector(shortcut):
                event.preventDefault()  # or AZERTY's apostrophe would open Firefox's Quick Find
                if not event.repeat and self._admit(press, control):
                    control.click()
        elif press.key in ("Enter", "Escape") or (press.key == " " and target.closest("button")):
            if press.key == " " and not event.repeat:
                self._space = press
            if event.repeat or not self._admit(press, target):
                _swallow(event)

    def _key_up(self, event: JS) -> None:
        """Space acts as it comes up."""
        if press_of(event).key == " " and not self._admit(self._space, event.target):
            _swallow(event)

    def _take_over(self, early: JS) -> None:
        """From static/loader/early-tap.js, which has noted what came before Python."""
        self._ready_at = window.performance.now() / 1000
        self._taps = Taps(early.shownAt / 1000, press_of(early.opener) if early.opener else None)
        self._unclicked.extendleft(map(press_of, early.presses))
        held, admit = early.held, self._taps.admit
        if held and not held.matches(_OFF_WHILE_LOADING) and admit(press_of(early.press)):
            held.click()


def _shortcut(event: JS) -> str:
    """The digit that a key stands for, if any."""
    key, code = press_of(event).key, getattr(event, "code", "")
    if not key or event.ctrlKey or event.metaKey or event.altKey:
        return ""
    return digit(key, code, shifted=event.shiftKey or event.getModifierState("AltGraph"))


def _swallow(event: JS) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()
