"""The input gate that `games.taps` has replaced."""

from __future__ import annotations

from math import dist, inf
from typing import NamedTuple

from games.retired.restore import restore

DOUBLE_TAP = 0.5  # seconds within which a second tap belongs to the first
SAME_PLACE = 32  # CSS pixels; less than from one control's centre to the next
SLOP = 20  # CSS pixels that a finger may slip before it is dragging
RESTING = 1.0  # seconds after which a second finger is only resting


class Touch(NamedTuple):
    """Where and when a finger, a pen or the mouse was, and the control under it, if any."""

    x: float
    y: float
    time: float
    control: str = ""

    def follows(self, tap: Touch) -> bool:
        same_place = dist(self[:2], tap[:2]) <= SAME_PLACE or "" != self.control == tap.control
        return same_place and self.time - tap.time < DOUBLE_TAP


class _Press:
    def __init__(self, touch: Touch, *, accompanied: bool, spent: bool) -> None:
        self.began = self.anchor = self.latest = touch
        self.accompanied = accompanied  # by a finger that was there first
        self.spent = spent  # it was aimed at something that is no longer there
        self.void = False  # it has turned out to be no tap at all


class Gate:
    """Taps in one place in quick succession are a run. A run acts only on what it began on."""

    def __init__(self) -> None:
        self._presses: dict[int, _Press] = {}
        self._taps: list[Touch] = []  # the latest, oldest first
        self._spent: list[Touch] = []  # those of runs that may do nothing more
        self._vetoed_at = -inf
        self._screen = self._tapped_on = ""
        self._struck: dict[str, float] = {}  # when each key last went down
        self._spent_keys: set[str] = set()
        self._keys_down: set[str] = set()

    def end_gesture(self) -> None:
        """The last tap has changed what lies under it, so the rest of its run must do nothing."""
        self._spent += self._taps[-1:]
        self._taps.clear()
        self._keys_down.clear()
        for press in self._presses.values():
            press.spent = True

    def interrupt(self) -> None:
        """A change has come by itself, as a win does. No finger or key may drum on through it."""
        self._spent += self._taps[:-1]
        self._spent_keys = set(self._struck)
        self.end_gesture()

    def change_screen(self, screen: str) -> None:
        self.end_gesture()
        if screen == self._tapped_on != self._screen:  # back where the run began
            self._spent.clear()
        self._screen = screen

    def press(self, finger: int, touch: Touch, *, first: bool) -> None:
        """`first` is false while another finger is on the glass."""
        if first:
            self._presses.clear()  # any that are left were released outside the window
        for resting in self._presses.values():
            resting.void, resting.anchor = True, resting.latest
        self._presses[finger] = self._begin(touch, accompanied=not first)
        self._vetoed_at = -inf

    def move(self, finger: int, touch: Touch) -> None:
        if press := self._presses.get(finger):
            press.latest = touch
            if dist(touch[:2], press.anchor[:2]) > SLOP:
                self.drag()

    def drag(self) -> None:
        """The fingers on the glass are dragging, scrolling or pinching, so none is tapping."""
        for press in self._presses.values():
            press.void = True

    def cancel(self, finger: int) -> None:
        self._presses.pop(finger, None)

    def release(self, finger: int, touch: Touch) -> bool:
        """True if this is a tap to act on now, because the browser sends no click for it."""
        self.move(finger, touch)
        # A finger may have come down before Python was there to see it.
        press = self._presses.pop(finger, None) or self._begin(touch, accompanied=False)
        rested = press.accompanied and touch.time - press.began.time > RESTING
        counts = not (press.void or press.spent or rested)
        self._remember(press, touch.time)
        if counts:
            self._spent.clear()
            self._tapped_on = self._screen
        self._vetoed_at = -inf if counts and not press.accompanied else touch.time
        return counts and press.accompanied

    def may_focus(self, time: float) -> bool:
        """A tap that does nothing must not choose what the next Enter does, or raise a keyboard."""
        spent = any(press.spent for press in self._presses.values())
        return not spent and time - self._vetoed_at > DOUBLE_TAP

    def click(self, time: float) -> bool:
        """Whether a pointer's click counts. One that follows no release is a screen reader's."""
        vetoed_at, self._vetoed_at = self._vetoed_at, -inf
        return time - vetoed_at > DOUBLE_TAP

    def key_down(self, key: str, time: float, *, repeat: bool) -> bool:
        if repeat:
            return False
        if time - self._struck.get(key, -inf) >= DOUBLE_TAP:
            self._spent_keys.discard(key)
        self._struck[key] = time
        if key in self._spent_keys:
            return False
        self._keys_down.add(key)
        return True

    def key_up(self, key: str) -> bool:
        """Space acts as it comes up, which must be on what it went down on."""
        counts = key in self._keys_down
        self._keys_down.discard(key)
        return counts

    def _begin(self, touch: Touch, *, accompanied: bool) -> _Press:
        return _Press(touch, accompanied=accompanied, spent=any(map(touch.follows, self._spent)))

    def _remember(self, press: _Press, time: float) -> None:
        taps = self._spent if press.spent else self._taps
        taps[:] = [tap for tap in taps if time - tap.time < DOUBLE_TAP]
        # A thumb that lifts must not take the place of the tap that it rested through.
        taps.insert(0 if press.void else len(taps), press.began._replace(time=time))


restore("games.gestures", Touch, Gate, DOUBLE_TAP=DOUBLE_TAP, SAME_PLACE=SAME_PLACE)
restore("games.gestures", SLOP=SLOP, RESTING=RESTING)
