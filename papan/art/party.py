"""Ular Tangga Party's board: cream and pink cells, cyan ladders and smiling snakes."""

from math import cos, radians

from games.plane import BOARD, Point
from games.snakes.geometry import CELL, centre
from games.snakes.rules import GOAL, PARTY, START
from papan.art.jumps import LadderLook, SnakeLook, jumps
from papan.art.svg import (
    at,
    circle,
    crown,
    document,
    ellipse,
    line,
    radial,
    shape,
    square,
    tag,
    use,
)

_CREAM, _PINK, _GOLD = "#fff8e3", "#ffdfdc", "#ffdf70"
_OUTLINE = "#0d5a2b"


def board() -> str:
    squares = range(1, GOAL + 1)
    borders = "".join(f"M{n} 0V{BOARD}M0 {n}H{BOARD}" for n in range(0, BOARD + 1, CELL))
    ladder = LadderLook("#0b3778", "#35d6f5", "#d2faff", "#123f8c", "#3a6fc4", Point(0, 12))
    snake = SnakeLook(_OUTLINE, "#4cc23f", "#27993a", "#b6f283", "#fbe96a", 14, False, _place_head)
    start, goal = centre(PARTY, START), centre(PARTY, GOAL)
    return document(
        tag(
            "defs",
            radial("skin", "#a4ec6c", "#58c840", "#2fa13a", cx=0.4, cy=0.3, r=0.75),
            tag("g", *_head(), id="head"),
        ),
        *map(_cell, squares),
        line(borders, "#e5aaa8", 1.6),
        at(Point(start.x, start.y + 18), line("M-13 0H13L6-6M13 0 6 6", "#d9482f", 4)),
        at(Point(goal.x, goal.y + 18), crown("#f08a00"), scale=0.66),
        *jumps(PARTY, ladder, snake),
        *(_pad(number, "#1f9c45") for number in PARTY.snakes),
        *(_pad(number, "#1478c8") for number in PARTY.ladders),
        # Last, and haloed, so that no snake or ladder hides a number.
        tag(
            "g",
            *map(_number, squares),
            font_size=24,
            fill="#46161a",
            text_anchor="middle",
            stroke_width=7.5,
        ),
    )


def _colour(number: int) -> str:
    return _GOLD if number == GOAL else _CREAM if number % 2 else _PINK


def _cell(number: int) -> str:
    x, y = centre(PARTY, number)
    return square(x - CELL / 2, y - CELL / 2, CELL, _colour(number))


def _halo(number: int) -> str:
    if number in PARTY.snakes:
        return "#cdf5b8"
    return "#cdf2ff" if number in PARTY.ladders else _colour(number)


def _pad(number: int, rim: str) -> str:
    """Rings the number where a jump begins, which a tail or a crossed foot leaves in doubt."""
    x, y = centre(PARTY, number)
    return ellipse(x, y - 9.5, 20, 16.5, _halo(number), stroke=rim, stroke_width=2.6)


def _number(number: int) -> str:
    x, y = centre(PARTY, number)
    return tag("text", str(number), x=x, y=y - 1, stroke=_halo(number), paint_order="stroke")


def _place_head(point: Point, heading: float) -> str:
    # The face stays upright, and only leans the way that the snake is going.
    return at(point, use("head"), turn=-22 * cos(radians(heading)))


def _head() -> list[str]:
    parts = [
        ellipse(0, 0, 18, 16, "url(#skin)", stroke=_OUTLINE, stroke_width=2.4),
        shape("M-8 5Q0 8 8 5 6 12.5 0 12.5-6 12.5-8 5Z", "#6b1420"),
        ellipse(0, 11, 3.6, 1.9, "#ff6f86"),
    ]
    for side in (-1, 1):
        parts += [
            ellipse(side * 6.8, -4, 5.8, 6.6, "#fff", stroke=_OUTLINE, stroke_width=1.4),
            circle(side * 6, -3, 3.2, "#14211a"),
            circle(side * 6 - 1, -4.2, 1.1, "#fff"),
        ]
    return parts
