"""Moving between screens. The loader keeps the history, so that Back goes one level up."""

from __future__ import annotations

from js import window

from games.web.bridge.elements import Element
from games.web.bridge.events import signal


def argument(screen: Element) -> str:
    """What an inner screen shows. It is in the history entry: a reload keeps it, a new tab not."""
    value = getattr(window.history.state, screen.node.dataset.needs, None)
    return value if isinstance(value, str) else ""


def go_into(screen: Element, argument: str) -> None:
    signal("papan:into", **{screen.node.dataset.needs: argument})


def go_up_to(screen: Element) -> None:
    """The screen changes a moment later, when the browser has gone back."""
    signal("papan:up", screen=screen.node.dataset.screen)
