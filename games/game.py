"""What a game hands the table: three pure functions, and the words they answer in."""

from __future__ import annotations

from random import Random
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

State = TypeVar("State")
Scene = TypeVar("Scene")

Phase = Literal["roll", "choose", "busy", "over"]

ROLL = "roll"
READING_TIME = 0.7  # seconds; the least that any message stays up
WIN_TIME = 1.5  # seconds after a win for which the control that starts again is off
SLACK = 1e-9  # sums of float steps may fall a hair short of the time they add up to


class Refusal(Exception):
    """The action is not allowed now. Nothing has changed."""


class Beat(NamedTuple, Generic[Scene]):
    """A scene and how long it shows. Only a beat with motion needs animation frames."""

    seconds: float
    scene: Scene
    motion: bool = False


class Play(NamedTuple, Generic[State, Scene]):
    """An action's outcome, the beats that show it, and the sentence a screen reader hears."""

    state: State
    beats: list[Beat[Scene]]
    report: str = ""


class Due(NamedTuple):
    """What happens unprompted if nobody acts for this long. Only time can take this action."""

    seconds: float
    action: str


class Game(Protocol[State, Scene]):
    def play(self, state: State, action: str, rng: Random, /) -> Play[State, Scene]:
        """Take an action, or raise Refusal."""

    def scene(self, state: State, /) -> Scene:
        """The picture at rest."""

    def due(self, state: State, /) -> Due | None:
        """What is waiting to happen by itself."""


def linger(scene: Scene, already_shown: float) -> Beat[Scene]:
    """A pause after a movement, long enough that its message could be read."""
    return Beat(max(READING_TIME - already_shown, 0.15), scene)
