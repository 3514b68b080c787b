"""Ular Tangga Kota's board: an icy checkerboard, laid out as a neon city."""

from games.plane import Point
from games.snakes.editions import KOTA, Edition, Winding
from games.snakes.geometry import centre
from games.snakes.pieces import kota_number
from games.snakes.rules import GOAL, START
from papan.art import city
from papan.art.grid import checkerboard, close_up, numbers
from papan.art.jumps import LadderLook, SnakeLook, jumps
from papan.art.svg import at, circle, document, ellipse, line, radial, shape, tag, use

_OUTLINE = "#124a1a"


def board() -> str:
    return document(
        *_ground(10),
        city.gate(centre(KOTA, START)),
        city.monument(centre(KOTA, GOAL)),
        *_jumps(KOTA),
        numbers(kota_number),
    )


def picture() -> str:
    """For the hub."""
    corner = KOTA._replace(
        ladders={72: 93},
        snakes={92: 71},
        windings={92: Winding(12, 3, -15, Point(0, 6), Point(-8, 18))},
    )
    tokens = (
        at(
            point,
            circle(2, 4, 25, "#012", opacity=0.3),
            circle(0, 0, 24, "#061a44"),
            circle(0, 0, 20, coat, stroke="#fff", stroke_width=4),
            circle(0, 0, 9, dot),
        )
        for point, coat, dot in (
            (Point(181, 37), "#fff", "#1f7bf0"),
            (Point(184, 176), KOTA.coats[1].main, "#fff"),
        )
    )
    return close_up((*_ground(3), city.monument(centre(KOTA, 91)), *_jumps(corner), *tokens))


def _ground(side: int) -> list[str]:
    return [
        checkerboard("#e6f7ff", "#7dd0f6"),
        *city.avenues(side),
    ]


def _jumps(edition: Edition) -> list[str]:
    ladder = LadderLook("#04143f", "#1256e8", "#5ff6ff", "#0b2f8f")
    snake = SnakeLook(_OUTLINE, "#9be22f", "#62bd28", "#dcfc8e", "#2f8524", _place_head)
    skin = radial("skin", "#d0f878", "#a5e63a", "#62bd28", r=0.6)
    return [tag("defs", skin, tag("g", *_head(), id="head")), *jumps(edition, ladder, snake)]


def _place_head(point: Point, heading: float) -> str:
    return at(point, use("head"), turn=round(heading + 90), scale=1.2)


def _head() -> list[str]:
    """Seen from above, facing up."""
    skull = "M0-21C8-21 10-13 14-5 21 7 13 16 0 16-13 16-21 7-14-5-10-13-8-21 0-21Z"
    tongue = "M0-18V-25L-4-29M0-25 4-29"
    cheek = (
        ellipse(8.5, 2, 6.2, 7, "#fff", stroke=_OUTLINE, stroke_width=1.6),
        ellipse(8, 0.5, 3.2, 4.2, "#0c1f10"),
        circle(7, -1, 1.2, "#fff"),
        ellipse(3, -15, 1.1, 1.7, _OUTLINE),
    )
    return [
        line(tongue, "#8d0f1d", 4),
        line(tongue, "#ff3347", 2.2),
        shape(skull, "url(#skin)", stroke=_OUTLINE, stroke_width=2.2),
        tag("g", *cheek, id="cheek"),
        use("cheek", transform="scale(-1 1)"),
    ]
