"""The editions of Snakes and Ladders. Each is data in full: its rules, then its shapes."""

from __future__ import annotations

from typing import NamedTuple

from games.plane import Point, Spot

START = 1
GOAL = 100


class BadBoard(ValueError):
    """No game could be played on these snakes and ladders."""


class Winding(NamedTuple):
    """A snake's shape about the straight line between its ends, in board units."""

    bow: float
    bends: int
    sway: float
    top: Point  # from the centre of its higher cell
    bottom: Point  # from the centre of its lower cell
    to: int | None = None  # the lower square that it was shaped for, if it suits no other


class Build(NamedTuple):
    """How stout the snakes and ladders are, in board units."""

    girth: float = 13.5  # from a snake's spine to its flank
    head: float = 21  # its radius
    head_on_top: bool = True
    gauge: float = 13.5  # from a ladder's middle to each rail
    rail: float = 13  # its width
    lane: Point = Point(12, 12)  # ladders and walks keep this far off centre, clear of the numbers
    number: Point = Point(-32, -13)  # from a square's centre to its number's baseline
    number_centred: bool = False  # on that point, rather than starting there


_PAWN_COATS = ("#1f7ff5", "#fb4376", "#ffcd1c", "#16c463")  # the colours of Party's players
_CORNERS = (Spot(-20, -25, 0.93), Spot(20, -25, 0.93), Spot(20, 11, 0.93), Spot(-20, 11, 0.93))
_TWO_BY_TWO = (
    (Spot(0, -4, 1.3),),
    (Spot(-21, -4, 1.06), Spot(21, 4, 1.06)),
    (_CORNERS[0], _CORNERS[3], _CORNERS[1]),
    _CORNERS,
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
    coats: tuple[str, ...] = _PAWN_COATS  # each seat's colour, for its piece, card and trail
    edges: tuple[str, ...] = ()  # round each trail, where a darker tone of its coat won't do
    build: Build = Build()

    def after_jump(self, square: int) -> int:
        return self.ladders.get(square) or self.snakes.get(square) or square


def jumps(*pairs: tuple[int, int]) -> dict[int, int]:
    """From which square to which. A dict that was written out would hide a repeated square."""
    table: dict[int, int] = {}
    for start, end in pairs:
        if start in table:
            raise BadBoard(f"{start} to {table[start]} and {start} to {end} start on one square")
        table[start] = end
    return table


def check(edition: Edition) -> None:
    """Raise BadBoard, naming the squares, if a game could not be played on this board."""
    table = jumps(*edition.ladders.items(), *edition.snakes.items())
    for start, end in table.items():
        kind, way = ("snake", "down") if start in edition.snakes else ("ladder", "up")
        jump = f"{edition.name}'s {kind} from {start} to {end}"
        if not (START < start < GOAL and START <= end <= GOAL):
            raise BadBoard(f"{jump} must start on 2 to 99, and end on 1 to 100")
        if end == start or (end > start) != (way == "up"):
            raise BadBoard(f"{jump} must go {way}")
        if end in table:
            raise BadBoard(f"{jump} ends where the jump from {end} to {table[end]} starts")
        if all(start + ahead in edition.snakes for ahead in range(6)):
            raise BadBoard(f"no roll gets past {edition.name}'s snakes on {start} to {start + 5}")


# The windings keep snakes off the numbers and each other's heads, and cross the ladders squarely.
KOTA = Edition(
    name="kota",
    players=2,
    ladders=jumps((3, 22), (8, 30), (20, 41), (28, 57), (36, 55), (51, 67), (71, 91), (80, 99)),
    snakes=jumps(
        (17, 7), (32, 15), (48, 30), (54, 34), (62, 19), (64, 60), (87, 24), (93, 73), (98, 79)
    ),
    six_rolls_again=True,
    starts_on_the_right=True,
    windings={
        17: Winding(-16, 3, 15, Point(8, 12), Point(6, 16), to=7),
        32: Winding(46, 3, 13, Point(10, 11), Point(2, 6), to=15),
        48: Winding(56, 4, -11, Point(13, 9), Point(8, 2), to=30),
        54: Winding(0, 2, 17, Point(12, 12), Point(4, 12), to=34),
        62: Winding(8, 4, -20, Point(10, 20), Point(-8, 12), to=19),
        64: Winding(-96, 3, -10, Point(12, 12), Point(14, 10), to=60),
        87: Winding(-8, 6, 20, Point(14, 16), Point(17, -2), to=24),
        93: Winding(-2, 2, 19, Point(10, 8), Point(12, 12), to=73),
        98: Winding(-1, 2, 26, Point(14, 4), Point(16, 11), to=79),
    },
    places=((Spot(0, 0, 1.03),), (Spot(14, -10, 0.74), Spot(-14, 10, 0.74))),
    coats=("#ffffff", "#1b36c9"),
    edges=("#1c56b0", "#ffffff"),
)

PARTY = Edition(
    name="party",
    players=4,
    ladders=jumps(
        (3, 22), (11, 40), (18, 57), (27, 56), (35, 68), (43, 77), (51, 82), (61, 79), (73, 92)
    ),
    snakes=jumps((98, 78), (95, 75), (88, 48), (64, 36), (47, 26), (25, 5), (19, 8)),
    six_rolls_again=False,
    starts_on_the_right=False,
    windings={
        98: Winding(-16, 3, -15, Point(2, -2), Point(19, 20), to=78),
        95: Winding(16, 3, 15, Point(-2, -2), Point(-19, 20), to=75),
        88: Winding(-16, 5, -15, Point(6, -2), Point(20, 20), to=48),
        64: Winding(3, 3, 17, Point(6, -2), Point(-20, 20), to=36),
        47: Winding(-34, 3, 8, Point(8, 0), Point(16, 21), to=26),
        25: Winding(-22, 3, -11, Point(6, -2), Point(22, 12), to=5),
        19: Winding(-26, 4, 12, Point(10, 4), Point(-22, 12), to=8),
    },
    build=Build(
        girth=16,
        head=23,
        head_on_top=False,
        gauge=12,
        rail=11.5,
        lane=Point(0, 17),
        number=Point(0, 0),
        number_centred=True,
    ),
)

check(KOTA)
check(PARTY)
