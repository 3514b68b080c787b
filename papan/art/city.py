"""Kota's city: ten neon avenues with their skylines, the starting gate, and the monument."""

from games.plane import BOARD, Point
from games.snakes.geometry import CELL
from papan.art.svg import at, circle, line, linear, shape, square, tag, use

_NIGHT = "#0a1f5c"
_NEON = "#5ff6ff"
_KERB = CELL - 6  # where an avenue begins, down its row

# Each stands on its origin, at its right-hand corner: its walls, then its windows.
_BLOCKS = (
    ("M-30 0v-17h8v-15h4v-4h5v4h4v11h9V0z", "M-18-28V-3M-13-28V-3M-4.5-17V-3M-26-13V-3"),
    ("M-29 0v-22h11v10h3v-16l6-4v-8h2v8l6 4V0z", "M-11-25V-3M-5-25V-3M-23.5-18V-3"),
    ("M-31 0v-13l6-6 6 6v-12l13-9v20h6V0z", "M-15-22V-3M-10-22V-3M-25-11V-3"),
)
_FAR = "M0 0v-15h9v-9h10v13h6v-8h8v-11h9v20h7v-9h11v5h12V0z"


def avenues(rows: int) -> list[str]:
    """Each row of cells is a street, with a block of buildings in every cell's corner."""
    blocks = (
        tag(
            "g",
            shape(_FAR, "#2a8fe0", opacity=0.13, transform=f"translate({-CELL + 3})"),
            shape(outline, "url(#walls)"),
            line(windows, "#fff", 2.6, **_dashes("2.6")),
            id=f"block-{n}",
        )
        for n, (outline, windows) in enumerate(_BLOCKS)
    )
    road = f"M0 {_KERB + 3}H{BOARD + 2 * CELL}"
    street = tag(
        "g",
        *(use(f"block-{n % 3}", x=(n + 1) * CELL - 3, y=_KERB) for n in range(rows + 2)),
        line(road, _NEON, 15, opacity=0.55),
        line(road, "#2b8fe6", 6),
        line(road, "#e2feff", 2, stroke_dasharray="9 9"),
        id="avenue",
    )
    walls = linear("walls", "#1d7fe855", "#1670d899")
    return [
        tag("defs", walls, linear("dusk", _NIGHT, "#1d5fe0"), *blocks, street),
        *(use("avenue", x=-(row * 2 % 3) * CELL, y=row * CELL) for row in range(rows)),
    ]


def gate(middle: Point) -> str:
    """A chequered starting line by night, and a neon arrow that points the way."""
    arrow = "M29-24H-4M5-32-4-24 5-16"
    return at(
        middle,
        _night(),
        use("block-0", x=33, y=20),
        line("M-36 22.5H36M-27 31.5H36", "#fff", 9, **_dashes("9")),
        line(arrow, _NEON, 11, opacity=0.3),
        line(arrow, _NEON, 5),
    )


def monument(middle: Point) -> str:
    """The goal: downtown by night, round a column with a golden flame."""
    return at(
        middle,
        _night(),
        circle(22, -22, 10, "#ffd23e", opacity=0.3),
        shape("M-34 36V8h11V-1h12v15h5V4H6v32z", _NIGHT, stroke=_NEON, stroke_width=1.8),
        line("M-28.5 13V34M-17 4V34M0 9V34", "#ffe680", 4, **_dashes("3 4")),
        shape("M20-14h-3v-3h10v3h-3l2 35h9l-6 7v4h6v4H9v-4h6v-4l-6-7h9z", "#f4fdff"),
        shape("M22-17c-7-2-3-8 1-13 0 5 6 10-1 13z", "#ffd23e"),
    )


def _night() -> str:
    return square(-CELL / 2, -CELL / 2, CELL, "url(#dusk)")


def _dashes(lengths: str) -> dict[str, str]:
    return {"stroke_dasharray": lengths, "stroke_linecap": "butt"}
