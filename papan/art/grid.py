"""What the two Snakes and Ladders boards share: checkerboard, numbers, pointer and close-up."""

from collections.abc import Iterable
from math import atan2, degrees

from games.plane import BOARD, Point
from games.snakes.geometry import CELL
from games.snakes.pointer import SIDES
from papan.art.svg import at, shape, square, tag


def checkerboard(top_left: str, other: str) -> str:
    """Plain shapes, since a pattern's edges blur when the board is scaled."""
    row = "".join(square(column * CELL, column % 2 * CELL, CELL, top_left) for column in range(10))
    rows = (tag("use", href="#cells", y=y) for y in range(2 * CELL, BOARD, 2 * CELL))
    return square(0, 0, BOARD, other) + tag("g", row, id="cells") + "".join(rows)


def numbers(texts: Iterable[str], size: int, **more: str) -> str:
    """Each has a stroke as its halo, so that no snake or ladder hides it."""
    return tag("g", *texts, font_size=size, stroke_width=5.5, paint_order="stroke", **more)


def pointers(keyline: str) -> list[str]:
    """One for each side of a piece, pointing at it."""
    wedge = "M-16-10H16L0 11Z"
    pointer = (
        shape(wedge, "none", stroke="#fff", stroke_width=12),
        shape(wedge, "none", stroke=keyline, stroke_width=8.5),
        shape(wedge, "#ffc928", stroke="#ffc928", stroke_width=2),
        shape("M-13-9H13L10-5H-10Z", "#fff0a8"),
    )
    return [at(Point(0, 0), *pointer, turn=degrees(atan2(y, x)) + 90) for x, y in SIDES]


def close_up(*layers: str) -> str:
    """The three cells by three in the board's top left corner."""
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    frame = {"xmlns": "http://www.w3.org/2000/svg", "viewBox": f"0 0 {3 * CELL} {3 * CELL}"}
    return tag("svg", *layers, width=BOARD, height=BOARD, **frame, **ends) + "\n"
