"""Where squares, ladders and snakes lie. The board art and the pieces both go by this."""

from __future__ import annotations

from math import hypot, pi, sin
from typing import NamedTuple

from games.plane import BOARD, Point
from games.snakes.rules import Edition

CELL = BOARD // 10


class Winding(NamedTuple):
    """A snake's shape about the straight line between its ends, in board units."""

    bow: float
    bends: int
    sway: float
    top: Point  # from the centre of its higher cell
    bottom: Point  # from the centre of its lower cell


# Chosen by eye, so that snakes keep off each other's heads and cross ladders squarely.
_WINDINGS = {
    "kota": {
        17: Winding(-6, 3, 17, Point(0, 8), Point(4, 12)),
        32: Winding(44, 3, 15, Point(10, 6), Point(8, 12)),
        48: Winding(52, 3, 13, Point(1, 6), Point(4, -8)),
        54: Winding(0, 3, -14, Point(12, 4), Point(-6, 8)),
        62: Winding(26, 5, 19, Point(4, 0), Point(-25, 14)),
        64: Winding(14, 3, 17, Point(13, 10), Point(10, 12)),
        87: Winding(-30, 6, 23, Point(8, 4), Point(6, 12)),
        93: Winding(0, 3, 15, Point(8, 6), Point(6, 16)),
        98: Winding(12, 3, 14, Point(6, 6), Point(8, 14)),
    },
    "party": {
        98: Winding(10, 3, 15, Point(-23, 2), Point(-14, 16)),
        95: Winding(-10, 3, -15, Point(23, 2), Point(14, 16)),
        88: Winding(-8, 3, 42, Point(-14, 6), Point(12, 17)),
        64: Winding(-12, 3, -19, Point(16, 4), Point(16, 16)),
        47: Winding(-14, 3, 9, Point(-2, 8), Point(4, 17)),
        25: Winding(-10, 3, -15, Point(14, 4), Point(14, 15)),
        19: Winding(-36, 3, 23, Point(14, 2), Point(-4, 17)),
    },
}


def centre(edition: Edition, square: int) -> Point:
    row, column = divmod(square - 1, 10)
    if (row % 2 == 0) == edition.starts_on_the_right:
        column = 9 - column
    return Point((column + 0.5) * CELL, BOARD - (row + 0.5) * CELL)


def along_snake(edition: Edition, square: int, part: float) -> Point:
    """A point on the spine of the snake that starts on this square: 0 is its top, 1 its bottom."""
    winding = _WINDINGS[edition.name][square]
    high, low = centre(edition, square), centre(edition, edition.snakes[square])
    x, y = high.x + winding.top.x, high.y + winding.top.y
    dx, dy = low.x + winding.bottom.x - x, low.y + winding.bottom.y - y
    aside = winding.bow * sin(pi * part) + winding.sway * sin(pi * part * winding.bends)
    aside /= hypot(dx, dy)
    return Point(x + dx * part - dy * aside, y + dy * part + dx * aside)
