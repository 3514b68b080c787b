"""Refuses a game that is half added or half left out, which would crash the hub."""

import re
from pathlib import Path
from runpy import run_path

from papan.builder.node import BuildError

_CATALOG = "games/web/catalog.py"


def check_listings(root: Path) -> None:
    page = re.sub(r"(?s)<!--.*?-->", "", (root / "index.html").read_text(encoding="utf-8"))
    cards = re.findall(r'<a [^>]*href="#([^"]+)"', page)
    routes = {  # by screen
        re.findall(r'data-screen="([^"]+)"', tag)[0]: route
        for tag, route in re.findall(r'(<\w+ [^>]*data-route="([^"]+)"[^>]*>)', page)
    }
    listed = {game.route: game for game in run_path(str(root / _CATALOG))["GAMES"]}
    for route in dict.fromkeys([*listed, *cards, *routes.values()]):
        screens = [screen for screen in routes if routes[screen] == route]
        parts = {
            f"its Listing in {_CATALOG}": route in listed,
            f'its card in index.html (href="#{route}")': route in cards,
        }
        for screen in [*screens, *(listed[route].screens if route in listed else ())]:
            parts[f'its screen in index.html (data-screen="{screen}")'] = screen in screens
        if not all(parts.values()):
            left = "".join(f"\n  {part}" for part, there in parts.items() if there)
            gone = "".join(f"\n  {part}" for part, there in parts.items() if not there)
            raise BuildError(
                f"The game {route!r} is only partly there. To leave it out, remove what is left:"
                f"{left}\nTo keep it, add what is missing:{gone}"
            )
