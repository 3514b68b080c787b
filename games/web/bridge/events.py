"""Callbacks from the browser, and signals to the loader."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from functools import partial
from typing import Any

from js import CustomEvent, Object, console, window
from pyodide.ffi import create_proxy, to_js

JS = Any  # a proxy of a JavaScript value

_crashed = False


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


def signal(event: str, **detail: object) -> None:
    """Tell the loader, which owns `data-state` and shows the screens."""
    window.dispatchEvent(CustomEvent.new(event, js_object(detail=detail)))


def js_object(**fields: object) -> JS:
    return to_js(fields, dict_converter=Object.fromEntries)
