"""Kota's city: the glyph in each cell, the goal, and the skyline round the board."""

from itertools import product

from games.plane import BOARD, Point
from games.snakes.geometry import CELL
from papan.art.svg import at, circle, document, line, linear, radial, shape, square, tag, use

NIGHT = "#0c2466"

# Three towers, and then their windows.
_GLYPH = "M41 68V56h7v12zM49.5 68V49l4.5-3 4.5 3v19zM60 68V54h8v14z" + "".join(
    f"M{x} {y}v2.5h4v-2.5z" for x, y in ((52, 51), (52, 56), (52, 61), (62, 57), (62, 62))
)
# Jakarta's Monas, 100 high, standing on its origin.
_MONAS = "M-17 0v-4h9v-6L-21-19H-5L-3-78h-3l-1-4H7l-1 4H3L5-19H21L8-10v6h9v4z"
_FLAME = "M0-83c-9-3-4-10 1-17 0 6 8 13-1 17z"
# Each tower of a block, which repeats: its width and its height.
_FAR = ((70, 150), (46, 205), (84, 120), (58, 225), (74, 165), (52, 110), (66, 190), (90, 135))
_NEAR = ((58, 74), (72, 124), (44, 58), (58, 168), (86, 94), (44, 142), (72, 66), (58, 110))
_WIDE, _HIGH = 6000, 300
_TILED: dict[str, str | float] = {"height": _HIGH, "patternUnits": "userSpaceOnUse"}


def glyphs() -> str:
    row = tag("g", *(use("glyph", x=x) for x in range(0, BOARD, CELL)), id="street")
    rows = (use("street", y=y) for y in range(CELL, BOARD, CELL))
    glyph = tag("defs", tag("path", d=_GLYPH, id="glyph"))
    return tag("g", glyph, row, *rows, fill="#12529f", opacity=0.13, id="glyphs")


def goal(middle: Point) -> str:
    """Downtown by night."""
    return at(
        middle,
        linear("dusk", NIGHT, "#1d63e0"),
        square(-CELL / 2, -CELL / 2, CELL, "url(#dusk)"),
        shape("M-36 36V18h9V9h10v13h6V13h10v23z", "#5fd0ff", opacity=0.55),
        at(Point(20, 36), shape(_MONAS, "#f4fdff"), shape(_FLAME, "#ffd23e"), scale=0.6),
    )


def skyline() -> str:
    """Far wider than any window, so that only its height sets its scale."""
    rows = {
        "far": (_FAR, shape(_towers(_FAR), "url(#haze)")),
        "near": (_NEAR, shape(_towers(_NEAR), "url(#walls)") + _lights()),
    }
    blocks = (
        tag("pattern", art, id=name, width=sum(wide for wide, _ in towers), **_TILED)
        for name, (towers, art) in rows.items()
    )
    return document(
        linear("haze", "#2a66d044", "#2b8cf5bb"),
        linear("walls", "#0d2a6b", "#061538"),
        linear("stone", "#ffffff", "#7fd6ff"),
        radial("glow", "#ffd23e70", "#ffd23e18", "#ffd23e00"),
        *blocks,
        *(shape(f"M0 0H{_WIDE}V{_HIGH}H0z", f"url(#{name})") for name in rows),
        shape(f"M{_WIDE / 2 - 330} 28a24 24 0 1 0 28 33 21 21 0 0 1-28-33", "#e6f6ff"),
        at(
            Point(_WIDE / 2 + 345, _HIGH),
            circle(0, -90, 17, "url(#glow)"),
            shape(_MONAS, "url(#stone)"),
            shape(_FLAME, "#ffd23e"),
            scale=2.6,
        ),
        width=_WIDE,
        height=_HIGH,
    )


def _towers(sizes: tuple[tuple[int, int], ...]) -> str:
    path, x = "", 0
    for wide, high in sizes:
        path += f"M{x + 1} {_HIGH}v-{high}h{wide - 2}v{high}"
        if high > 160:  # a penthouse and a mast
            ledge = wide // 2 - 13
            path += f"M{x + 12} {_HIGH - high}v-12h{ledge}v-22h2v22h{ledge}v12"
        x += wide
    return path


def _lights() -> str:
    """Neon along each near roof, and some of the windows below it."""
    roofs, windows, x = "", [""] * 7, 0
    for wide, high in _NEAR:
        roofs += f"M{x + 2} {_HIGH - high}h{wide - 4}"
        for left, top in product(range(x + 12, x + wide - 9, 14), range(15, high - 9, 17)):
            windows[(left * left + top * high) // 5 % 7] += f"M{left} {_HIGH - high + top}h6v8h-6"
        x += wide
    cyan, gold, *unlit = windows
    return (
        line(roofs, "#4fd0ff", 2.5)
        + shape(cyan + unlit.pop(), "#5fd8ff", opacity=0.75)
        + shape(gold, "#ffd76a")
        + shape("".join(unlit), "#1a418f", opacity=0.6)
    )
