"""Where the ring, the lanes, the bases and home lie. The board art and the pieces both go by it."""

from __future__ import annotations

from math import atan2, copysign, cos, dist, pi, sin, tau

from games.ludo.rules import BASE, HOME, PIECES, RED, SEATS, TRACK, track_space
from games.plane import BOARD, Point

MIDDLE = BOARD / 2
CENTRE = Point(MIDDLE, MIDDLE)
RING = 282
SPACE_RADIUS = 15
PIECE_RADIUS = 18
GLOW_RADIUS = 22  # round a piece that may move; it stops short of the next space's numeral
DIAMOND = 90  # from the centre to each of its tips

_LANE_STEP = 34
_FLIGHT_RING = 180
_BASE_POINTS = (Point(56, 56), Point(124, 56), Point(56, 124), Point(124, 124))
# From the centre, along the diamond's edges, which leaves the title clear.
_HOME_POINTS = (Point(47, -86), Point(86, -47), Point(86, 47), Point(47, 86))


def step(start: Point, length: float, angle: float) -> Point:
    return Point(start.x + length * cos(angle), start.y + length * sin(angle))


def bearing(start: Point, end: Point) -> float:
    return atan2(end.y - start.y, end.x - start.x)


def polar(radius: float, angle: float) -> Point:
    return step(CENTRE, radius, angle)


def track_angle(space: float) -> float:
    """Clockwise, with space 51 at nine o'clock."""
    return pi + (space + 1) * tau / TRACK


def track_point(space: float) -> Point:
    return polar(RING, track_angle(space))


def point(seat: int, piece: int, progress: int) -> Point:
    """The centre of the place where a piece with this progress belongs."""
    space = track_space(seat, progress)
    if space is not None:
        return track_point(space)
    if progress == BASE:
        x, y = _BASE_POINTS[piece]
        return Point(x if seat == RED else BOARD - _BASE_POINTS[piece ^ 1].x, y)
    x, y = (
        _HOME_POINTS[piece] if progress == HOME else (RING - _LANE_STEP * (progress - TRACK + 1), 0)
    )
    return Point(MIDDLE - x if seat == RED else MIDDLE + x, MIDDLE + y)


_PLACES = {point(s, p, n) for s in SEATS for p in PIECES for n in (BASE, HOME)} | {
    point(seat, 0, progress) for seat in SEATS for progress in range(HOME)
}


def is_open(at: Point, gap: float, but: Point) -> bool:
    """Whether a piece here is on the board, off the title, and this far from other places."""
    x, y = abs(at.x - MIDDLE), abs(at.y - MIDDLE)
    return (
        max(x, y) < MIDDLE - PIECE_RADIUS - 4
        and x + y > DIAMOND + PIECE_RADIUS
        and all(dist(at, place) >= gap for place in _PLACES if place != but)
    )


def arc(start: Point, end: Point, bow: float, part: float) -> Point:
    """A point on a curve whose middle is `bow` to the right of the straight way."""
    x, y = end.x - start.x, end.y - start.y
    aside = 4 * bow * part * (1 - part) / dist(start, end)
    return Point(start.x + x * part - y * aside, start.y + y * part + x * aside)


def flight_bow(start: Point, end: Point) -> float:
    """How far the way back to base bends, so that it runs between the ring and home."""
    length = dist(start, end)
    centre = dist(start, CENTRE) * sin(bearing(start, CENTRE) - bearing(start, end))  # to the right
    bow = centre - copysign(_FLIGHT_RING, centre)
    return max(-length / 4, min(bow, length / 4))
