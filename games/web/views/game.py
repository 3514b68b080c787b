"""What every game screen does: run its table against the clock, and keep the page contract."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from typing import Generic

from js import window

from games.game import ROLL, Phase, Scene, State
from games.table import Table
from games.web.bridge.elements import Element, announce
from games.web.views.view import Shell, View

_COUNTDOWN_TICK = 0.25


class GameView(View, ABC, Generic[State, Scene]):
    table: Table[State, Scene]

    def __init__(self, shell: Shell, screen: Element) -> None:
        super().__init__(shell, screen)
        self.roll_button = screen.control(ROLL)
        self.on_tap(self.roll_button, self.roll)
        self._shown: Scene | None = None
        self._over = False
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")

    @abstractmethod
    def show(self, scene: Scene) -> None:
        """Set the texts and controls. Called once for each new scene."""

    @abstractmethod
    def draw(self, scene: Scene, progress: float) -> None:
        """Place the pieces and the caption. Called on every frame and tick."""

    def enter(self) -> bool:
        self.come_back()
        self.render()  # now, because a hidden page is not resumed
        return True

    def come_back(self) -> None:
        self.table.resume()
        self._shown = None

    def sync(self) -> None:
        self.table.sync()
        self._shown = None

    def keep_saves(self) -> None:
        self.table.slot.ensure_stored()

    def roll(self) -> None:
        self.table.act(ROLL)

    def tick(self, seconds: float) -> None:
        table = self.table
        if not table.moving:  # a bridge call that a frame can do without
            table.reduced_motion = self._reduced_motion.matches
        table.tick(seconds)

    def render(self) -> float | None:
        table = self.table
        if table.scene is not self._shown:
            self._shown = table.scene
            self.shell.notice.tell(table.slot.name, table.slot.troubles)
            self.show(table.scene)
        self.draw(table.scene, table.progress)
        if report := table.take_report():
            self.report(report)
        if table.moving:
            return 0
        counting = _COUNTDOWN_TICK if table.until_change and not table.busy else None
        waits = (table.until_change, table.captions.until_change, counting)
        return min((wait for wait in waits if wait is not None), default=None)

    def report(self, text: str) -> None:
        announce(text)

    def publish(
        self, phase: Phase, turn: int, rolls: int, die: int | None, positions: object
    ) -> None:
        if self._over != (phase == "over"):  # a win, or a new game after one
            self._over = not self._over
            # A tap that the loader held for a roll must not wipe a win.
            self.roll_button.set("data-early", "void" if self._over else "")
            self.shell.input.changed(ROLL)
        self.screen.set("data-phase", phase)
        self.screen.set("data-turn", str(turn))
        self.screen.set("data-rolls", str(rolls))
        self.screen.set("data-die", str(die or ""))
        self.screen.set("data-positions", json.dumps(positions, separators=(",", ":")))


def mark_turn(cards: list[Element], turn: int) -> None:
    for seat, card in enumerate(cards):
        card.set("aria-current", "true" if seat == turn else None)
