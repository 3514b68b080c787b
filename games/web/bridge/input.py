"""Puts every tap and key to the gate, before any control sees it. Controls only hear clicks."""

from __future__ import annotations

from js import MouseEvent, document, window

from games.gestures import Gate, Touch
from games.web.bridge.events import JS, js_object, listen, proxy

_CAPTURE = True


class Input:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._on_move = proxy(lambda event: gate.move(event.pointerId, _touch(event)))
        for name, handler in (
            ("pointerdown", self._press),
            ("pointerup", self._release),
            ("pointercancel", self._cancel),
            ("click", self._click),
            ("keydown", self._key_down),
            ("keyup", self._key_up),
        ):
            window.addEventListener(name, proxy(handler), _CAPTURE)
        listen(window, "papan:early", self._catch_up)

    def _press(self, event: JS) -> None:
        touch = _touch(event, _action(event.target))
        self._gate.press(event.pointerId, touch, first=event.isPrimary)
        # Only while something is pressed, or a passing mouse would keep Python awake.
        window.addEventListener("pointermove", self._on_move)

    def _release(self, event: JS) -> None:
        tapped = self._gate.release(event.pointerId, _touch(event))
        self._cancel(event)
        if tapped:
            place = {"clientX": event.clientX, "clientY": event.clientY}
            click = MouseEvent.new("click", js_object(bubbles=True, cancelable=True, **place))
            if control := event.target.closest("button, input"):
                control.focus()
            event.target.dispatchEvent(click)

    def _cancel(self, event: JS) -> None:
        self._gate.cancel(event.pointerId)
        if not self._gate.pressed:
            window.removeEventListener("pointermove", self._on_move)

    def _click(self, event: JS) -> None:
        from_pointer = event.isTrusted and event.detail  # not from a key or `element.click()`
        if from_pointer and not self._gate.click(event.timeStamp / 1000):
            _swallow(event)

    def _key_down(self, event: JS) -> None:
        key = getattr(event, "key", "")  # autofill sends key events with no key
        typing = event.target.matches("input")
        if key in ("Enter", "Escape") or (key == " " and not typing):
            if not self._gate.key_down(key, event.timeStamp / 1000, repeat=event.repeat):
                _swallow(event)
        elif key.isdecimal() and not (event.ctrlKey or event.metaKey or event.altKey):
            shortcut = f'[data-screen]:not([hidden]) [aria-keyshortcuts="{key}"]'
            if (control := document.querySelector(shortcut)) and not event.repeat:
                control.click()

    def _key_up(self, event: JS) -> None:
        if getattr(event, "key", "") == " " and not self._gate.key_up(" "):
            _swallow(event)

    def _catch_up(self, event: JS) -> None:
        """The loader hands over the last tap from before Python, and the control that it held."""
        tap, held = event.detail.tap, event.detail.held
        touch = _touch(tap, _action(tap.target))
        self._gate.press(0, touch, first=True)
        self._gate.release(0, touch)
        self._gate.end_gesture()
        # On a finished game the button means something that it did not say when it was tapped.
        if held and not held.closest('[data-phase="over"]'):
            held.click()


def _touch(event: JS, control: str = "") -> Touch:
    return Touch(event.clientX, event.clientY, event.timeStamp / 1000, control)


def _action(target: JS) -> str:
    control = target.closest("[data-action]")
    return str(control.dataset.action) if control else ""


def _swallow(event: JS) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()
