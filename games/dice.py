"""The one die that every player and the bot share."""

from __future__ import annotations

from random import Random

TUMBLE_TIME = 0.075  # seconds for each face of a tumbling die
_TUMBLE = (2, 5, 3, 6, 1, 4)


def roll(rng: Random) -> int:
    return rng.randint(1, 6)


def tumble(die: int, count: int) -> list[int]:
    """Faces to flick through, ending on the die. For show only, so it draws no randomness."""
    last = _TUMBLE.index(die)
    return [_TUMBLE[(last - back) % 6] for back in reversed(range(count))]
