"""What the two Snakes and Ladders boards share: the checkerboard, its numbers, and a close-up."""

from collections.abc import Callable, Iterable

from games.plane import BOARD, Label
from games.snakes.geometry import CELL
from games.snakes.rules import GOAL, START
from papan.art.svg import square, tag


def checkerboard(top_left: str, other: str) -> str:
    """Plain shapes, since a pattern's edges blur when the board is scaled."""
    row = "".join(square(column * CELL, column % 2 * CELL, CELL, top_left) for column in range(10))
    rows = (tag("use", href="#cells", y=y) for y in range(2 * CELL, BOARD, 2 * CELL))
    return square(0, 0, BOARD, other) + tag("g", row, id="cells") + "".join(rows)


def seams() -> str:
    return "".join(f"M{n} 0V{BOARD}M0 {n}H{BOARD}" for n in range(0, BOARD + 1, CELL))


def numbers(printed: Callable[[int], Label]) -> str:
    """They go last, and haloed, so that no snake or ladder hides one."""
    labels = [printed(number) for number in range(START, GOAL + 1)]
    size = labels[0].size
    return tag(
        "g",
        *(tag("text", a.text, fill=a.colour, stroke=a.halo, y=a.y, x=a.x) for a in labels),
        font_size=size,
        text_anchor="middle",
        stroke_width=size * 0.3,
        paint_order="stroke",
    )


def close_up(layers: Iterable[str]) -> str:
    """The three cells by three in the board's top left corner."""
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    frame = {"xmlns": "http://www.w3.org/2000/svg", "viewBox": f"0 0 {3 * CELL} {3 * CELL}"}
    return tag("svg", *layers, width=BOARD, height=BOARD, **frame, **ends) + "\n"
