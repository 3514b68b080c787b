"""What a press turns out to be: a tap, a drag or nothing. `games.taps` says if it then counts."""

from __future__ import annotations

from collections.abc import Collection
from math import dist
from typing import Literal

from games.taps import Press

MOUSE = -1  # a finger goes by the number that the browser gives it
SLIP = 20  # pixels that a press may slip, and still be a tap
_WOBBLE = 10  # pixels that a finger at rest may move; less than from one space to the next
_RESTING = 1.0  # seconds after which a finger is only resting

# A "click" is a tap that the browser tells of by itself. It has none for a "tap".
Gesture = Literal["click", "tap", "drag", "nothing"]
Place = tuple[float, float]


class Contact:
    """A finger or the mouse, while it is down."""

    def __init__(self, press: Press, place: Place, *, on_piece: bool) -> None:
        self.press, self.place, self.on_piece = press, place, on_piece
        self.starts: dict[Contact, Place] = {}  # where each contact was as this one landed
        self.slip = 0.0  # the farthest that any of those has gone since, so a pinch counts
        self.is_spent = False  # another has landed since, or one was dragging already


class Hand:
    """All that is pressing on the screen."""

    def __init__(self) -> None:
        self._down: dict[int, Contact] = {}

    @property
    def is_carrying(self) -> bool:
        """One finger is alone on a piece, so the page must not pan with it."""
        return any(map(_carries, self._down.values()))

    def land(self, finger: int, contact: Contact, beside: Collection[int] = ()) -> None:
        """`beside` are the others that are still down. The browser may not tell of every lift."""
        others = {number: other for number, other in self._down.items() if number in beside}
        for other in others.values():
            other.is_spent = True
            contact.is_spent |= other.on_piece and other.slip > _WOBBLE
        self._down = others | {finger: contact}
        contact.starts = {each: each.place for each in self._down.values()}

    def move(self, finger: int, place: Place) -> None:
        if moved := self._down.get(finger):
            moved.place = place
            for contact in self._down.values():
                contact.slip = max(contact.slip, dist(place, contact.starts.get(moved, place)))

    def lift(self, finger: int, time: float) -> tuple[Gesture, Press] | None:
        """What the press was. None if it was not seen to land."""
        if contact := self._down.pop(finger, None):
            return _gesture(contact, finger, time - contact.press.time), contact.press
        return None

    def cancel(self) -> None:
        self._down.clear()


def _carries(contact: Contact) -> bool:
    return contact.on_piece and len(contact.starts) == 1 and not contact.is_spent


def _gesture(contact: Contact, finger: int, seconds: float) -> Gesture:
    if contact.slip <= SLIP and not contact.is_spent:
        # A browser ignores a second finger, and may ignore one that has kept the page from panning.
        if finger == MOUSE or not (len(contact.starts) > 1 or (contact.on_piece and contact.slip)):
            return "click"
        if seconds <= _RESTING:
            return "tap"
    return "drag" if _carries(contact) and contact.slip > _WOBBLE else "nothing"
