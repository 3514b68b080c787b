"""Ular Tangga Party's board: cream and pink cells, cyan ladders and smiling snakes."""

from functools import partial
from math import cos, radians

from games.plane import BOARD, Point
from games.snakes.editions import GOAL, PARTY, START, Edition, Winding
from games.snakes.geometry import CELL, centre
from papan.art import pawns
from papan.art.grid import checkerboard, close_up, numbers, pointers
from papan.art.jumps import LadderLook, SnakeLook, jumps
from papan.art.svg import (
    at,
    circle,
    crown,
    document,
    ellipse,
    line,
    shape,
    sprite_sheet,
    tag,
    use,
)

_CREAM, _PINK, _INK = "#fffaf0", "#ffe8e4", "#602826"
# A number's ink, pill and rim, where a jump begins.
_BITES, _CLIMBS = ("#a3170c", "#ffd3ca", "#f5725f"), ("#12459b", "#dcf5ff", "#4aa8e8")
_OUTLINE = "#267a32"
# Body and highlight. The second is for a snake that crosses another.
_GREENS = (("#74d053", "#c0f194"), ("#4fb544", "#a2e67c"))


def drawings() -> dict[str, str]:
    x, y = centre(PARTY, GOAL)
    goal = at(Point(x, y + 19), crown("#f7a50c"), scale=0.66)
    printed = numbers(map(_number, range(START, GOAL + 1)), 26, text_anchor="middle")
    pieces = [*map(pawns.pawn, range(PARTY.players)), *pointers("#4a1503")]
    return {
        "boards/party-cells.svg": document(*_cells()),
        "boards/party-jumps.svg": document(goal, *_jumps(PARTY)),
        "boards/party-numbers.svg": document(*_pills(), printed),
        "boards/party-pawns.svg": sprite_sheet([pawns.parts()], pieces),
        "boards/party-bunting.svg": _bunting(),
        "boards/hub-party.svg": _picture(),
    }


def _picture() -> str:
    """For the hub."""
    corner = PARTY._replace(
        ladders={80: 99},
        snakes={98: 78},
        windings={98: Winding(0, 3, 14, Point(6, -20), Point(-4, -2))},
    )
    stands = ((0, Point(40, 48)), (1, Point(104, 166)))
    guests = (at(stand, pawns.pawn(seat), scale=1.1) for seat, stand in stands)
    return close_up(*_cells(), *_jumps(corner), tag("defs", pawns.parts()), *guests)


def _bunting() -> str:
    """One swag, which repeats far wider than any window."""
    colours = ("#ffd23e", "#fff3d6", "#ff8f1f")
    flags = (
        at(
            Point(150 + aside, 42 - 40 * (aside / 150) ** 2),
            shape("M-17 0H17L0 40Z", colours[n % 3]),
            shape("M0 0H17L0 40Z", "#8a3000", opacity=0.12),
            turn=-aside / 5.2,
        )
        for n, aside in enumerate(range(-125, 126, 50))
    )
    cord = line("M0 2Q150 82 300 2", "#ffe9b8", 2.5)
    swag = tag(
        "pattern", *flags, cord, id="swag", width=300, height=90, patternUnits="userSpaceOnUse"
    )
    return document(swag, shape("M0 0H7200V90H0z", "url(#swag)"), width=7200, height=90)


def _cells() -> list[str]:
    seams = "".join(f"M{n} 0V{BOARD}M0 {n}H{BOARD}" for n in range(CELL, BOARD, CELL))
    return [checkerboard(_PINK, _CREAM), line(seams, "#efc7c1", 1.3)]


def _number(square: int) -> str:
    x, y = centre(PARTY, square)
    ink, halo = _INK, _CREAM if square % 2 else _PINK
    if square in PARTY.snakes or square in PARTY.ladders:
        ink, halo, _ = _BITES if square in PARTY.snakes else _CLIMBS
    lift = 13 if square in PARTY.snakes.values() else 0  # clear of the snake's head
    return tag("text", str(square), fill=ink, stroke=halo, y=y - lift, x=x)


def _pills() -> list[str]:
    """A tail or a crossed foot would leave in doubt where a jump begins."""
    return [
        tag(
            "rect",
            x=x - 22,
            y=y - 24,
            width=44,
            height=30,
            rx=15,
            fill=fill,
            stroke=rim,
            stroke_width=2,
        )
        for starts, (_, fill, rim) in ((PARTY.snakes, _BITES), (PARTY.ladders, _CLIMBS))
        for x, y in (centre(PARTY, start) for start in starts)
    ]


def _jumps(edition: Edition) -> list[str]:
    ladder = LadderLook("#184fa0", "#55d8f8", "#c9f6ff", "#1f58a8")
    snakes = (
        SnakeLook(_OUTLINE, *green, None, partial(_place_head, green[0])) for green in _GREENS
    )
    return [tag("defs", tag("g", *_head(), id="head")), jumps(edition, ladder, *snakes)]


def _place_head(skin: str, point: Point, heading: float) -> str:
    # The face stays upright, and only leans the way that the snake is going.
    return at(point, use("head", fill=skin), turn=round(-14 * cos(radians(heading))))


def _head() -> list[str]:
    """Bare, with a wide smile and a forked tongue: nothing like a pawn's."""
    cheek = (
        ellipse(9.6, -7, 8, 8.8, "#fff", stroke=_OUTLINE, stroke_width=1.8),
        circle(8.8, -6, 4.6, "#17281b"),
        circle(7.4, -8, 1.7, "#fff"),
        ellipse(16.5, 6, 3.8, 2.5, "#ffa596"),
    )
    return [
        ellipse(2, 3, 26, 22, "#123", opacity=0.14),
        ellipse(0, 0, 24.5, 21, "inherit", stroke=_OUTLINE, stroke_width=2.2),
        line("M0 12v6l-3.5 3.5M0 18l3.5 3.5", "#f0304a", 3),
        line("M-11 6.5Q0 16 11 6.5", "#1d5a24", 2.4),
        tag("g", *cheek, id="cheek"),
        use("cheek", transform="scale(-1 1)"),
    ]
