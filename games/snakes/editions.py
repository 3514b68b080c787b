"""The editions of Snakes and Ladders. Each is data in full: its rules, then its shapes."""

from __future__ import annotations

from typing import NamedTuple

from games.plane import Point, Spot


class Winding(NamedTuple):
    """A snake's shape about the straight line between its ends, in board units."""

    bow: float
    bends: int
    sway: float
    top: Point  # from the centre of its higher cell
    bottom: Point  # from the centre of its lower cell


class Build(NamedTuple):
    """How stout the snakes and ladders are, in board units."""

    girth: float = 15  # from a snake's spine to its flank
    head: float = 23  # its radius
    head_on_top: bool = True
    gauge: float = 15  # from a ladder's middle to each rail
    rail: float = 15  # its width
    lane: Point = Point(8, 10)  # ladders and walks keep this far off centre, clear of the numbers


class Coat(NamedTuple):
    """A seat's colours."""

    main: str
    accent: str


_PAWN_COATS = (
    Coat("#2587f5", "#0b3c8f"),
    Coat("#fa4670", "#8f0f2e"),
    Coat("#ffcf1f", "#85560a"),
    Coat("#2fbf52", "#0c5c27"),
)
_TWO_BY_TWO = (
    (Spot(0, 0),),
    (Spot(-18, 10, 0.72), Spot(18, 10, 0.72)),
    (Spot(-18, 14, 0.62), Spot(18, -18, 0.62), Spot(18, 14, 0.62)),
    (Spot(-18, 12, 0.6), Spot(-18, -18, 0.6), Spot(18, -18, 0.6), Spot(18, 12, 0.6)),
)


class Edition(NamedTuple):
    name: str
    players: int
    ladders: dict[int, int]
    snakes: dict[int, int]
    six_rolls_again: bool
    starts_on_the_right: bool
    windings: dict[int, Winding] | None = None  # by top square; any other snake just sways
    # From a square's centre: where one piece stands, where two do, and so on, in seat order.
    places: tuple[tuple[Spot, ...], ...] = _TWO_BY_TWO
    coats: tuple[Coat, ...] = _PAWN_COATS
    build: Build = Build()

    def after_jump(self, square: int) -> int:
        return self.ladders.get(square) or self.snakes.get(square) or square


# The windings keep snakes off each other's heads, and cross the ladders squarely.
KOTA = Edition(
    name="kota",
    players=2,
    ladders={3: 22, 8: 30, 20: 41, 28: 57, 36: 55, 51: 67, 71: 91, 80: 99},
    snakes={17: 7, 32: 15, 48: 30, 54: 34, 62: 19, 64: 60, 87: 24, 93: 73, 98: 79},
    six_rolls_again=True,
    starts_on_the_right=True,
    windings={
        17: Winding(-6, 3, 17, Point(2, 10), Point(4, 12)),
        32: Winding(44, 3, 15, Point(13, 8), Point(8, 12)),
        48: Winding(52, 3, 13, Point(3, 10), Point(8, -12)),
        54: Winding(8, 3, -12, Point(17, 9), Point(-6, 8)),
        62: Winding(4, 4, -17, Point(14, 22), Point(-18, 14)),
        64: Winding(-88, 3, -12, Point(14, 8), Point(12, 6)),
        87: Winding(-30, 6, 23, Point(12, 6), Point(6, 12)),
        93: Winding(0, 3, 15, Point(11, 8), Point(6, 16)),
        98: Winding(6, 3, 13, Point(13, 9), Point(24, 6)),
    },
    places=((Spot(0, 0),), (Spot(-15, 14, 0.78), Spot(16, 1, 0.78))),
    coats=(Coat("#ffffff", "#0b3c8f"), Coat("#1f45d8", "#ffffff")),
)

PARTY = Edition(
    name="party",
    players=4,
    ladders={3: 22, 11: 40, 18: 57, 27: 56, 35: 68, 43: 77, 51: 82, 61: 79, 73: 92},
    snakes={98: 78, 95: 75, 88: 48, 64: 36, 47: 26, 25: 5, 19: 8},
    six_rolls_again=False,
    starts_on_the_right=False,
    windings={
        98: Winding(22, 2, 12, Point(-4, 18), Point(-2, 12)),
        95: Winding(-22, 2, -12, Point(4, 18), Point(2, 12)),
        88: Winding(-8, 3, 36, Point(-6, 18), Point(4, 12)),
        64: Winding(-12, 3, -19, Point(8, 18), Point(2, 12)),
        47: Winding(-24, 2, -8, Point(4, 18), Point(2, 12)),
        25: Winding(-30, 2, -3, Point(4, 18), Point(2, 9)),
        19: Winding(-36, 3, 23, Point(6, 18), Point(-2, 9)),
    },
    places=((Spot(9, 0, 0.96),), *_TWO_BY_TWO[1:]),
    build=Build(girth=18, head=29, head_on_top=False, gauge=13, rail=12, lane=Point(0, 17)),
)
