"""Ular Tangga Party's board: cream and pink cells, cyan ladders and smiling snakes."""

from itertools import count

from games.plane import BOARD, Point
from games.snakes.editions import GOAL, PARTY, START, Edition, Winding
from games.snakes.geometry import CELL, centre, number_at
from papan.art import faces, pawns
from papan.art.grid import checkerboard, close_up, numbers, pointers
from papan.art.jumps import LadderLook, SnakeLook, jumps
from papan.art.svg import at, crown, document, line, shape, sprite_sheet, tag

_CREAM, _PINK, _INK = "#fffaf0", "#ffe8e4", "#6c3532"
# A number's ink, pill and rim, where a jump begins.
_BITES, _CLIMBS = ("#a3170c", "#ffd3ca", "#f58a7a"), ("#12459b", "#dcf5ff", "#6ab8ec")
# Their blue is greener than the blue pawn's, so that it stands out from them.
_LADDER = LadderLook("#06588a", "#55d8f8", "#c9f6ff", "#096396")
# Body, highlight and markings. The second is for a snake that crosses another.
_GREENS = (("#72cf44", "#c4f28c", "#56ba3b"), ("#a3de48", "#e2faa6", "#7cc636"))


def drawings() -> dict[str, str]:
    x, y = centre(PARTY, GOAL)
    goal = at(Point(x, y + 19), crown("#f7a50c"), scale=0.66)
    printed = numbers(map(_number, range(START, GOAL + 1)), 26, text_anchor="middle")
    pieces = [*map(pawns.pawn, range(PARTY.players)), *pointers("#4a1503"), *_badges()]
    return {
        "boards/party-cells.svg": document(*_cells()),
        "boards/party-jumps.svg": document(goal, *_jumps(PARTY)),
        "boards/party-numbers.svg": document(*_pills(), printed),
        "boards/party-pawns.svg": sprite_sheet([pawns.parts(), faces.parts()], pieces),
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
    x, y = number_at(PARTY, square)
    ink, halo = _INK, _CREAM if square % 2 else _PINK
    if square in PARTY.snakes or square in PARTY.ladders:
        ink, halo, _ = _BITES if square in PARTY.snakes else _CLIMBS
    return tag("text", str(square), fill=ink, stroke=halo, y=y, x=x)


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
            stroke_width=1.3,
        )
        for starts, (_, fill, rim) in ((PARTY.snakes, _BITES), (PARTY.ladders, _CLIMBS))
        for x, y in (number_at(PARTY, start) for start in starts)
    ]


def _jumps(edition: Edition) -> list[str]:
    moods = count()  # each snake has the next face

    def look(body: str, highlight: str, spots: str) -> SnakeLook:
        return SnakeLook(
            faces.OUTLINE, body, highlight, spots, lambda *lie: faces.head(body, next(moods), *lie)
        )

    return [faces.parts(), jumps(edition, _LADDER, *(look(*green) for green in _GREENS))]


def _badges() -> list[str]:
    """A snake and a ladder, for the card of whoever has just taken one."""
    body, highlight = "#4fbb34", _GREENS[0][1]
    coil = "M-30 22C-14 14-36-2-27-20S10-34 10-4"
    snake = (
        *(line(coil, *coat) for coat in ((faces.OUTLINE, 17), (body, 12.5), (highlight, 3.5))),
        faces.head(body, 0, Point(10, 10), 90),
    )
    rails, rungs = "M-14-31V31M14-31V31", "M-14-19h28m0 19h-28m0 19h28"
    ladder = line(rungs + rails, _LADDER.edge, 11.5), line(rungs + rails, _LADDER.rail, 6)
    return ["".join(snake), at(Point(0, 0), *ladder, turn=18)]
