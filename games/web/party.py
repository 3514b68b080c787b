"""Ular Tangga Party's screen."""

from __future__ import annotations

from random import Random

from games.snakes import party
from games.snakes.pieces import party_pawns
from games.snakes.rules import PARTY
from games.snakes.scene import Scene
from games.web.browser import announce
from games.web.canvas import BoardCanvas
from games.web.clock import Clock
from games.web.notice import Notice
from games.web.race import RaceView

_WELCOME_TIME = 1.5


class PartyView(RaceView):
    def __init__(self, notice: Notice, rng: Random) -> None:
        super().__init__(PARTY, party, party.NAMES, notice, rng)
        self._canvas = BoardCanvas(self.screen.find(".board"))
        self._welcome_clock = Clock(lambda _: self._end_welcome())
        self._welcoming = False
        back = self.screen.control("back")
        back.on("click", lambda _: self._welcome())
        back.enable(True)

    def enter(self) -> None:
        self._canvas.fit()
        super().enter()

    def restart(self) -> None:
        self._welcoming = False
        super().restart()

    def show(self, scene: Scene) -> None:
        super().show(scene._replace(message=party.WELCOME) if self._welcoming else scene)
        self.roll_button.write(party.roll_label(scene))

    def draw(self, scene: Scene, progress: float) -> None:
        self.roll_button.enable(not self.table.busy)
        self._canvas.paint(party_pawns(scene, progress))

    def _welcome(self) -> None:
        """At rest it stays until the next roll. In mid-move it is held long enough to read."""
        self.status.write(party.WELCOME)
        announce(party.WELCOME)
        if self.table.busy:
            self._welcoming = True
            self._welcome_clock.wake_in(_WELCOME_TIME)

    def _end_welcome(self) -> None:
        self._welcome_clock.stop()
        if self._welcoming:
            self._welcoming = False
            self.show(self.table.scene)
