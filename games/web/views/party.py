"""Ular Tangga Party's screen."""

from __future__ import annotations

from games.snakes import party
from games.snakes.editions import PARTY
from games.snakes.pieces import party_pawns
from games.snakes.scene import Scene
from games.web.bridge.elements import Element, announce
from games.web.views.race import RaceView
from games.web.views.view import Shell, View


def views(shell: Shell, screen: Element) -> tuple[View]:
    return (PartyView(shell, screen),)


class PartyView(RaceView):
    def __init__(self, shell: Shell, screen: Element) -> None:
        super().__init__(shell, screen, PARTY, party, party.NAMES)
        self._lead, self._rest = self.status.find_all(".live > span")
        self._rolled = [(badge, badge.find("span")) for badge in screen.find_all(".card .rolled")]
        back = screen.control("back")
        self.on_tap(back, self._welcome)
        back.enable(True)

    def show(self, scene: Scene) -> None:
        super().show(scene)
        self.roll_button.write(party.roll_label(scene))
        for seat, (badge, number) in enumerate(self._rolled):
            rolled, jump = party.on_card(scene, seat)
            badge.flag("hidden", not rolled)
            badge.set("data-jump", jump or None)
            number.write(rolled)

    def draw(self, scene: Scene, progress: float) -> None:
        self.roll_button.enable(not self.table.busy)
        self.canvas.paint(party_pawns(scene, progress))
        if caption := self.table.captions.shown:
            # The lead never wraps, so no line starts with the dash.
            lead, dash, rest = caption.text.rpartition("—")
            self._lead.write(lead + dash)
            self._rest.write(rest)
            self.status.set("data-mood", caption.mood)

    def _welcome(self) -> None:
        party.welcome(self.table.captions)
        announce(party.WELCOME)
