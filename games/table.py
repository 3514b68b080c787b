"""Runs one game against the clock.

Taps, the bot and the countdown all go through `_play`, which refuses while beats are showing. So
they cannot race, and a reset has no task to cancel: it replaces the state and drops the beats.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from random import Random
from typing import Generic

from games.captions import Captions
from games.game import SLACK, Beat, Game, Refusal, Scene, State
from games.slot import Slot

_WAIT_FOR_OTHER_TAB = 5.0  # seconds for it to show its move and fire what is due itself


class Table(Generic[State, Scene]):
    def __init__(
        self, game: Game[State, Scene], fresh: State, slot: Slot[State], rng: Random
    ) -> None:
        """Open the game saved in the slot, or the fresh one if it holds none."""
        self.slot = slot
        self.reduced_motion = False
        self.captions = Captions()
        self._game = game
        self._rng = rng
        self._report = ""
        saved = slot.sync()
        self._show(fresh if saved is None else saved)

    @property
    def busy(self) -> bool:
        return bool(self._beats)

    @property
    def moving(self) -> bool:
        return self.busy and self._beats[0].motion and self._elapsed < self._beats[0].seconds

    @property
    def scene(self) -> Scene:
        return self._beats[0].scene if self._beats else self._resting_scene

    @property
    def progress(self) -> float:
        """How far the current movement has got, from 0 to 1."""
        return self._elapsed / self._beats[0].seconds if self.moving else 1.0

    @property
    def waited(self) -> float:
        """Seconds at rest since the last action."""
        return 0.0 if self._beats else max(self._elapsed, 0.0)

    @property
    def until_change(self) -> float | None:
        """Seconds until this beat ends or something falls due. None if only a tap is awaited."""
        if self._beats:  # a beat lasts for as long as the next one would cut a caption short
            upcoming = self._beats[1].scene if len(self._beats) > 1 else self._resting_scene
            reading = self.captions.until_room_for(self._game.caption(upcoming))
            return max(self._beats[0].seconds - self._elapsed, reading)
        return self._due.seconds - self._elapsed if self._due else None

    def act(self, action: str) -> bool:
        """Play a person's action, and save the outcome before any of it shows. False if refused."""
        only_time_may = self._due is not None and action == self._due.action
        played = not only_time_may and self._play(action)
        self.tick(0)  # past any beat that takes no time
        return played

    def tick(self, seconds: float) -> None:
        """Let time pass: play beats, fire whatever falls due, and age the caption."""
        while (left := self.until_change) is not None and seconds >= left - SLACK:
            seconds = max(seconds - left, 0.0)
            self._elapsed = 0.0
            self.captions.tick(left)
            if self._beats:
                self._beats.popleft()
                self.captions.follow(self._game.caption(self.scene))
            elif self._due:
                self._play(self._due.action)
        if left is not None:
            self._elapsed += seconds
        self.captions.tick(seconds)

    def start(self, state: State) -> None:
        """Begin again from this state at once, whatever is playing."""
        self.slot.save(state)
        self._show(state)

    def resume(self) -> None:
        """The player is back, so what is due counts from now."""
        self.slot.ensure_stored()
        self.sync()
        if not self._beats:
            self._show(self.state)

    def sync(self) -> bool:
        """Follow another tab that has played on. True if one has."""
        latest = self.slot.sync()
        if latest is None or latest == self.state:
            return False
        self._show(latest)
        self._elapsed = -_WAIT_FOR_OTHER_TAB
        return True

    def take_report(self) -> str:
        """What a screen reader hears of the last action. Given once, when its beats have played."""
        if self._beats:
            return ""
        report, self._report = self._report, ""
        return report

    def _play(self, action: str) -> bool:
        # An action chosen on a state that another tab has since left behind is void.
        if self._beats or self.sync() or self.slot.status == "forgotten":
            return False
        try:
            state, beats, report = self._game.play(self.state, action, self._rng)
        except Refusal:
            return False
        self.slot.save(state)
        self._show(state, (beat for beat in beats if not (beat.motion and self.reduced_motion)))
        self._report = report
        return True

    def _show(self, state: State, beats: Iterable[Beat[Scene]] = ()) -> None:
        self.state = state
        self._resting_scene = self._game.scene(state)
        self._due = self._game.due(state)
        self._beats = deque(beats)
        self._elapsed = 0.0  # in the current beat, or at rest
        self._report = ""
        caption = self._game.caption(self.scene)
        if caption != self.captions.shown:  # no message outlives its turn
            self.captions.clear()
        self.captions.follow(caption)
