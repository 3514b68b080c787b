"""Where the ring, the lanes, the bases and home lie. The board art and the pieces both go by it."""

from __future__ import annotations

from math import cos, pi, radians, sin, tau

from games.ludo.rules import BASE, HOME, RED, TRACK, track_space
from games.plane import BOARD, Point

MIDDLE = BOARD / 2
RING = 212
PIECE_RADIUS = 19

_LANE_STEP = 25.5
_BASE_POINTS = (Point(90, 80), Point(180, 80), Point(90, 170), Point(180, 170))
_HOME_ANGLES = (-64, -33, 33, 64)  # degrees from the lane, which leaves the title clear
_HOME_RING = 88


def polar(radius: float, angle: float) -> Point:
    return Point(MIDDLE + radius * cos(angle), MIDDLE + radius * sin(angle))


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
    if progress == HOME:
        x, y = polar(_HOME_RING, radians(_HOME_ANGLES[piece]))
    else:
        x, y = polar(RING - _LANE_STEP * (progress - TRACK + 1), 0)
    return Point(BOARD - x if seat == RED else x, y)
