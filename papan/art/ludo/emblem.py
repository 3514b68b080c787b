"""Royal Ludo's emblem for the hub: the board in little, with a crown for its title."""

from math import radians

from games.ludo.geometry import CENTRE, polar
from games.ludo.rules import BLUE, RED
from games.plane import BOARD, Point
from papan.art.ludo.palette import GILDING, GILT, GOLD, GROUND, INK, IVORY, JEWELS, NIGHT, polish
from papan.art.ludo.pieces import bodies, counter
from papan.art.svg import (
    at,
    circle,
    crown,
    document,
    line,
    radial,
    shape,
    square,
    star,
    tag,
    use,
)

_RING, _SPACES = 254, 20
_PLAY = ((RED, 216), (BLUE, 324), (RED, 54), (BLUE, 126))  # seat, degrees round the ring


def emblem() -> str:
    petal = "M0-90C-40-120-34-170 0-200 34-170 40-120 0-90Z"
    definitions = [
        GROUND,
        GILDING,
        IVORY,
        radial("glass", "#b06cff", "#6a2db5", "#24093f"),
        *map(polish, JEWELS),
        *bodies(),
        circle(0, -_RING, 34, "url(#ivory)", id="pearl"),
        shape(petal, "#fff1", id="petal", stroke=f"{GOLD}77", stroke_width=3),
        shape(star(28, 13), "#ffd23e", id="star"),
        shape(star(30, 9, 4), "#fff8dc", id="glint"),
        crown("inherit", id="crown"),
    ]
    return document(
        tag("defs", *definitions),
        square(0, 0, BOARD, "url(#ground)"),
        *map(_quadrant, range(len(JEWELS))),
        at(CENTRE, *_ring(), *_heart()),
        *(_piece(seat, polar(_RING, radians(turn))) for seat, turn in _PLAY),
    )


def _quadrant(n: int) -> str:
    column, row = n % 2, n // 2
    x, y = 14 + column * 392, 14 + row * 392
    return "".join(
        (
            square(x, y, 300, f"url(#{JEWELS[n].name})", rx=48, stroke=GILT, stroke_width=7),
            square(x + 22, y + 22, 256, rx=30, stroke=JEWELS[n].light, stroke_width=4),
            use("glint", x=86 + column * 548, y=86 + row * 548),
        )
    )


def _ring() -> list[str]:
    parts = [
        circle(0, 8, _RING + 62, INK, opacity=0.35),
        circle(0, 0, _RING + 48, NIGHT, stroke=GILT, stroke_width=9),
        circle(0, 0, _RING - 46, "url(#glass)", stroke=GILT, stroke_width=6),
        *(use("petal", transform=f"rotate({turn})") for turn in range(15, 360, 30)),
        *(use("pearl", transform=f"rotate({n * 360 // _SPACES})") for n in range(_SPACES) if n % 5),
    ]
    for x, y in ((0, -_RING), (_RING, 0), (0, _RING), (-_RING, 0)):
        parts += [circle(x, y, 34, "#5b2a10", stroke=GOLD, stroke_width=4), use("star", x=x, y=y)]
    return parts


def _heart() -> list[str]:
    return [
        shape(star(156, 156, 2), "url(#ground)", stroke=GILT, stroke_width=9),
        line(star(134, 134, 2), GOLD, 2, opacity=0.5),
        at(Point(0, -6), use("crown", fill=GILT), scale=2.7),
    ]


def _piece(seat: int, where: Point) -> str:
    """With a crown where its number would be."""
    face = at(Point(0, 0), use("crown", fill="#fff"), scale=0.34)
    return at(where, counter(seat), face, scale=3.7)
