"""Points on a board. Every board is 720 units square, whatever its size on screen."""

from __future__ import annotations

from typing import NamedTuple

BOARD = 720


class Point(NamedTuple):
    x: float
    y: float


class Spot(NamedTuple):
    """Where a piece is drawn, and how large against its usual size."""

    x: float
    y: float
    scale: float = 1.0

    def towards(self, other: Spot, part: float) -> Spot:
        return Spot(
            self.x + (other.x - self.x) * part,
            self.y + (other.y - self.y) * part,
            self.scale + (other.scale - self.scale) * part,
        )

    def popped(self, progress: float, growth: float) -> Spot:
        """Swollen in the middle of a hop, and its own size at both ends."""
        return Spot(self.x, self.y, self.scale * (1 + growth * 4 * progress * (1 - progress)))


class Sprite(NamedTuple):
    """One tile of a sprite sheet, centred on a spot."""

    tile: int
    spot: Spot


class Stroke(NamedTuple):
    """A round-ended line along an SVG path, on the board and under the pieces."""

    path: str
    colour: str
    width: float  # 0 fills the path instead


LARGEST = 1.3  # the greatest scale at which any piece rests
TILE = 80  # the side of a sprite sheet's tiles, in board units


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)
