"""Puts every tap and key to the gate, before any control sees it. Controls only hear clicks.

Fingers are followed by touch events. Pointer events would stop, for every finger, as soon as a
resting thumb had slipped far enough for the browser to call it a scroll.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from js import MouseEvent, document, window

from games.gestures import Gate, Touch
from games.web.bridge.events import JS, js_object, listen, proxy

_MOUSE = -1  # or a pen; the browser numbers the fingers


class Input:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._glass = window.visualViewport
        self._on_move = proxy(partial(_each_pointer, self._move))
        passive = js_object(capture=True, passive=True)  # so that no scroll waits for Python
        for events, step in (
            (("touchstart", "pointerdown"), self._press),
            (("touchmove",), self._move),
            (("touchend", "pointerup"), self._release),
            (("touchcancel", "pointercancel"), self._cancel),
        ):
            for event in events:
                window.addEventListener(event, proxy(partial(_each_pointer, step)), passive)
        window.addEventListener("pointercancel", proxy(lambda _: gate.drag()), passive)
        for event, judge in (
            ("mousedown", self._focus),
            ("click", self._click),
            ("keydown", self._down),
            ("keyup", self._up),
        ):
            window.addEventListener(event, proxy(judge), js_object(capture=True))
        listen(window, "papan:early", self._catch_up)

    def _press(self, finger: int, point: JS, event: JS) -> None:
        if finger != _MOUSE:
            first = event.touches.length == 1
            self._gate.press(finger, self._touch(point, event), first=first)
        elif event.button == 0:
            self._gate.press(finger, self._touch(point, event), first=True)
            # Only while it is pressed, or a passing mouse would keep Python awake.
            window.addEventListener("pointermove", self._on_move)

    def _move(self, finger: int, point: JS, event: JS) -> None:
        self._gate.move(finger, self._touch(point, event))

    def _release(self, finger: int, point: JS, event: JS) -> None:
        if finger == _MOUSE:
            window.removeEventListener("pointermove", self._on_move)
        if self._gate.release(finger, self._touch(point, event)):
            if control := _closest(point, "button, input"):
                control.focus()
            place = {"clientX": point.clientX, "clientY": point.clientY}
            click = MouseEvent.new("click", js_object(bubbles=True, cancelable=True, **place))
            point.target.dispatchEvent(click)

    def _cancel(self, finger: int, _point: JS, _event: JS) -> None:
        window.removeEventListener("pointermove", self._on_move)
        self._gate.cancel(finger)

    def _focus(self, event: JS) -> None:
        if not self._gate.may_focus(event.timeStamp / 1000):
            event.preventDefault()

    def _click(self, event: JS) -> None:
        from_pointer = event.isTrusted and event.detail  # not from a key or `element.click()`
        if from_pointer and not self._gate.click(event.timeStamp / 1000):
            _swallow(event)

    def _down(self, event: JS) -> None:
        key = getattr(event, "key", None) or ""  # autofill sends key events with no key
        if key in ("Enter", "Escape") or (key == " " and _closest(event, "button")):
            if not self._gate.key_down(key, event.timeStamp / 1000, repeat=event.repeat):
                _swallow(event)
        elif key.isdecimal() and not (event.ctrlKey or event.metaKey or event.altKey):
            shortcut = f'[data-screen]:not([hidden]) [aria-keyshortcuts="{key}"]'
            if (control := document.querySelector(shortcut)) and not event.repeat:
                control.click()

    def _up(self, event: JS) -> None:
        if getattr(event, "key", None) == " " and not self._gate.key_up(" "):
            _swallow(event)

    def _catch_up(self, event: JS) -> None:
        """The loader hands over the last tap from before Python, and the control that it held."""
        tap, held = event.detail.tap, event.detail.held
        if tap:
            self._gate.release(_MOUSE, self._touch(tap, tap))
            self._gate.end_gesture()
        if held:
            held.click()

    def _touch(self, point: JS, event: JS) -> Touch:
        """Where it is on the glass. On the page, a finger that zooms would seem to stand still."""
        glass, control = self._glass, _closest(point, "[data-action]")
        return Touch(
            (point.clientX - glass.offsetLeft) * glass.scale,
            (point.clientY - glass.offsetTop) * glass.scale,
            event.timeStamp / 1000,
            f"{_closest(point, '[data-screen]').dataset.screen} {control.dataset.action}"
            if control
            else "",
        )


def _each_pointer(step: Callable[[int, JS, JS], None], event: JS) -> None:
    if not event.isTrusted:
        return
    if event.type.startswith("touch"):
        for n in range(event.changedTouches.length):
            finger = event.changedTouches.item(n)
            step(finger.identifier, finger, event)
    elif event.pointerType != "touch":
        step(_MOUSE, event, event)


def _closest(point: JS, selector: str) -> JS:
    target: JS = getattr(point, "target", None)
    return target.closest(selector) if hasattr(target, "closest") else None  # it may be `document`


def _swallow(event: JS) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()
