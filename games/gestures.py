"""A press is judged by what it began on and what it ended on. `games.taps` says if it then counts.

Papan acts as the press lifts, and the browser's own click for it is void. Any other press is left
to the browser, so whatever would click a bare button still does.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection
from typing import Literal, NamedTuple

from games.taps import Press

STILL = 10  # CSS pixels that a finger at rest may move

# A "piece" can be carried. A "spot" is any other place on a board that answers a tap.
Kind = Literal["nothing", "reset", "button", "field", "piece", "spot"]
Name = int | str  # a finger's number, or "mouse" or "pen"


class Target(NamedTuple):
    """What a press began on."""

    kind: Kind = "nothing"
    act: Callable[[Press], bool] = lambda _: False  # gives whether the press counted
    is_lit: Callable[[], bool] = lambda: False
    is_under: Callable[[Press], bool] = lambda _: False
    lands_at: Callable[[Press], bool] = lambda _: False  # for a piece


class Contact:
    """A finger, a pen or the mouse, from when it lands until the browser's click for it."""

    def __init__(self, press: Press, target: Target, *, is_finger: bool) -> None:
        self.press = self.place = press
        self.target, self.is_finger = target, is_finger
        # The others that have been down with it, and where it and they were as they met.
        self.company: dict[Contact, tuple[Press, Press]] = {}
        self.state: Literal[
            "on",
            "off",  # it has left the piece or the spot that it began on
            "void",  # it has pinched, or the page has moved, so Papan makes nothing of it
            "spent",  # it has acted, or another has, so not even the browser's click counts
        ] = "on"

    @property
    def is_live(self) -> bool:
        return self.state in ("on", "off")

    def spend_company(self) -> None:
        for other in self.company:
            other.state = "spent"


class Hand:
    """All that is pressing on the screen."""

    def __init__(self) -> None:
        self._down: dict[Name, Contact] = {}
        # A click's own time can't be trusted, and a busy page gets several presses before any.
        self.unclicked: deque[Contact] = deque(maxlen=10)
        self._lifted: Contact | None = None  # the latest
        self._view: object = None

    @property
    def is_carrying(self) -> bool:
        """A piece is being held, so the page must not pan or zoom with it."""
        return any(it.is_live and it.target.kind == "piece" for it in self._down.values())

    def see(self, view: object) -> None:
        """`view` is any value that changes when the page scrolls or zooms."""
        if view != self._view:
            self._view = view
            _make_void(*self._down.values())

    def land(self, name: Name, press: Press, target: Target, fingers: Collection[int] = ()) -> None:
        """A finger comes with all the `fingers` that are down, since a lift may go untold."""
        contact = Contact(press, target, is_finger=isinstance(name, int))
        for held, other in list(self._down.items()):
            if held == name or (contact.is_finger and other.is_finger and held not in fingers):
                self.cancel(held)
            else:
                contact.company[other] = press, other.place
                other.company[contact] = other.place, press
        self._down[name] = contact
        self.unclicked.appendleft(contact)
        self._judge()

    def move(self, places: dict[Name, Press]) -> None:
        for name in places.keys() & self._down.keys():
            contact = self._down[name]
            contact.place = places[name]
            is_on_board = contact.target.kind in ("piece", "spot")
            if contact.state == "on" and is_on_board and not _is_on_target(contact):
                contact.state = "off"
        self._judge()

    def lift(self, name: Name) -> Contact | None:
        """Act, if the press calls for it. Gives None if it was not seen to land."""
        if (contact := self._down.pop(name, None)) is None:
            return None
        is_first = _comes_first(contact)
        if contact.is_finger and not is_first and any(map(_comes_first, contact.company)):
            contact.state = "spent"  # it may be a palm
        is_browsers, self._lifted = self._is_browsers(contact), contact
        if not is_browsers and _has_hit(contact):
            contact.state = "spent"
            if contact.target.act(contact.press) and is_first:
                contact.spend_company()
        return contact

    def cancel(self, name: Name) -> None:
        if contact := self._down.pop(name, None):
            contact.state = "spent"
            self.forget(contact)

    def forget(self, contact: Contact) -> None:
        """No click is to come for it, or none any more."""
        if contact in self.unclicked:
            self.unclicked.remove(contact)

    def behind(self, click: Press) -> Contact | None:
        return next((it for it in self.unclicked if click.repeats(it.place)), None)

    def click(self, contact: Contact) -> bool:
        """Whether the browser's click for this contact stands."""
        self.forget(contact)
        if contact.state != "spent" and contact.target.is_lit():
            contact.spend_company()
        return contact.state != "spent"

    def _is_browsers(self, contact: Contact) -> bool:
        """Whether only the browser's own click may act for it."""
        kind = contact.target.kind
        if kind not in ("button", "field") or contact.company:
            return kind in ("nothing", "reset")
        # On a busy page, the click of a Reset just before may still be on its way, and goes first.
        is_queued = any(it is self._lifted and it.target.kind == "reset" for it in self.unclicked)
        # A browser judges a lone mouse just as Papan would, and only it can place a caret.
        return is_queued or not contact.is_finger or kind == "field"

    def _judge(self) -> None:
        for contact in self._down.values():
            for other in contact.company.keys() & self._down.values():
                if _is_pinch(contact, other):
                    _make_void(contact, other)
                elif contact.state == "off" and contact.target.kind == "piece" and other.is_finger:
                    other.state = "spent"  # nothing interrupts a drag


def _make_void(*contacts: Contact) -> None:
    for contact in contacts:
        if contact.is_live:
            contact.state = "void"


def _is_pinch(one: Contact, other: Contact) -> bool:
    """Two fingers have parted or closed, and not because one carries a piece past a resting one."""
    ones, others = one.company[other]
    spread = abs(one.place.distance(other.place) - ones.distance(others))
    is_drag = any(
        carrier.target.kind == "piece" and thumb.place.distance(start) <= STILL
        for carrier, thumb, start in ((one, other, others), (other, one, ones))
    )
    return one.is_finger and other.is_finger and spread > 2 * STILL and not is_drag


def _comes_first(contact: Contact) -> bool:
    """Reset never does. A lost tap can be made again, and a wiped game can't."""
    return contact.state != "spent" and contact.target.kind != "reset" and contact.target.is_lit()


def _is_on_target(contact: Contact) -> bool:
    return contact.place.distance(contact.press) <= STILL or contact.target.is_under(contact.place)


def _has_hit(contact: Contact) -> bool:
    if contact.state == "off":
        return contact.target.lands_at(contact.place)
    return contact.state == "on" and _is_on_target(contact)
