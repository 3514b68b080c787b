"""Royal Ludo's two screens, which share its rooms."""

from __future__ import annotations

from games.web.bridge.elements import Element
from games.web.views.ludo.arena import ArenaView
from games.web.views.ludo.lobby import LobbyView
from games.web.views.view import Shell, View


def views(shell: Shell, lobby: Element, arena: Element) -> tuple[View, View]:
    lobby_view = LobbyView(shell, lobby, arena)
    return lobby_view, ArenaView(shell, arena, lobby_view)
