"""What every game screen does: run its table against the clock, and keep the page contract."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from typing import Generic

from js import window

from games.game import ROLL, Phase, Scene, State
from games.table import Table
from games.web.browser import PAGE, Element, announce
from games.web.clock import Clock
from games.web.notice import Notice

_COUNTDOWN_TICK = 0.25


class View:
    """A screen. It runs from `resume` to `pause`, which is while it can be seen."""

    def __init__(self, name: str, notice: Notice) -> None:
        self.screen = PAGE.find(f'[data-screen="{name}"]')
        self.notice = notice

    def admit(self) -> bool:
        """False if the player can't be here, and has been sent to another screen."""
        return True

    def enter(self) -> None:
        """The player has come here from another screen."""

    def leave(self) -> None:
        self.notice.clear()

    def resume(self) -> None:
        """The screen can be seen, and storage may have changed."""

    def pause(self) -> None:
        """Time stands still."""

    def flush(self) -> None:
        """Retry any save that failed, whether this screen is showing or not."""


class GameView(View, ABC, Generic[State, Scene]):
    table: Table[State, Scene]

    def __init__(self, name: str, notice: Notice) -> None:
        super().__init__(name, notice)
        self.roll_button = self.screen.control(ROLL)
        self.roll_button.on("click", lambda _: self.act(ROLL))
        self._clock = Clock(self._tick)
        self._running = False
        self._shown: Scene | None = None
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")

    @abstractmethod
    def show(self, scene: Scene) -> None:
        """Set the texts and controls. Called once for each new scene."""

    @abstractmethod
    def draw(self, scene: Scene, progress: float) -> None:
        """Place the pieces. Called on every frame and tick."""

    def enter(self) -> None:
        self._shown = None
        self.table.sync()
        self.refresh()

    def resume(self) -> None:
        state = self.table.state
        self.table.sync()
        if self._running and state is self.table.state:
            self._tell_troubles()
        else:
            self._running = True
            self.restart()

    def pause(self) -> None:
        self._running = False
        self._clock.stop()

    def act(self, action: str) -> bool:
        if not self._running:
            return False
        state = self.table.state
        self.table.reduced_motion = self._reduced_motion.matches
        acted = self.table.act(action)
        if state is not self.table.state:  # a refused tap must not hold the countdown back
            self.restart()
        return acted

    def restart(self) -> None:
        """Show a state that has just been put in place, and count its time from now."""
        self._clock.stop()
        self.refresh()

    def refresh(self) -> None:
        table = self.table
        if table.scene is not self._shown:
            self._shown = table.scene
            table.reduced_motion = self._reduced_motion.matches
            self._tell_troubles()
            self.show(table.scene)
        self.draw(table.scene, table.progress)
        if report := table.take_report():
            self.report(report)
        left = table.until_change
        if left is None or not self._running:
            self._clock.stop()
        elif table.moving:
            self._clock.wake_in(0)
        else:
            self._clock.wake_in(left if table.busy else min(left, _COUNTDOWN_TICK))

    def report(self, text: str) -> None:
        announce(text)

    def publish(
        self, phase: Phase, turn: int, rolls: int, die: int | None, positions: object
    ) -> None:
        self.screen.set("data-phase", phase)
        self.screen.set("data-turn", str(turn))
        self.screen.set("data-rolls", str(rolls))
        self.screen.set("data-die", str(die or ""))
        self.screen.set("data-positions", json.dumps(positions, separators=(",", ":")))

    def _tell_troubles(self) -> None:
        self.notice.show(self.table.slot.name, self.table.slot.troubles)

    def _tick(self, seconds: float) -> None:
        self.table.tick(seconds)
        self.refresh()


def mark_turn(cards: list[Element], turn: int) -> None:
    for seat, card in enumerate(cards):
        card.set("aria-current", "true" if seat == turn else None)
