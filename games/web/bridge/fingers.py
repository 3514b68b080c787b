"""Tells `games.gestures` what the fingers, the pen and the mouse do.

A finger is followed by its touch events, since its pointer events stop as soon as the page pans.
No `touch-action` forbids that, so a pinch still zooms and a finger off the pieces still scrolls.
"""

from __future__ import annotations

from collections.abc import Callable

from js import document, window

from games.gestures import Hand, Name, Target
from games.taps import Press
from games.web.bridge.elements import SCREEN
from games.web.bridge.events import JS, js_object, proxy


def press_of(event: JS, touch: JS = None) -> Press:
    """One whose time the browser doesn't give, as iOS does not a key's, was made just now."""
    place = touch or event
    x, y = getattr(place, "clientX", 0), getattr(place, "clientY", 0)
    time = event.timeStamp or window.performance.now()
    return Press(time / 1000, x, y, getattr(event, "key", None) or "")


class Fingers:
    """`target_at` is asked what each press has begun on, and is given the element under it."""

    def __init__(self, hand: Hand, target_at: Callable[[Press, JS], Target]) -> None:
        self._hand, self._target_at = hand, target_at
        for events, handler in {
            ("pointerdown", "touchstart"): self._land,
            ("pointermove", "touchmove"): self._move,
            ("pointerup", "touchend"): self._lift,
            ("pointercancel", "touchcancel"): self._cancel,
        }.items():
            listener = proxy(handler)
            for event in events:
                window.addEventListener(event, listener, True)

    def allow_drags(self, screen: JS) -> None:
        """On the whole screen, since a resting thumb's tremor would start a zoom too."""
        screen.addEventListener("touchmove", proxy(self._hold_page), js_object(passive=False))

    def _hold_page(self, event: JS) -> None:
        if self._hand.is_carrying and event.cancelable:
            event.preventDefault()  # from the first move, at which the browser decides to pan

    def _land(self, event: JS) -> None:
        fingers = [touch.identifier for touch in getattr(event, "touches", ())]
        for name, pointer in _changed(event).items():
            press, is_main = press_of(event, pointer), not getattr(event, "button", 0)
            target = self._target_at(press, pointer.target) if is_main else Target()
            self._hand.see(_view())
            self._hand.land(name, press, target, fingers)

    def _move(self, event: JS) -> None:
        if getattr(event, "buttons", None) == 0:  # it hovers, so any lift has gone untold
            self._cancel(event)
        else:
            self._follow(event)

    def _lift(self, event: JS) -> None:
        for name in self._follow(event):
            contact = self._hand.lift(name)
            if contact is None or not contact.is_finger:
                continue
            if contact.state == "spent" and event.cancelable:
                event.preventDefault()  # which cancels its click
                self._hand.forget(contact)
            elif contact.state != "spent" and not event.cancelable:  # a pan, which has no click
                self._hand.forget(contact)

    def _cancel(self, event: JS) -> None:
        for name in _changed(event):
            self._hand.cancel(name)

    def _follow(self, event: JS) -> dict[Name, Press]:
        if places := {name: press_of(event, it) for name, it in _changed(event).items()}:
            self._hand.see(_view())
            self._hand.move(places)
        return places


def _changed(event: JS) -> dict[Name, JS]:
    if event.type.startswith("touch"):
        return {touch.identifier: touch for touch in event.changedTouches}
    return {} if event.pointerType == "touch" else {event.pointerType: event}


def _view() -> tuple[float, ...]:
    seen = window.visualViewport
    return seen.scale, seen.pageLeft, seen.pageTop, document.querySelector(SCREEN).scrollTop
