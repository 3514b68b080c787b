"""Puts every tap, drag and key to `games.taps` before a control hears of it."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from js import MouseEvent, document, window

from games.gestures import Gesture
from games.taps import Press, Taps, digit
from games.web.bridge.elements import Element
from games.web.bridge.events import JS, js_object, proxy
from games.web.bridge.fingers import Fingers, press_of

_OFF_WHILE_LOADING = 'button:not([data-early=""]), canvas'


class Board(NamedTuple):
    """A canvas whose pieces can be tapped, or dragged."""

    canvas: Element
    tap: Callable[[Press], None]  # hears where the press began, however it has slipped
    grab: Callable[[Press], bool]  # says whether there is a piece to carry
    drop: Callable[[Press], None]


class Input:
    def __init__(self) -> None:
        self._taps = Taps()
        self._ready_at = -inf
        self._space = Press(-inf)
        # A click's own time can't be trusted, and a busy page gets several presses before any.
        self._unclicked: deque[Press] = deque(maxlen=10)
        self._clicked: Press | None = None  # behind the click that is on its way to a control
        self._board: Board | None = None
        self._fingers = Fingers(self._is_piece, self._lift)
        for event, handler in {
            "pointerdown": lambda event: self._unclicked.appendleft(press_of(event)),
            "mousedown": self._keep_focus,
            "click": self._click,
            "keydown": self._key_down,
            "keyup": self._key_up,
            "papan:early": lambda event: self._take_over(event.detail),
        }.items():
            window.addEventListener(event, proxy(handler), js_object(capture=True))

    def changed(self, action: str = "") -> None:
        """Call this when what lies under the finger has changed: one control, or else anything."""
        self._taps.change(window.performance.now() / 1000, action)

    def follow(self, board: Board) -> None:
        self._board = board
        self._fingers.follow_drags(board.canvas)
        board.canvas.on("click", lambda event: board.tap(self._clicked or press_of(event)))

    def _is_piece(self, press: Press, target: JS) -> bool:
        board = self._board
        return board is not None and target == board.canvas.node and board.grab(press)

    def _lift(self, gesture: Gesture, press: Press, end: Press, target: JS) -> None:
        if gesture == "click":
            return
        self._unclicked.appendleft(end._replace(time=-inf))  # too old for its click to count
        if gesture == "tap" and self._admit(press, target):
            if control := target.closest("button, input"):
                control.focus()
            click = js_object(bubbles=True, cancelable=True, clientX=press.x, clientY=press.y)
            target.dispatchEvent(MouseEvent.new("click", click))
        elif gesture == "drag" and self._board and self._admit(press, self._board.canvas.node):
            self._board.drop(end)

    def _admit(self, press: Press, target: JS) -> bool:
        was_off = press.time < self._ready_at and target.closest(_OFF_WHILE_LOADING)
        return not was_off and self._taps.admit(press, _action(target))

    def _press_behind(self, event: JS) -> Press | None:
        """There is none behind a key's click or a script's, or some screen readers'."""
        by_pointer = event.isTrusted and event.detail
        return next(filter(press_of(event).repeats, self._unclicked), None) if by_pointer else None

    def _keep_focus(self, event: JS) -> None:
        """A tap that does nothing must not choose what the next Enter does, or raise a keyboard."""
        press = self._press_behind(event)
        if press and not self._taps.is_aimed(press, _action(event.target)):
            event.preventDefault()

    def _click(self, event: JS) -> None:
        self._clicked = press = self._press_behind(event)
        if press:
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


def _action(target: JS) -> str:
    control = hasattr(target, "closest") and target.closest("[data-action]")  # not the document
    return str(control.dataset.action) if control else ""


def _shortcut(event: JS) -> str:
    """The digit that a key stands for, if any."""
    key, code = press_of(event).key, getattr(event, "code", "")
    if not key or event.ctrlKey or event.metaKey or event.altKey:
        return ""
    return digit(key, code, shifted=event.shiftKey or event.getModifierState("AltGraph"))


def _swallow(event: JS) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()
