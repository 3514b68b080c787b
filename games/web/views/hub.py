"""The hub, which says of each game whether one is waiting."""

from __future__ import annotations

from games.web.catalog import GAMES
from games.web.views.view import View


class HubView(View):
    def sync(self) -> None:
        for game in GAMES:
            card = self.screen.find(f'a[href="#{game.route}"]')
            standing = game.glance(self.shell.storage, game.route)
            card.flag("data-waiting", bool(standing))
            card.find(".standing").write(standing)
