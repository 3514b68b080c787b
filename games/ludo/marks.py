"""Landing marks. Each is a pin beside its space, numbered for every piece that lands there."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from math import dist, pi, radians
from typing import NamedTuple

from games.ludo import geometry, rules
from games.ludo.geometry import CENTRE, PIECE_RADIUS, bearing, step
from games.ludo.rules import HOME, TRACK
from games.ludo.stacks import Piece, heading, layout
from games.ludo.state import Match
from games.plane import Point

HEAD_RADIUS = 15

_LENGTH = 47  # from the landing to the head, where there is room
_SPIKED_LENGTH = 54
_HEAD_STEP = 28
_PIN_ROOM = 33
_TURNS = [radians(turn) for turn in (0, 180, 20, -20, 160, -160, 40, -40, 140, -140)]
_TURNS += [radians(turn) for turn in (60, -60, 120, -120, 90, -90)]


class Mark(NamedTuple):
    landing: Point
    heads: dict[int, Point]  # by piece, in a row that reads left to right, or downwards
    standing: tuple[Piece, ...]  # those already on the landing, but for any that can move
    ringed: bool  # unless a legal piece is there, which a tap on the space would pick instead
    captures: bool

    @property
    def needle(self) -> tuple[int, Point]:
        """The piece whose head is nearest the landing, and the point of the pin."""
        piece = min(self.heads, key=lambda n: dist(self.heads[n], self.landing))
        return piece, step(self.landing, PIECE_RADIUS + 2, bearing(self.landing, self.heads[piece]))


@lru_cache(maxsize=2)
def marks(match: Match) -> tuple[Mark, ...]:
    turn, position, legal = match.turn, match.position, match.legal_moves
    spots = layout(position)
    landings: dict[Point, list[int]] = {}
    for piece, progress in legal.items():
        landings.setdefault(geometry.point(turn, piece, progress), []).append(piece)
    taken = [(Point(x, y), _PIN_ROOM + PIECE_RADIUS * (size - 1)) for x, y, size in spots.values()]
    movers = {(turn, piece) for piece in legal}
    found = []
    for landing, pieces in landings.items():
        progress = legal[pieces[0]]
        angle = bearing(CENTRE, landing) if progress == HOME else heading(turn, progress) + pi
        # A single pin stands outside the ring, away from stacks. A row has more room inside.
        if len(pieces) > 1 and progress < TRACK:
            angle += pi
        captures = bool(rules.captures(position, turn, progress))
        rows = _rows(landing, angle, _SPIKED_LENGTH if captures else _LENGTH, len(pieces))
        row = next(row for row in rows if _fits(row, landing, taken))
        taken += [(head, _PIN_ROOM) for head in row]
        there = {(s, p) for s, p in spots if geometry.point(s, p, position[s][p]) == landing}
        found.append(
            Mark(
                landing,
                dict(zip(pieces, sorted(row, key=lambda at: at.x + at.y / 2), strict=True)),
                tuple(sorted(there - movers)),
                ringed=not any(spots[piece][:2] == landing for piece in movers),
                captures=captures,
            )
        )
    return tuple(found)


def _rows(landing: Point, angle: float, least: int, count: int) -> Iterator[list[Point]]:
    """The ways to stand a pin, best first: short before long, and straight before bent."""
    for length in range(least, geometry.RING, 14):
        for bends in ((0,), (pi / 2, -pi / 2, pi / 4, -pi / 4))[: min(count, 2)]:
            for turn in _TURNS:
                first = step(landing, length, angle + turn)
                for bend in bends:
                    yield [step(first, n * _HEAD_STEP, angle + turn + bend) for n in range(count)]


def _fits(row: list[Point], landing: Point, taken: list[tuple[Point, float]]) -> bool:
    return all(dist(head, at) >= room for head in row for at, room in taken) and all(
        geometry.is_open(head, _PIN_ROOM, but=landing) for head in row
    )
