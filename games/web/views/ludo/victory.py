"""Royal Ludo's victory dialog."""

from __future__ import annotations

from games.ludo import words
from games.ludo.state import Match
from games.web.bridge.elements import Element


class Victory:
    def __init__(self, dialog: Element) -> None:
        self.dialog = dialog
        self.last_turn = dialog.find(".last-turn")
        self.again = dialog.control("again")

    @property
    def is_open(self) -> bool:
        return bool(self.dialog.node.open)

    def open(self, match: Match) -> None:
        self.dialog.find("h2").write(words.victory(match))
        self.dialog.find(".avatar span").write(words.avatar(match, match.turn))
        self.dialog.find(".farewell").write(words.farewell(match))
        self.dialog.flag("data-lost", match.bots_turn)
        self.dialog.node.showModal()

    def close(self) -> None:
        self.dialog.node.close()
        self.last_turn.write("")
