"""The part of the screen that Kota and Party share: board, cards, reset and the winner's podium."""

from __future__ import annotations

from games.game import Game
from games.slot import Slot
from games.snakes.codec import codec
from games.snakes.editions import Edition
from games.snakes.pieces import LARGEST
from games.snakes.podium import podium
from games.snakes.rules import Race, new_race
from games.snakes.scene import Scene, describe_board
from games.snakes.trail import tint, trail
from games.table import Table
from games.web.bridge.canvas import BoardCanvas
from games.web.bridge.elements import Element, announce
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
        self.table = Table(game, new_race(edition), slot, shell.rng)
        self.status = screen.find(".status")
        self.canvas = BoardCanvas(screen.find(".board"), LARGEST)
        self._cards = screen.find_all(".card")
        for card, name in zip(self._cards, names, strict=True):
            card.find("strong").write(name)
        self._edition = edition
        self._names = names
        self._counters = screen.find_all(".card .square")
        self._podium = screen.find(".podium")
        reset = screen.control("reset")
        self.on_tap(reset, self._reset)
        reset.enable(True)

    def enter(self) -> bool:
        entered = super().enter()
        self.canvas.fit()  # last, so that the ground is laid once, with its trail
        return entered

    def show(self, scene: Scene) -> None:
        self.publish(scene.phase, scene.turn, scene.rolls, scene.die, scene.squares)
        mark_turn(self._cards, scene.turn)
        for counter, square in zip(self._counters, scene.counters, strict=True):
            counter.write(str(square))
        self.canvas.underlay(tint(self._edition, scene), trail(self._edition, scene))
        if scene.phase != "busy":
            told = describe_board(self._edition, self._names, scene.squares)
            self.canvas.element.set("aria-label", told)
        if scene.phase == "over":
            for side, cells in podium(self._edition, scene.squares)._asdict().items():
                self._podium.style(f"--{side}", str(cells))

    def _reset(self) -> None:
        self.table.start(new_race(self._edition))
        announce(self.table.scene.message)
