"""Royal Ludo's board, its pieces and marks, and its emblem."""

from papan.art.ludo import board, pieces


def drawings() -> dict[str, str]:
    """Each SVG, by its path under static/."""
    return {"boards/ludo.svg": board.board(), "boards/ludo-pieces.svg": pieces.sheet()}
