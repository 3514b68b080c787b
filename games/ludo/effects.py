"""A capture's impact and the welcome at home. Each ends on a picture that tells it when still."""

from __future__ import annotations

from math import tau

from games.ludo.geometry import step
from games.ludo.tiles import BURST_TILE, RAYS_TILE, SPARK_TILE
from games.plane import Point, Spot, Sprite

_SPARKS = 6


def impact(at: Point, progress: float) -> list[Sprite]:
    """A burst that overshoots and settles."""
    size = Spot(*at, 0.5 + 1.1 * _rush(progress)).popped(progress, 0.25)
    return [Sprite(BURST_TILE, size)]


def welcome(at: Point, progress: float) -> list[Sprite]:
    """A sunrise behind the piece, and a ring of sparks flung from it."""
    out = _rush(progress)
    drawn = [Sprite(RAYS_TILE, Spot(*at, 0.5 + 1.25 * out))]
    for n in range(_SPARKS):
        far, size = (92, 0.62) if n % 2 else (66, 0.42)
        spark = step(at, far * out, (n + progress / 2) * tau / _SPARKS)
        drawn.append(Sprite(SPARK_TILE, Spot(*spark, size * (0.4 + 0.6 * out))))
    return drawn


def _rush(progress: float) -> float:
    return 1 - (1 - progress) ** 3
