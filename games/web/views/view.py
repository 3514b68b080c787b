"""A screen, and what the shell lends to every one."""

from __future__ import annotations

from collections.abc import Callable
from random import SystemRandom

from games.second_copy import SecondCopy
from games.web.bridge.clock import Clock
from games.web.bridge.elements import Element
from games.web.bridge.input import Input
from games.web.bridge.storage import LocalStorage, keep_note
from games.web.views.notice import Notice


class Shell:
    """What the page has only one of."""

    def __init__(self) -> None:
        self.rng = SystemRandom()  # the browser's own entropy, drawn afresh for every die
        self.storage = SecondCopy(LocalStorage(), keep_note)
        self.clock = Clock()
        self.input = Input()
        self.notice = Notice(self.input.changed)


class View:
    """A screen. It has the clock from `resume` to `pause`, which is while it can be seen."""

    def __init__(self, shell: Shell, screen: Element) -> None:
        self.shell = shell
        self.screen = screen
        self._running = False

    def enter(self) -> bool:
        """The player has come from another screen. False if they have been sent on."""
        return True

    def leave(self) -> None:
        self.shell.notice.tell("", set())

    def resume(self) -> None:
        """The screen can be seen, and storage may have changed."""
        was_running, self._running = self._running, True
        self.run(self.sync if was_running else self.come_back)

    def pause(self) -> None:
        """Time stands still."""
        self._running = False
        self.shell.clock.stop()

    def sync(self) -> None:
        """Look at storage again."""

    def come_back(self) -> None:
        """The player can see the screen again."""
        self.sync()

    def keep_saves(self) -> None:
        """Write again whatever storage lacks, whether this screen is showing or not."""

    def tick(self, seconds: float) -> None:
        """Let this much time pass."""

    def render(self) -> float | None:
        """Bring the page up to date. Gives the seconds until that is next needed: 0 is a frame."""
        return None

    def on_tap(self, control: Element, action: Callable[[], object]) -> None:
        control.on("click", lambda _: self.run(action))

    def run(self, action: Callable[[], object] | None = None) -> None:
        """Catch up with the clock, do the action, and show what has come of both."""
        clock = self.shell.clock
        if self._running:
            self.tick(clock.lap())
        if self._running and action:
            action()
        if self._running:  # still, for the action may have led to another screen
            wait = self.render()
            if wait is None:
                clock.stop()
            else:
                clock.wake_in(wait, self.run)
