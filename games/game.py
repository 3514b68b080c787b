"""What a game hands the table: four pure functions, and the words they answer in."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:
    from games.captions import Caption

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
    """A scene and the least time that it shows. Reduced motion leaves out those with motion."""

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

    def caption(self, scene: Scene, /) -> Caption | None:
        """The words that go with a scene. The table sees that there is time to read them."""
