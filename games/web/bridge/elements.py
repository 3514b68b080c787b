"""The page's elements."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

import js
from js import document

from games.web.bridge.events import JS, js_object, listen

# Looked up once for all elements, since that costs more than a call does.
_set_attribute = js.Element.prototype.setAttribute.call
_remove_attribute = js.Element.prototype.removeAttribute.call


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

    def duplicate(self) -> Element:
        """A copy, put just after this one."""
        return Element(self.node.insertAdjacentElement("afterend", self.node.cloneNode(True)))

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
            _remove_attribute(self.node, name)
        else:
            _set_attribute(self.node, name, value)

    def flag(self, name: str, on: bool) -> None:
        self.set(name, "" if on else None)

    def enable(self, on: bool) -> None:
        # A button that is really `disabled` drops the keyboard's focus.
        self.set("aria-disabled", None if on else "true")

    def style(self, name: str, value: str) -> None:
        if self._styles.get(name) != value:
            self._styles[name] = value
            self._set_style(name, value)

    @cached_property
    def _set_style(self) -> JS:
        return self.node.style.setProperty

    def reveal(self) -> None:
        # The browser makes the call, since it may return a promise, which Python needs asyncio for.
        js.queueMicrotask(self.node.scrollIntoView.bind(self.node, js_object(block="nearest")))

    def on(self, event: str, handler: Callable[[JS], object]) -> None:
        listen(self.node, event, handler)


PAGE = Element(document.documentElement)
SCREEN = "[data-screen]:not([hidden])"  # selects the one that is showing


def announce(text: str) -> None:
    """Have a screen reader say this, even if it said the same last time."""
    document.getElementById("announcer").replaceChildren(text)
