"""Where on the board the winner's picture goes: as large and central as hides no piece."""

from __future__ import annotations

from math import hypot
from typing import NamedTuple

from games.snakes.editions import Edition
from games.snakes.geometry import CELL, centre

# Columns by rows. Four of the smallest fit side by side, so three losers always leave one free.
_SIZES = ((8, 5), (7, 5), (6, 5), (8, 4), (6, 4), (5, 4))


class Block(NamedTuple):
    """A rectangle of cells, counted from the top left."""

    left: int
    top: int
    width: int
    height: int

    def holds(self, column: float, row: float) -> bool:
        return 0 <= column - self.left < self.width and 0 <= row - self.top < self.height


def podium(edition: Edition, squares: tuple[int, ...]) -> Block:
    pieces = [(x / CELL, y / CELL) for x, y in (centre(edition, square) for square in squares)]
    # The top two rows stay in view, because the winning move was made there.
    blocks = (
        Block(left, top, width, height)
        for width, height in _SIZES
        for left in range(11 - width)
        for top in range(2, 11 - height)
    )
    free = (block for block in blocks if not any(block.holds(*piece) for piece in pieces))
    return min(free, key=lambda block: (-block.width * block.height, _off_centre(block)))


def _off_centre(block: Block) -> float:
    return hypot(block.left + block.width / 2 - 5, block.top + block.height / 2 - 5)
