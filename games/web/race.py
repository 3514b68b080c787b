"""The part of the screen that Kota and Party share: cards, status and reset."""

from __future__ import annotations

from random import Random

from games.game import Game
from games.slot import Slot
from games.snakes.codec import codec
from games.snakes.rules import Edition, Race, new_race
from games.snakes.scene import Scene, describe_board
from games.table import Table
from games.web.browser import LocalStorage, announce
from games.web.notice import Notice
from games.web.view import GameView, mark_turn


class RaceView(GameView[Race, Scene]):
    def __init__(
        self,
        edition: Edition,
        game: Game[Race, Scene],
        names: tuple[str, ...],
        notice: Notice,
        rng: Random,
    ) -> None:
        super().__init__(edition.name, notice)
        slot = Slot(LocalStorage(), edition.name, codec(edition))
        self.table = Table(game, new_race(edition), slot, rng)
        self.status = self.screen.find(".status .live")
        self._edition = edition
        self._names = names
        self._board = self.screen.find('[role="img"]')
        self._cards = self.screen.find_all(".card")
        self._counters = self.screen.find_all(".card .square")
        reset = self.screen.control("reset")
        reset.on("click", lambda _: self._reset())
        reset.enable(True)

    def show(self, scene: Scene) -> None:
        self.publish(scene.phase, scene.turn, scene.rolls, scene.die, scene.squares)
        self.status.write(scene.message)
        mark_turn(self._cards, scene.turn)
        for counter, square in zip(self._counters, scene.squares, strict=True):
            counter.write(str(square))
        if scene.phase != "busy":
            self._board.set("aria-label", describe_board(self._edition, self._names, scene.squares))

    def flush(self) -> None:
        self.table.flush()

    def _reset(self) -> None:
        self.table.start(new_race(self._edition))
        self.restart()
        announce(self.table.scene.message)
