"""The bridge to the page: elements, events, storage. It keeps Pyodide's quirks in one place."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from functools import partial
from typing import Any

from js import CustomEvent, Object, console, document, window
from pyodide.ffi import JsException, create_proxy, to_js

from games.slot import StorageError

JS = Any  # a proxy of a JavaScript value

_crashed = False


class Element:
    """A page element that remembers what it was told, because a bridge call is dear."""

    def __init__(self, node: JS) -> None:
        self.node = node
        self._text: str | None = None
        self._attributes: dict[str, str | None] = {}
        self._styles: dict[str, str] = {}

    def find(self, selector: str) -> Element:
        return Element(self.node.querySelector(selector))

    def find_all(self, selector: str) -> list[Element]:
        return [Element(node) for node in self.node.querySelectorAll(selector)]

    def control(self, action: str) -> Element:
        return self.find(f'[data-action="{action}"]')

    def write(self, text: str) -> None:
        if text != self._text:
            self.node.textContent = self._text = text

    def set(self, name: str, value: str | None) -> None:
        """Set an attribute, or remove it with None."""
        if name in self._attributes and self._attributes[name] == value:
            return
        self._attributes[name] = value
        if value is None:
            self.node.removeAttribute(name)
        else:
            self.node.setAttribute(name, value)

    def flag(self, name: str, on: bool) -> None:
        self.set(name, "" if on else None)

    def enable(self, on: bool) -> None:
        # A button that is really `disabled` drops the keyboard's focus.
        self.set("aria-disabled", None if on else "true")

    def style(self, name: str, value: str) -> None:
        if self._styles.get(name) != value:
            self._styles[name] = value
            self.node.style.setProperty(name, value)

    def on(self, event: str, handler: Callable[[JS], object]) -> None:
        listen(self.node, event, handler)


PAGE = Element(document.documentElement)


def guarded(action: Callable[..., object], *arguments: JS) -> None:
    """Run it, and turn an exception into a message with Reload."""
    global _crashed  # noqa: PLW0603
    if _crashed:  # nothing may run on, or save, a state that a fault left half changed
        return
    try:
        action(*arguments)
    except Exception:
        _crashed = True
        console.error(traceback.format_exc())
        signal("papan:crashed")


def proxy(handler: Callable[..., object]) -> JS:
    """A callback for JavaScript that lives as long as the page, so make each one once."""
    return create_proxy(partial(guarded, handler))


def listen(target: JS, event: str, handler: Callable[[JS], object]) -> None:
    target.addEventListener(event, proxy(handler))


def signal(event: str) -> None:
    """Tell the loader, which owns `data-state` and shows the screens."""
    window.dispatchEvent(CustomEvent.new(event))


def announce(text: str) -> None:
    """Have a screen reader say this, even if it said the same last time."""
    document.getElementById("announcer").replaceChildren(text)


def current_room() -> str | None:
    """The room is kept in the history entry: it survives a reload, but a new tab has none."""
    room = getattr(window.history.state, "room", None)
    return room if isinstance(room, str) else None


def go_to_room(code: str | None, *, replace: bool = False) -> None:
    """Show a room's arena, or the lobby for None."""
    state = to_js({"room": code} if code else {}, dict_converter=Object.fromEntries)
    (window.history.replaceState if replace else window.history.pushState)(state, "")
    signal("papan:navigate")


class LocalStorage:
    def get(self, key: str) -> str | None:
        text = self._call("getItem", key)
        return text if isinstance(text, str) else None  # `null` arrives as `jsnull`

    def put(self, key: str, text: str) -> None:
        self._call("setItem", key, text)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def _call(self, method: str, *arguments: str) -> object:
        try:
            return getattr(window.localStorage, method)(*arguments)
        except (JsException, AttributeError) as error:  # some web views make it `null`
            raise StorageError from error
