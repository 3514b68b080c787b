"""Where squares, ladders and snakes lie. The art, the pieces and the trail all go by this."""

from __future__ import annotations

from math import dist, hypot, pi, sin
from typing import NamedTuple

from games.plane import BOARD, Point
from games.snakes.editions import Edition, Winding

CELL = BOARD // 10
PIECE = 35  # a piece's radius, at a scale of 1
_DIGIT = Point(17.5, 19)  # its width and height
_RIB_SPACING = 13
_RUNG_SPACING = 30
_TAIL = 110  # the longest stretch over which a snake tapers
_TIP = 3  # a snake's radius at the end of it


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other: Box) -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Rib(NamedTuple):
    """A cross-section of a snake or a ladder."""

    point: Point
    ahead: Point  # a unit vector: towards a snake's tail, or up a ladder
    radius: float

    def off(self, aside: float, forward: float = 0) -> Point:
        (x, y), (dx, dy) = self.point, self.ahead
        return Point(x + dx * forward - dy * aside, y + dy * forward + dx * aside)


def centre(edition: Edition, square: int) -> Point:
    row, column = divmod(square - 1, 10)
    if (row % 2 == 0) == edition.starts_on_the_right:
        column = 9 - column
    return Point((column + 0.5) * CELL, BOARD - (row + 0.5) * CELL)


def in_lane(edition: Edition, square: int) -> Point:
    """Where a ladder or a walk meets this square."""
    x, y = centre(edition, square)
    return Point(x + edition.build.lane.x, y + edition.build.lane.y)


def number_at(edition: Edition, square: int) -> Point:
    x, y = centre(edition, square)
    return Point(x + edition.build.number.x, y + edition.build.number.y)


def number_box(edition: Edition, square: int) -> Box:
    """What the square's number covers, in the widest of fonts."""
    (x, y), width = number_at(edition, square), _DIGIT.x * len(str(square))
    left = x - width / 2 if edition.build.number_centred else x
    return Box(left, y - _DIGIT.y, left + width, y)


def along_snake(edition: Edition, square: int, part: float) -> Point:
    """A point on the spine of the snake that starts on this square: 0 is its top, 1 its bottom."""
    high, low = centre(edition, square), centre(edition, edition.snakes[square])
    winding = (edition.windings or {}).get(square)
    if winding is None or winding.to not in (None, edition.snakes[square]):
        winding = _swaying(edition, dist(high, low))
    x, y = high.x + winding.top.x, high.y + winding.top.y
    dx, dy = low.x + winding.bottom.x - x, low.y + winding.bottom.y - y
    aside = winding.bow * sin(pi * part) + winding.sway * sin(pi * part * winding.bends)
    aside /= hypot(dx, dy)
    return Point(x + dx * part - dy * aside, y + dy * part + dx * aside)


def ribs(edition: Edition, square: int) -> list[Rib]:
    """The snake that starts on this square, from its head to the tip of its tail."""
    length = dist(centre(edition, square), centre(edition, edition.snakes[square]))
    count = round(length / _RIB_SPACING)
    spine = [along_snake(edition, square, n / count) for n in range(-1, count + 2)]
    if not edition.build.head_on_top:
        spine.reverse()
    tail = min(0.5, _TAIL / length)
    return [
        Rib(
            spine[n + 1],
            towards(spine[n], spine[n + 2]),
            _TIP + (edition.build.girth - _TIP) * sin(min(1, (1 - n / count) / tail) * pi / 2),
        )
        for n in range(count + 1)
    ]


def rungs(edition: Edition, square: int) -> list[Rib]:
    """The ladder that starts on this square: its foot, each rung, and its top."""
    foot, top = in_lane(edition, square), in_lane(edition, edition.ladders[square])
    count = round(dist(foot, top) / _RUNG_SPACING)
    up = towards(foot, top)
    return [
        Rib(
            Point(foot.x + (top.x - foot.x) * part, foot.y + (top.y - foot.y) * part),
            up,
            edition.build.gauge,
        )
        for part in (0, *((n + 0.5) / count for n in range(count)), 1)
    ]


def _swaying(edition: Edition, length: float) -> Winding:
    """For a snake that nobody has shaped. It stays on the board even along an edge."""
    head = Point(edition.build.lane.x * 0.7, edition.build.lane.y * 0.4)
    ends = (head, Point(0, 4)) if edition.build.head_on_top else (Point(0, 4), head)
    return Winding(0, max(2, round(length / CELL)), min(13, length / 10), *ends)


def towards(start: Point, end: Point) -> Point:
    """A unit vector."""
    length = dist(start, end)
    return Point((end.x - start.x) / length, (end.y - start.y) / length)
