"""Which taps and keys count. A move can't be undone, so each must be aimed at what it hits.

A change puts something else under the finger: another screen, a win, a new game. One rule follows.
A press that began before a change was not aimed at what is there now. Nor was one that repeats
the press before the change, in the same place or on the same key, within half a second of the
change. Every other press counts. A change to one control concerns only the presses on that control.
"""

from __future__ import annotations

from math import hypot
from typing import NamedTuple

from games.game import SLACK

DOUBLE_TAP = 0.5  # seconds
SAME_PLACE = 32  # CSS pixels; less than from one control's centre to the next


class Press(NamedTuple):
    """When and where a finger or the mouse went down, or when a key did."""

    time: float
    x: float = 0
    y: float = 0
    key: str = ""

    def distance(self, other: Press) -> float:
        return hypot(self.x - other.x, self.y - other.y)

    def repeats(self, other: Press) -> bool:
        return self.key == other.key and self.distance(other) <= SAME_PLACE


class Taps:
    def __init__(self, changed_at: float = 0, before_change: Press | None = None) -> None:
        self._latest = before_change
        # By control, or "" for the whole screen: when it last changed, and after which press.
        self._changes = {"": (changed_at, before_change)}

    def change(self, time: float, control: str = "") -> None:
        self._changes[control] = time, self._latest

    def is_aimed(self, press: Press, control: str = "") -> bool:
        return all(
            press.time - time >= (DOUBLE_TAP - SLACK if before and press.repeats(before) else 0)
            for changed, (time, before) in self._changes.items()
            if changed in ("", control)
        )

    def admit(self, press: Press, control: str = "") -> bool:
        """Whether the press may act. If so, it is the one that the next change comes after."""
        if aimed := self.is_aimed(press, control):
            self._latest = press
        return aimed


def digit(key: str, code: str, *, shifted: bool) -> str:
    """The digit that a key types, or else the one at its place, as on AZERTY. Empty if neither."""
    if key.isdecimal():
        return str(int(key))  # a Bengali or an Arabic one too
    return code.removeprefix("Digit") if code.startswith("Digit") and not shifted else ""
