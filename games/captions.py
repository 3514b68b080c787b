"""The one line of words that a screen shows. Only this knows how long reading takes.

A game gives each scene a caption. The table lets time pass here, and asks before it moves on.
"""

from __future__ import annotations

from collections import deque
from math import inf
from typing import NamedTuple

from games.game import READING_TIME, SLACK


class Caption(NamedTuple):
    text: str
    mood: str = ""  # the kind of message, which the stylesheet gives a look
    detail: str = ""  # an explanation beside the text
    seconds: float = inf  # how long it stays if nothing follows it; inf is as long as its scene


class Captions:
    """Shows each caption in turn, long enough to read, and skips none."""

    def __init__(self) -> None:
        self._line: Caption | None = None
        self._latest: Caption | None = None
        self._waiting: deque[Caption] = deque()
        self._age = 0.0
        self._remark: Caption | None = None  # lies over the line, whose time runs on beneath it
        self._remark_left = 0.0

    @property
    def shown(self) -> Caption | None:
        return self._remark if self._remark_left > SLACK else self._line

    @property
    def until_change(self) -> float | None:
        left = self._line_left
        if self._remark_left > SLACK:
            left = min(self._remark_left, left if self._waiting else inf)
        return None if left == inf else left

    def until_room_for(self, caption: Caption | None) -> float:
        """Seconds until a scene with this caption would leave no other unread."""
        if self._line is None or caption == self._latest:
            return 0.0
        return max(READING_TIME - self._age, 0.0) + READING_TIME * len(self._waiting)

    def follow(self, caption: Caption | None) -> None:
        """Take the caption of the scene that is now showing."""
        if caption and caption != self._latest:
            self._waiting.append(caption)
        self._latest = caption
        self.tick(0)

    def remark(self, caption: Caption, least: float = READING_TIME) -> None:
        """Answer a tap at once, for its own time or else `least`, or until the game has news."""
        self._remark = caption
        self._remark_left = least if caption.seconds == inf else caption.seconds

    def tick(self, seconds: float) -> None:
        self._remark_left -= seconds
        while seconds >= (left := self._line_left) - SLACK:
            seconds, self._age, self._line = max(seconds - left, 0.0), 0.0, None
            if self._waiting:
                self._line, self._remark_left = self._waiting.popleft(), 0.0
        self._age += seconds

    def clear(self) -> None:
        self._waiting.clear()
        self._line = self._latest = None
        self._remark_left = 0.0

    @property
    def _line_left(self) -> float:
        if self._line is None:
            return 0.0 if self._waiting else inf
        outlived = self._line.seconds == inf and self._latest is None
        seconds = READING_TIME if self._waiting or outlived else self._line.seconds
        return max(seconds - self._age, 0.0)
