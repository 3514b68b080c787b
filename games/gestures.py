"""Which taps and keys count. A move can't be undone, so one gesture does one thing.

Nothing here waits: each event is judged as it comes, by what came before it.
"""

from __future__ import annotations

from math import dist, inf
from typing import NamedTuple

DOUBLE_TAP = 0.5  # seconds within which a second tap belongs to the first
SAME_PLACE = 32  # CSS pixels; less than from one control's centre to the next
_SLOP = 20  # CSS pixels that a finger may slip before it is dragging
_RESTING = 1.0  # seconds after which a second finger is only resting


class Touch(NamedTuple):
    """Where and when a finger, a pen or the mouse was, and the control under it, if any."""

    x: float
    y: float
    time: float
    control: str = ""


class _Press:
    def __init__(self, touch: Touch, *, accompanied: bool) -> None:
        self.began = self.anchor = self.latest = touch
        self.accompanied = accompanied  # by a finger that was there first
        self.void = False


class Gate:
    """Taps in one place in quick succession are a run. A run acts only on what it began on."""

    def __init__(self) -> None:
        self._presses: dict[int, _Press] = {}
        self._last_tap = Touch(0, 0, -inf)
        self._taps_spent = False
        self._vetoed_at = -inf
        self._last_key = ("", -inf)
        self._keys_spent = False
        self._keys_down: set[str] = set()

    @property
    def pressed(self) -> bool:
        return bool(self._presses)

    def end_gesture(self, *, keys: bool = False) -> None:
        """What lies under the finger has changed, so the rest of its run must do nothing.

        With `keys`, so must drumming on a key: that is for a change that nobody asked for.
        """
        self._taps_spent = True
        self._keys_spent |= keys
        self._keys_down.clear()
        for press in self._presses.values():
            press.void = True

    def press(self, finger: int, touch: Touch, *, first: bool) -> None:
        """`first` is false while another finger is on the glass."""
        if first:
            self._presses.clear()  # any that are left were released outside the window
        for resting in self._presses.values():
            resting.void, resting.anchor = True, resting.latest
        self._presses[finger] = _Press(touch, accompanied=not first)
        self._vetoed_at = -inf

    def move(self, finger: int, touch: Touch) -> None:
        if press := self._presses.get(finger):
            press.latest = touch
            if dist(touch[:2], press.anchor[:2]) > _SLOP:  # a drag, or one half of a pinch
                for other in self._presses.values():
                    other.void = True

    def cancel(self, finger: int) -> None:
        """The browser has taken it for a scroll or a pinch."""
        self._presses.pop(finger, None)

    def release(self, finger: int, touch: Touch) -> bool:
        """True if this is a tap to act on now, because the browser may send no click for it."""
        self.move(finger, touch)
        press = self._presses.pop(finger, None)
        if press is None:
            return False
        rested = press.accompanied and touch.time - press.began.time > _RESTING
        counts = not rested and self._tap(press, touch.time)
        self._vetoed_at = -inf if counts and not press.accompanied else touch.time
        return counts and press.accompanied

    def click(self, time: float) -> bool:
        """Whether a pointer's click counts. One that follows no release is a screen reader's."""
        vetoed_at, self._vetoed_at = self._vetoed_at, -inf
        return time - vetoed_at > DOUBLE_TAP

    def key_down(self, key: str, time: float, *, repeat: bool) -> bool:
        if repeat:
            return False
        last_key, last_time = self._last_key
        self._keys_spent &= key == last_key and time - last_time < DOUBLE_TAP
        self._last_key = key, time
        if not self._keys_spent:
            self._keys_down.add(key)
        return not self._keys_spent

    def key_up(self, key: str) -> bool:
        """Space acts as it comes up, which must be on what it went down on."""
        counts = key in self._keys_down
        self._keys_down.discard(key)
        return counts

    def _tap(self, press: _Press, time: float) -> bool:
        began, last = press.began, self._last_tap
        same_place = dist(began[:2], last[:2]) <= SAME_PLACE or "" != began.control == last.control
        in_run = same_place and began.time - last.time < DOUBLE_TAP
        if in_run or not press.void:
            self._taps_spent &= in_run
            self._last_tap = began._replace(time=time)
        return not (press.void or self._taps_spent)
