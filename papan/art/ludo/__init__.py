"""Royal Ludo's board, its pieces and marks, and its emblem."""

from papan.art.ludo import board, emblem, pieces
from papan.art.ludo.palette import JEWELS

__all__ = ["JEWELS", "drawings"]


def drawings() -> dict[str, str]:
    """Each SVG, by its path under static/."""
    return {
        "boards/ludo.svg": board.board(),
        "boards/ludo-pieces.svg": pieces.sheet(),
        "boards/hub-ludo.svg": emblem.emblem(),
    }
