"""The part of the screen that Kota and Party share: cards, reset and the winner's podium."""

from __future__ import annotations

from games.game import Game
from games.slot import Slot
from games.snakes.codec import codec
from games.snakes.podium import podium
from games.snakes.rules import Edition, Race, new_race
from games.snakes.scene import Scene, caption, describe_board
from games.table import Table
from games.web.bridge.elements import Element, announce
from games.web.bridge.overlay import Overlay
from games.web.views.game import GameView, mark_turn
from games.web.views.view import Shell


class RaceView(GameView[Race, Scene]):
    def __init__(
        self,
        shell: Shell,
        screen: Element,
        edition: Edition,
        game: Game[Race, Scene],
        names: tuple[str, ...],
    ) -> None:
        super().__init__(shell, screen)
        slot = Slot(shell.storage, edition.name, codec(edition))
        self.table = Table(game, new_race(edition), slot, shell.rng, caption)
        self.status = screen.find(".status")
        self.numbers = Overlay(screen.find(".numbers"))
        self.cards = screen.find_all(".card")
        self._edition = edition
        self._names = names
        self._board = screen.find('[role="img"]')
        self._counters = screen.find_all(".card .square")
        self._podium = screen.find(".podium")
        self._winner = self._podium.find("strong")
        reset = screen.control("reset")
        self.on_tap(reset, self._reset)
        reset.enable(True)

    def show(self, scene: Scene) -> None:
        self.publish(scene.phase, scene.turn, scene.rolls, scene.die, scene.squares)
        mark_turn(self.cards, scene.turn)
        for counter, square in zip(self._counters, scene.counters, strict=True):
            counter.write(str(square))
        if scene.phase != "busy":
            self._board.set("aria-label", describe_board(self._edition, self._names, scene.squares))
        if scene.phase == "over":
            self._winner.write(self._names[scene.turn])
            for side, cells in podium(self._edition, scene.squares)._asdict().items():
                self._podium.style(f"--{side}", str(cells))

    def flush(self) -> None:
        self.table.flush()

    def _reset(self) -> None:
        self.table.start(new_race(self._edition))
        announce(self.table.scene.message)
