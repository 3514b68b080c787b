"""The one list of games. It needs no browser, so the tests find the games here too."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from games import glances
from games.slot import Storage

HUB = "hub"  # the screen for no route, and for an unknown one
LICENCES = "licences"  # a screen inside it, which the loader fills


class Listing(NamedTuple):
    route: str  # the URL's fragment, and the name that its saves go under
    screens: tuple[str, ...]  # outermost first, each a `data-screen` in index.html
    views: str  # the module whose `views(shell, *screens)` gives a view for each
    glance: Callable[[Storage, str], str]  # where a saved game stands, for the hub


GAMES = [
    Listing("kota", ("kota",), "games.web.views.kota", glances.race),
    Listing("party", ("party",), "games.web.views.party", glances.race),
    Listing("ludo", ("ludo-lobby", "ludo-arena"), "games.web.views.ludo", glances.rooms),
]


def listing(screen: str) -> Listing:
    for game in GAMES:
        if screen in game.screens:
            return game
    raise LookupError(f"no game in the catalog has a screen named {screen!r}")
