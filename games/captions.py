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
        self.shown: Caption | None = None
        self.is_remark = False  # the one shown answers the player, and is no scene's
        self._latest: Caption | None = None
        self._waiting: deque[Caption] = deque()
        self._age = 0.0
        self._least = 0.0  # how long the one shown keeps the next one waiting

    @property
    def until_change(self) -> float | None:
        if self.shown is None:
            return None
        outlived = self.shown.seconds == inf and self._latest is None
        seconds = self._least if self._waiting or outlived else self.shown.seconds
        return None if seconds == inf else max(seconds - self._age, 0.0)

    def until_room_for(self, caption: Caption | None) -> float:
        """Seconds until a scene with this caption would leave no other unread."""
        if self.shown is None or caption == self._latest:
            return 0.0
        return max(self._least - self._age, 0.0) + READING_TIME * len(self._waiting)

    def follow(self, caption: Caption | None) -> None:
        """Take the caption of the scene that is now showing."""
        if caption and caption != self._latest:
            self._waiting.append(caption)
        self._latest = caption
        if self.shown is None:
            self._advance()
        self.tick(0)

    def remark(self, caption: Caption, least: float = READING_TIME) -> None:
        """Answer the player at once. A line that this cuts short comes back afterwards."""
        shown = None if self.is_remark else self.shown
        if shown and shown.seconds == inf and (self._age < self._least or not self._waiting):
            self._waiting.appendleft(shown)
        self.shown, self.is_remark = caption, True
        self._age, self._least = 0.0, least

    def tick(self, seconds: float) -> None:
        while (left := self.until_change) is not None and seconds >= left - SLACK:
            seconds = max(seconds - left, 0.0)
            self._advance()
        self._age += seconds

    def clear(self) -> None:
        self._waiting.clear()
        self.shown = self._latest = None

    def _advance(self) -> None:
        self.shown = self._waiting.popleft() if self._waiting else None
        self.is_remark = False
        self._age, self._least = 0.0, READING_TIME
