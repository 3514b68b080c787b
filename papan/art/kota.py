"""Ular Tangga Kota's board: an icy checkerboard with a skyline in every cell."""

from games.plane import BOARD, Point
from games.snakes.geometry import CELL, centre
from games.snakes.rules import GOAL, KOTA
from papan.art.jumps import LadderLook, SnakeLook, jumps
from papan.art.svg import at, circle, document, ellipse, line, linear, shape, square, star, tag, use

_ICE = "#e9f8ff"
_INK = "#082a55"
_OUTLINE = "#14521c"

# Each is about 26 wide and stands on its origin. The inner boxes are windows.
_SKYLINES = (
    "M-26 0v-13h7V0zM-18 0v-23h9V0zM-8 0v-16h8V0zM-16-20h5v2h-5zM-16-15h5v2h-5zM-16-10h5v2h-5z"
    "M-6-13h4v2h-4zM-6-8h4v2h-4z",
    "M-25 0v-17h9V0zM-15 0v-10h5V0zM-9 0v-20l3.7-3v-4h1.6v4L0-20V0zM-23-14h5v2h-5zM-23-9h5v2h-5z"
    "M-5.5-18h2v13h-2z",
    "M-26 0v-10l5-5 5 5V0zM-15 0v-19h2v-3h7v3h2V0zM-3 0v-12h3V0zM-22.5-8h3v4h-3zM-13-16h3v3h-3z"
    "M-9-16h3v3h-3zM-13-10h3v3h-3zM-9-10h3v3h-3z",
)


def board() -> str:
    definitions = tag(
        "defs",
        linear("ice", "#f3fbff", "#d5effd", x=1),
        linear("aqua", "#8fd6f5", "#68c0ec", x=1),
        linear("goal", "#fff6c9", "#ffd45e", x=1),
        linear("skin", "#b8f04e", "#7fd02c", x=1, y=0),
        *(tag("path", id=f"city-{n}", d=path) for n, path in enumerate(_SKYLINES)),
        tag("g", *_head(), id="head"),
    )
    squares = range(1, GOAL + 1)
    seams = "".join(f"M{n} 0V{BOARD}M0 {n}H{BOARD}" for n in range(CELL, BOARD, CELL))
    ladder = LadderLook("#083a7c", "#27b9f7", "#c4f4ff", "#0f5cb5", "#4b9be8", Point(7, 8))
    snake = SnakeLook(_OUTLINE, "#93dd35", "#58b52a", "#d6fa86", "#2f8524", 13, True, _place_head)
    return document(
        definitions,
        *map(_cell, squares),
        line(seams, "#fff", 1.2, opacity=0.55),
        tag("g", *map(_skyline, squares), fill="#14609f", fill_rule="evenodd", opacity=0.2),
        at(
            Point(BOARD - 24, 46),
            shape(star(16, 7.5), "#ff9d1c", stroke="#a85200", stroke_width=1.6),
        ),
        *jumps(KOTA, ladder, snake),
        # Last, and haloed, so that no snake or ladder hides a number.
        tag("g", *map(_number, squares), font_size=21, fill=_INK, stroke_width=7),
    )


def _cell(number: int) -> str:
    x, y = centre(KOTA, number)
    fill = "goal" if number == GOAL else "ice" if number % 2 else "aqua"
    return square(x - CELL / 2, y - CELL / 2, CELL, f"url(#{fill})")


def _skyline(number: int) -> str:
    x, y = centre(KOTA, number)
    return use(f"city-{number % len(_SKYLINES)}", x=x + 32, y=y + 33)


def _number(number: int) -> str:
    x, y = centre(KOTA, number)
    halo = "#fff0b0" if number == GOAL else _ICE if number % 2 else "#a9e0f8"
    return tag("text", str(number), x=x - 31, y=y - 15, stroke=halo, paint_order="stroke")


def _place_head(point: Point, heading: float) -> str:
    return at(point, use("head"), turn=heading + 90, scale=1.08)


def _head() -> list[str]:
    """Seen from above, facing up."""
    skull = "M0-19C9-19 13-11 16-2 18.5 7 12 15 0 15-12 15-18.5 7-16-2-13-11-9-19 0-19Z"
    tongue = "M0-16V-23L-4-28M0-23 4-28"
    parts = [
        line(tongue, "#8d0f1d", 4),
        line(tongue, "#ff3347", 2.2),
        shape(skull, "url(#skin)", stroke=_OUTLINE, stroke_width=2.4),
        ellipse(0, 10, 2.6, 3.4, "#2f8524"),
        line("M-8.5-11Q0-17.5 8.5-11", _OUTLINE, 1.7),
    ]
    for side in (-1, 1):
        parts += [
            ellipse(side * 8, -1, 6.2, 7, "#fff", stroke=_OUTLINE, stroke_width=1.6),
            ellipse(side * 7.2, -2.2, 3.2, 4, "#0c1f10"),
            circle(side * 7.2 - 1.1, -3.8, 1.2, "#fff"),
        ]
    return parts
