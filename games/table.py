"""The one owner of time, input gating and saving.

Taps, the bot and the countdown all take the same way, which is shut while beats play. So
they cannot race, and a reset has no task to cancel: it replaces the state and drops the beats.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from random import Random
from typing import Generic

from games.captions import Caption, Captions
from games.game import READING_TIME, SLACK, Beat, Game, Refusal, Scene, State
from games.slot import Slot

_HEAD_START = 4.0  # seconds for another tab to show its move and fire what is due itself


class Table(Generic[State, Scene]):
    def __init__(
        self,
        game: Game[State, Scene],
        fresh: State,
        slot: Slot[State],
        rng: Random,
        caption: Callable[[Scene], Caption | None] = lambda _: None,
    ) -> None:
        """Sit down to the game saved in the slot, or to the fresh one if it holds none."""
        self.slot = slot
        self.reduced_motion = False
        self.captions = Captions()
        self._caption = caption
        self._game = game
        self._rng = rng
        self._report = ""
        self._replace(slot.news() or fresh)

    @property
    def busy(self) -> bool:
        return bool(self._beats)

    @property
    def moving(self) -> bool:
        return self.busy and self._beats[0].motion

    @property
    def scene(self) -> Scene:
        return self._beats[0].scene if self._beats else self._at_rest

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
        upcoming = self._beats[0] if self._beats else self._due
        return upcoming.seconds - self._elapsed if upcoming else None

    def act(self, action: str) -> bool:
        """Play a person's action, and save the outcome before any of it shows. False if refused."""
        if self._due and action == self._due.action:
            return False
        # A player who acts again has done with the answer to their last try.
        return self._play(action, None if self.captions.is_remark else self.captions.unread)

    def tick(self, seconds: float) -> None:
        """Let time pass: play beats, fire whatever falls due, and age the caption."""
        while (left := self.until_change) is not None and seconds >= left - SLACK:
            seconds = max(seconds - left, 0.0)
            self._elapsed = 0.0
            self.captions.tick(left)
            if self._beats:
                self._beats.popleft()
                self.captions.follow(self._caption(self.scene))
            elif self._due:
                self._play(self._due.action, self.captions.unread)
        if left is not None:
            self._elapsed += seconds
        self.captions.tick(seconds)

    def start(self, state: State) -> None:
        """Begin again from this state at once, whatever is playing."""
        self._commit(state, [])

    def sit_down(self) -> None:
        """The player has come back from another screen, so what is due counts from now."""
        self._secure()
        if not self._beats:
            self._replace(self.state)

    def sync(self) -> None:
        """Follow another tab that has played on, or else retry a save that failed.

        A save that has disappeared waits for the player, since another tab may be starting anew.
        """
        if not self._follow() and self.slot.behind and not self.slot.vanished:
            self.slot.save(self.state)

    def flush(self) -> None:
        """Retry a save that failed. Otherwise don't look: damage found now would go untold."""
        if self.slot.behind:
            self._secure()

    def get_up(self) -> None:
        """The game is going out of sight. If its save has disappeared, write it again."""
        if not self.slot.is_taken():
            self._secure()

    def take_report(self) -> str:
        """The last action's report: given once, when its beats have played."""
        if self._beats:
            return ""
        report, self._report = self._report, ""
        return report

    def _secure(self) -> None:
        if not self._follow() and self.slot.behind:
            self.slot.save(self.state)

    def _play(self, action: str, unread: Caption | None) -> bool:
        # An action chosen on a state that another tab has since left behind is void.
        if self._beats or self._follow() or self.slot.forgotten:
            return False
        try:
            state, beats, report = self._game.play(self.state, action, self._rng)
        except Refusal:
            return False
        self._commit(state, _stilled(beats) if self.reduced_motion else beats)
        self._report = report
        if unread and self.captions.shown is None:  # only news cuts a caption short
            self.captions.remark(unread, least=0)
        return True

    def _commit(self, state: State, beats: list[Beat[Scene]]) -> None:
        self.slot.save(state)
        self.slot.troubles.discard("damaged")  # that was news about the game before
        self._replace(state, beats)

    def _follow(self) -> bool:
        state = self.slot.news()
        if state is not None:
            self._replace(state)
            self._elapsed = -_HEAD_START
        return state is not None

    def _replace(self, state: State, beats: Iterable[Beat[Scene]] = ()) -> None:
        self.state = state
        self._at_rest = self._game.scene(state)
        self._due = self._game.due(state)
        self._beats = deque(beats)
        self._elapsed = 0.0  # in the current beat, or at rest
        self._report = ""
        self.captions.clear()  # no message outlives its turn
        self.captions.follow(self._caption(self.scene))


def _stilled(beats: list[Beat[Scene]]) -> list[Beat[Scene]]:
    """The beats without their movement. The pauses then carry the messages alone."""
    return [Beat(max(beat.seconds, READING_TIME), beat.scene) for beat in beats if not beat.motion]
