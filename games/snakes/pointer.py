"""The pointer at the piece on turn. It covers no number, and as little else as it can."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from math import dist
from typing import NamedTuple

from games.plane import BOARD, Point, Spot, Sprite
from games.snakes.editions import GOAL, START, Edition
from games.snakes.geometry import CELL, PIECE, Box, along_snake, centre, number_box

SIDES = (Point(0, -1), Point(-1, 0), Point(1, 0), Point(0, 1))  # of its piece, the best first
_LENGTH, _BREADTH = 16, 22  # from its middle to its ends, and to its flanks
_ASIDES = (0, -7, 7, -14, 14)


class _Choice(NamedTuple):
    side: int
    spot: Spot
    closer: float

    @property
    def box(self) -> Box:
        x, y, scale = self.spot
        wide, high = (scale * (_LENGTH if way else _BREADTH) for way in SIDES[self.side])
        return Box(x - wide, y - high, x + wide, y + high)


def pointer(edition: Edition, spots: list[Spot], turn: int) -> list[Sprite]:
    """Above its piece if there is room, and there a little aside if that spares a snake's face.

    A piece that is hemmed in on every side goes without.
    """
    here = spots[turn][:2]
    others = [(spot[:2], PIECE * spot.scale) for seat, spot in enumerate(spots) if seat != turn]
    near = [n for n in range(START, GOAL + 1) if dist(here, centre(edition, n)) < 2 * CELL]
    numbers = [number_box(edition, square) for square in near]
    head = 0 if edition.build.head_on_top else 1
    faces = [
        (along_snake(edition, top, head), edition.build.head)
        for top, bottom in edition.snakes.items()
        if (top, bottom)[head] in near
    ]
    if any(dist(here, middle) < 0.8 * CELL for middle, _ in others):
        faces = []  # in a crowd, a true aim matters more

    def has_room(choice: _Choice) -> bool:
        at = choice.spot[:2]
        return (
            _LENGTH <= min(at) <= max(at) <= BOARD - _LENGTH
            and all(dist(at, middle) > _LENGTH + radius / 2 for middle, radius in others)
            and not any(map(choice.box.meets, numbers))
        )

    def in_the_way(choice: _Choice) -> tuple[float, ...]:
        at = choice.spot[:2]
        on_pieces, on_faces = (
            sum(max(0, radius + _LENGTH - 3 - dist(at, middle)) for middle, radius in things)
            for things in (others, faces)
        )
        misleads = any(dist(at, middle) <= dist(at, here) for middle, _ in others)
        return misleads, on_pieces, choice.side, -choice.spot.scale, choice.closer, on_faces

    best = next(filter(has_room, sorted(_choices(spots[turn]), key=in_the_way)), None)
    return [Sprite(edition.players + best.side, best.spot)] if best else []


def _choices(piece: Spot) -> Iterator[_Choice]:
    """To miss a number, it may shrink, come closer to its piece, or shift aside."""
    x, y, scale = piece
    for side, size, closer, aside in product(range(4), (1, 0.75), (0, 8.5, 14), _ASIDES):
        reach = PIECE * scale + (_LENGTH - 2) * size - closer
        dx, dy = (reach * way if way else aside * scale for way in SIDES[side])
        yield _Choice(side, Spot(x + dx, y + dy, size), closer)
