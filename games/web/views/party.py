"""Ular Tangga Party's screen."""

from __future__ import annotations

from games.snakes import party
from games.snakes.pieces import party_labels, party_pawns
from games.snakes.rules import PARTY
from games.snakes.scene import Scene
from games.snakes.trail import trail
from games.web.bridge.canvas import BoardCanvas
from games.web.bridge.elements import Element, announce
from games.web.views.race import RaceView
from games.web.views.view import Shell, View


def views(shell: Shell, screen: Element) -> tuple[View]:
    return (PartyView(shell, screen),)


class PartyView(RaceView):
    def __init__(self, shell: Shell, screen: Element) -> None:
        super().__init__(shell, screen, PARTY, party, party.NAMES)
        self._canvas = BoardCanvas(screen.find(".board"))
        self._lead, self._rest = self.status.find_all(".live > span")
        self._rolled = screen.find_all(".card .rolled")
        back = screen.control("back")
        self.on_tap(back, self._welcome)
        back.enable(True)

    def enter(self) -> bool:
        self._canvas.fit()
        return super().enter()

    def show(self, scene: Scene) -> None:
        super().show(scene)
        self.roll_button.write(party.roll_label(scene))
        self.roll_button.set("data-rolled", str(scene.die) if scene.phase == "busy" else None)
        for seat, (rolled, die) in enumerate(zip(self._rolled, scene.latest_dice, strict=True)):
            rolled.write(str(die or ""))
            self.cards[seat].flag("data-last", seat == scene.last_seat)
        self._canvas.underlay(trail(PARTY, scene))
        self.numbers.label(party_labels(scene))

    def draw(self, scene: Scene, progress: float) -> None:
        self.roll_button.enable(not self.table.busy)
        self._canvas.paint(party_pawns(scene, progress))
        if caption := self.table.captions.shown:
            # The lead never wraps, so no line starts with the dash.
            lead, dash, rest = caption.text.rpartition("—")
            self._lead.write(lead + dash)
            self._rest.write(rest)
            self.status.set("data-mood", caption.mood)

    def _welcome(self) -> None:
        party.welcome(self.table.captions)
        announce(party.WELCOME)
