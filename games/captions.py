"""The one line of words that a screen shows. Only this knows how long reading takes.

A game gives each scene a caption. The table lets time pass here, and asks before it moves on.
"""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from games.game import READING_TIME, SLACK


class Caption(NamedTuple):
    text: str
    mood: str = ""  # the kind of message, which the stylesheet gives a look
    detail: str = ""  # an explanation beside the text
    seconds: float = inf  # how long it stays if nothing follows it; inf is as long as its scene


class Captions:
    def __init__(self) -> None:
        self._line: Caption | None = None
        self._age = 0.0
        self._latest: Caption | None = None  # the scene's own, which a toast may outlast
        self._remark: Caption | None = None  # lies over the line, whose time runs on beneath it
        self._remark_left = 0.0

    @property
    def shown(self) -> Caption | None:
        return self._remark if self._remark_left > SLACK else self._line

    @property
    def until_change(self) -> float | None:
        if self._remark_left > SLACK:
            return self._remark_left
        return self._line.seconds - self._age if self._line and self._line.seconds < inf else None

    def until_room_for(self, caption: Caption | None) -> float:
        """Seconds until a scene with this caption would not cut the line short."""
        if self._line is None or caption == self._latest:
            return 0.0
        return max(READING_TIME - self._age, 0.0)

    def follow(self, caption: Caption | None) -> None:
        """Take the caption of the scene that is now showing."""
        if caption and caption != self._latest:
            self._line, self._age, self._remark_left = caption, 0.0, 0.0
        elif caption is None and self._line and self._line.seconds == inf:
            self._line = None
        self._latest = caption

    def remark(self, caption: Caption) -> None:
        """Answer a tap at once, for the caption's `seconds` or until the game has news."""
        self._remark, self._remark_left = caption, caption.seconds

    def tick(self, seconds: float) -> None:
        self._remark_left -= seconds
        self._age += seconds
        if self._line and self._age >= self._line.seconds - SLACK:
            self._line = None

    def clear(self) -> None:
        self._line = self._latest = None
        self._remark_left = 0.0
