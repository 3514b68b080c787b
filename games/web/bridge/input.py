"""Puts every tap, drag and key to `games.taps` before a control hears of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import inf

from js import document, window

from games.gestures import Contact, Hand, Kind, Target
from games.taps import Press, Taps, digit
from games.web.bridge.elements import SCREEN, Element
from games.web.bridge.events import JS, js_object, proxy
from games.web.bridge.fingers import Fingers, press_of

_CONTROLS = "a, button, input, [data-early]"
_OFF_WHILE_LOADING = 'button:not([data-early=""]), canvas'


class Input:
    def __init__(self) -> None:
        self._taps = Taps()
        self._ready_at = -inf
        self._space = Press(-inf)
        self._boards: list[tuple[JS, Callable[[Press], Target]]] = []
        self._hand = Hand()
        self._fingers = Fingers(self._hand, self._target_at)
        for event, handler in {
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

    def follow(self, canvas: Element, target_at: Callable[[Press], Target]) -> None:
        """Let this canvas's pieces be tapped and dragged. `target_at` finds them."""
        self._boards.append((canvas.node, target_at))
        self._fingers.allow_drags(canvas.node.closest("[data-screen]"))

    def _target_at(self, press: Press, node: JS) -> Target:
        if control := _closest(node, _CONTROLS):
            target, node = _control(control), control
        else:
            target = next((at(press) for canvas, at in self._boards if canvas == node), Target())
        return target._replace(act=lambda press: self._admit(press, node) and target.act(press))

    def _admit(self, press: Press, target: JS) -> bool:
        was_off = press.time < self._ready_at and target.closest(_OFF_WHILE_LOADING)
        return not was_off and self._taps.admit(press, _action(target))

    def _contact_behind(self, event: JS) -> Contact | None:
        """There is none behind a key's click or a script's, or some screen readers'."""
        return self._hand.behind(press_of(event)) if event.isTrusted and event.detail else None

    def _keep_focus(self, event: JS) -> None:
        """A tap that does nothing must not choose what the next Enter does, or raise a keyboard."""
        contact = self._contact_behind(event)
        if contact and not self._taps.is_aimed(contact.press, _action(event.target)):
            event.preventDefault()

    def _click(self, event: JS) -> None:
        contact = self._contact_behind(event)
        if contact and not (self._hand.click(contact) and self._admit(contact.press, event.target)):
            _swallow(event)

    def _key_down(self, event: JS) -> None:
        press, target = press_of(event), event.target
        if key := _shortcut(event):
            shortcut = f'{SCREEN} [aria-keyshortcuts="{key}"]'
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
        for press in map(press_of, early.presses):
            self._hand.unclicked.appendleft(Contact(press, Target(), is_finger=False))
        held, admit = early.held, self._taps.admit
        if held and not held.matches(_OFF_WHILE_LOADING) and admit(press_of(early.press)):
            held.click()


def _control(node: JS) -> Target:
    kind: Kind = "field" if node.localName == "input" else "button"
    return Target(
        "reset" if _action(node) == "reset" else kind,
        act=partial(_press, node),
        is_lit=lambda: node.getAttribute("aria-disabled") != "true",
        is_under=lambda place: node.contains(document.elementFromPoint(place.x, place.y)),
    )


def _press(node: JS, _: Press) -> bool:
    node.focus(js_object(preventScroll=True, focusVisible=False))
    node.click()
    return True


def _closest(target: JS, selector: str) -> JS:
    return hasattr(target, "closest") and target.closest(selector)  # the document has none


def _action(target: JS) -> str:
    control = _closest(target, "[data-action]")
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
