"""The rules of Royal Ludo. A piece is known by its progress along its own route."""

from __future__ import annotations

from typing import NamedTuple

RED, BLUE = SEATS = (0, 1)
PIECES = range(4)

BASE = -1
TRACK = 52  # progress 0 to 51 is the shared track, 52 to 56 the colour's own lane
HOME = 57
OFFSETS = (0, 26)
STARS = frozenset({0, 8, 13, 21, 26, 34, 39, 47})


class IllegalMove(Exception):
    """That piece can't use that die."""


class Position(NamedTuple):
    """Each piece's progress. Index it by seat."""

    red: tuple[int, ...] = (BASE,) * 4
    blue: tuple[int, ...] = (BASE,) * 4

    def placed(self, seat: int, piece: int, progress: int) -> Position:
        pieces = (*self[seat][:piece], progress, *self[seat][piece + 1 :])
        return Position(pieces, self.blue) if seat == RED else Position(self.red, pieces)


def other(seat: int) -> int:
    return 1 - seat


def track_space(seat: int, progress: int) -> int | None:
    """The index on the shared track, or None in base, in the lane and at home."""
    return (progress + OFFSETS[seat]) % TRACK if 0 <= progress < TRACK else None


def landing(progress: int, die: int) -> int | None:
    """Where the die takes a piece, or None if the piece can't use it."""
    if progress == BASE:
        return 0 if die == 6 else None
    return progress + die if progress + die <= HOME else None


def legal_moves(position: Position, seat: int, die: int) -> dict[int, int]:
    """Each piece that can use the die, lowest first, and its landing."""
    landings = {piece: landing(position[seat][piece], die) for piece in PIECES}
    return {piece: progress for piece, progress in landings.items() if progress is not None}


def rivals_at(position: Position, seat: int, progress: int) -> list[int]:
    """The opposing pieces on this space of the seat's route."""
    space, rival = track_space(seat, progress), other(seat)
    spaces = [track_space(rival, theirs) for theirs in position[rival]]
    return [piece for piece in PIECES if space is not None and spaces[piece] == space]


def captures(position: Position, seat: int, progress: int) -> list[int]:
    """The opposing pieces that landing here sends back to base."""
    return [] if track_space(seat, progress) in STARS else rivals_at(position, seat, progress)


def move(position: Position, seat: int, piece: int, die: int) -> Position:
    progress = landing(position[seat][piece], die)
    if progress is None:
        raise IllegalMove
    for captured in captures(position, seat, progress):
        position = position.placed(other(seat), captured, BASE)
    return position.placed(seat, piece, progress)


def next_turn(seat: int, die: int) -> int:
    return seat if die == 6 else other(seat)


def winner(position: Position) -> int | None:
    return next((seat for seat in SEATS if min(position[seat]) == HOME), None)
