"""The hub, which says of each game whether one is waiting."""

from __future__ import annotations

from games.web.bridge.elements import Element
from games.web.catalog import GAMES
from games.web.views.view import Shell, View


class HubView(View):
    def __init__(self, shell: Shell, screen: Element) -> None:
        super().__init__(shell, screen)
        screen.find("dialog").on("close", lambda _: shell.input.changed())  # of the licences

    def sync(self) -> None:
        for game in GAMES:
            card = self.screen.find(f'a[href="#{game.route}"]')
            standing = game.glance(self.shell.storage, game.route)
            card.flag("data-waiting", bool(standing))
            card.find(".standing").write(standing)
