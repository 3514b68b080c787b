"""Party's four pawn characters. Headgear and numbers tell them apart without colour."""

from games.plane import Point
from papan.art.svg import (
    at,
    circle,
    ellipse,
    label,
    line,
    radial,
    shape,
    sprite_sheet,
    square,
    star,
    tag,
)

# Light, main and accent.
_COLOURS = (
    ("#8ccaff", "#2587f5", "#0b3c8f"),
    ("#ffa9bd", "#fa4670", "#8f0f2e"),
    ("#fff3a1", "#ffcf1f", "#85560a"),
    ("#a2f2a0", "#2fbf52", "#0c5c27"),
)
_BODY = "M-7 0C-9 8-18 13-18 22Q-18 29 0 29 18 29 18 22C18 13 9 8 7 0Z"


def sheet() -> str:
    gradients = [
        radial(f"coat-{seat}", light, main, main, cx=0.35, cy=0.25, r=0.9)
        for seat, (light, main, _) in enumerate(_COLOURS)
    ]
    shadow = radial("shadow", "#3c050590", "#3c050560", "#3c050500")
    halos = [
        circle(0, 0, 33, "#ffe14d", stroke=accent, stroke_width=5) for _, _, accent in _COLOURS
    ]
    mat = square(-35, -35, 70, "#fffdf6", rx=12, stroke="#e5aaa8", stroke_width=1.6)
    return sprite_sheet([*gradients, shadow], [*map(_pawn, range(len(_COLOURS))), *halos, mat])


def _pawn(seat: int) -> str:
    _, _, accent = _COLOURS[seat]
    coat = f"url(#coat-{seat})"
    # A white edge keeps the green pawn clear of the snakes and the blue one of the ladders.
    parts = [
        ellipse(1, 28, 25, 8, "url(#shadow)"),
        tag("g", shape(_BODY, "#fff"), circle(0, -11, 15, "#fff"), stroke="#fff", stroke_width=9),
        shape(_BODY, coat, stroke=accent, stroke_width=2.2),
        ellipse(0, 17, 9.5, 9.5, accent),
        label(str(seat + 1), 0, 22.8, 16, "#fff"),
        circle(0, -11, 15, coat, stroke=accent, stroke_width=2.2),
        line("M-4.5-3Q0 1 4.5-3", accent, 1.9),
        _headgear(seat, accent),
    ]
    for side in (-1, 1):
        parts += [
            ellipse(side * 5.6, -11.5, 4.7, 5.5, "#fff", stroke=accent, stroke_width=0.9),
            circle(side * 5.1, -10.8, 2.7, "#1b1420"),
            circle(side * 5.1 - 0.8, -11.8, 0.9, "#fff"),
        ]
    return "".join(parts)


def _headgear(seat: int, accent: str) -> str:
    cap = shape("M-14-19C-13-32 12-33 14-21L22-19.5Q22-17 14-18Z", accent)
    bow = at(
        Point(7, -25),
        shape("M0 0-10-7Q-13 0-10 6ZM0 0 10-7Q13 0 10 6Z", accent, stroke="#fff", stroke_width=1.2),
        circle(0, 0, 3, "#ffd5df"),
        turn=22,
    )
    spark = at(Point(0, -28), shape(star(9, 4.6), "#ff9214", stroke=accent, stroke_width=1.5))
    sprout = shape("M0-25Q-12-24-13-34-2-35 0-25 2-37 14-35 12-24 0-25Z", "#9bea4a", stroke=accent)
    return (cap, bow, spark, tag("g", sprout, stroke_width=1.7))[seat]
