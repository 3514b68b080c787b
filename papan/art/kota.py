"""Ular Tangga Kota's board and tokens: an icy checkerboard, blue ladders and lime snakes."""

from games.plane import Point
from games.snakes.editions import GOAL, KOTA, START, Edition, Winding
from games.snakes.geometry import centre, number_at
from games.tones import tone
from papan.art import city
from papan.art.grid import checkerboard, close_up, numbers, pointers
from papan.art.jumps import LadderLook, SnakeLook, jumps
from papan.art.svg import (
    at,
    circle,
    document,
    ellipse,
    line,
    linear,
    radial,
    shape,
    sprite_sheet,
    tag,
    use,
)

_ICE, _AQUA, _INK = "#edfaff", "#95d7f8", "#1a4c8e"
_HAZE = "#b2e3fb"  # a number's halo on aqua: pale, so that it suits a tinted cell too
_KEYLINE = "#061640"
_OUTLINE, _LIME, _HIGHLIGHT = "#206b21", "#97dc3c", "#d3f58f"


def drawings() -> dict[str, str]:
    squares = range(START, GOAL + 1)
    return {
        "boards/kota-cells.svg": document(checkerboard(_ICE, _AQUA)),
        "boards/kota-jumps.svg": document(
            city.glyphs(), city.goal(centre(KOTA, GOAL)), *_jumps(KOTA)
        ),
        "boards/kota-numbers.svg": document(numbers(map(_number, squares), 25)),
        "boards/kota-tokens.svg": sprite_sheet([], [_token(0), _token(1), *pointers(_KEYLINE)]),
        "boards/kota-skyline.svg": city.skyline(),
        "boards/hub-kota.svg": _picture(),
    }


def _picture() -> str:
    """For the hub."""
    corner = KOTA._replace(
        ladders={71: 91},
        snakes={92: 73},
        windings={92: Winding(10, 3, 19, Point(-4, 2), Point(12, 18))},
        build=KOTA.build._replace(lane=Point(0, 0)),
    )
    return close_up(
        checkerboard(_ICE, _AQUA),
        city.glyphs(),
        city.goal(centre(KOTA, 93)),
        *_jumps(corner),
        at(centre(KOTA, 72), _token(0), scale=0.9),
        at(centre(KOTA, 88), _token(1), scale=0.9),
    )


def _number(square: int) -> str:
    x, y = number_at(KOTA, square)
    ink, halo = ("#ffffff", city.NIGHT) if square == GOAL else (_INK, _ICE if square % 2 else _HAZE)
    return tag("text", str(square), fill=ink, stroke=halo, y=y, x=x)


def _token(seat: int) -> str:
    """A puck, with its side wall and shadow."""
    main, dot = KOTA.coats[seat], ("#1180f0", "#fff")[seat]
    sheen, wall = tone(main, 0.65, "#e8f3fd"), tone(main, 1.5, "#a9bfdd")
    return tag(
        "g",
        radial(f"shadow-{seat}", *["#061640a0"] * 5, "#06164000"),
        linear(f"coat-{seat}", sheen, main),
        ellipse(0, 3, 39, 37, f"url(#shadow-{seat})"),
        line("M0-2.5V2.5", _KEYLINE, 68),
        line("M0-2.5V3", wall, 60),
        circle(0, -3, 32, "#fff", stroke=_KEYLINE, stroke_width=3.2),
        circle(0, -3, 26.6, f"url(#coat-{seat})", stroke="#1c56b022", stroke_width=1.2),
        circle(0, -3, (9, 7.5)[seat], dot),
        id=f"piece-{seat}",
    )


def _jumps(edition: Edition) -> list[str]:
    ladder = LadderLook("#1159b6", "#35c2f7", "#c4f2ff", "#1555ad")
    snake = SnakeLook(_OUTLINE, _LIME, _HIGHLIGHT, "#50a22a", _place_head)
    return [tag("defs", tag("g", *_head(), id="head")), jumps(edition, ladder, snake)]


def _place_head(point: Point, heading: float) -> str:
    return at(point, use("head"), turn=round(heading + 90))


def _head() -> list[str]:
    """Seen from above, facing up. Its outline is open where the neck joins."""
    skull = "M-12.4 15C-23 8-19-4-13-13-7-23 7-23 13-13 19-4 23 8 12.4 15"
    cheek = (
        ellipse(8.5, -1, 6.2, 7, "#fff", stroke=_OUTLINE, stroke_width=1.4),
        ellipse(8, -2.5, 3.3, 4.2, "#12301a"),
        circle(7, -4, 1.2, "#fff"),
        ellipse(3.2, -15, 1, 1.5, _OUTLINE),
    )
    return [
        line("M0-19V-27L-4-32M0-27 4-32", "#e8283c", 3.2),
        shape(skull, _LIME, stroke=_OUTLINE, stroke_width=2.2),
        ellipse(0, -12, 8, 5.5, _HIGHLIGHT, opacity=0.7),
        tag("g", *cheek, id="cheek"),
        use("cheek", transform="scale(-1 1)"),
    ]
