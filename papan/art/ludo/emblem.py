"""Royal Ludo's emblem for the hub: the board in little, with a crown for its title."""

from games.ludo.geometry import CENTRE, polar
from games.ludo.rules import BLUE, RED
from games.ludo.tiles import INK
from games.plane import BOARD, Point
from papan.art.ludo.palette import GILDING, GILT, GOLD, JEWELS, NIGHT
from papan.art.ludo.pieces import bodies, counter
from papan.art.svg import (
    at,
    circle,
    crown,
    document,
    line,
    linear,
    radial,
    shape,
    square,
    star,
    tag,
    use,
)

_RING, _SPACES = 252, 20


def emblem() -> str:
    definitions = [
        linear("ground", "#4b1d7b", "#1c0a37", x=1),
        GILDING,
        radial("ivory", "#fffefa", "#fff9e8", "#ecd9b0"),
        radial("glass", "#8c4be0", "#4b1d7b", "#1c0a37"),
        *(linear(j.name, j.light, j.main, j.main, j.deep, x=1) for j in JEWELS),
        *bodies(),
        circle(0, -_RING, 34, "url(#ivory)", id="pearl"),
        shape(
            "M0-90C-36-120-30-170 0-196 30-170 36-120 0-90Z",
            "#fff1",
            id="petal",
            stroke="#ffd76a66",
            stroke_width=3,
        ),
    ]
    return document(
        tag("defs", *definitions),
        square(0, 0, BOARD, "url(#ground)"),
        *map(_quadrant, range(len(JEWELS))),
        at(CENTRE, *_ring(), *_heart()),
        *(
            at(polar(_RING, angle), counter(seat), scale=3.7)
            for seat, angle in ((RED, -2.51), (BLUE, -0.63), (RED, 0.94), (BLUE, 2.51))
        ),
    )


def _quadrant(n: int) -> str:
    x, y = 14 + n % 2 * 392, 14 + n // 2 * 392
    return square(
        x, y, 300, f"url(#{JEWELS[n].name})", rx=48, stroke=GILT, stroke_width=7
    ) + square(x + 22, y + 22, 256, rx=30, stroke="#fff8", stroke_width=3)


def _ring() -> list[str]:
    parts = [
        circle(0, 8, _RING + 62, INK, opacity=0.35),
        circle(0, 0, _RING + 48, NIGHT, stroke=GILT, stroke_width=9),
        circle(0, 0, _RING - 46, "url(#glass)", stroke=GILT, stroke_width=6),
        *(use("petal", transform=f"rotate({turn})") for turn in range(0, 360, 30)),
    ]
    for n in range(_SPACES):
        turn = f"rotate({n * 360 // _SPACES})"
        parts.append(use("pearl" if n % 5 else "star", transform=turn))
    return parts


def _heart() -> list[str]:
    safe = circle(0, 0, 34, "#5b2a10", stroke=GOLD, stroke_width=4) + shape(star(28, 13), "#ffd23e")
    return [
        tag("defs", at(Point(0, -_RING), safe, id="star")),
        shape(star(156, 156, 2), "#2a0c50", stroke=GILT, stroke_width=9),
        line(star(134, 134, 2), GOLD, 2, opacity=0.5),
        at(Point(0, -4), crown(GILT), scale=2.7),
    ]
