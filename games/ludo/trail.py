"""The last move, as a tint on the spaces that it crossed."""

from __future__ import annotations

from games.ludo import geometry, rules
from games.ludo.geometry import SPACE_RADIUS
from games.ludo.match import Scene
from games.ludo.tiles import COLOURS
from games.plane import Stroke

_OPACITY = "a0"


def trail(scene: Scene) -> tuple[Stroke, ...]:
    last = scene.match.last
    if last is None or last.piece is None or last.end is None or scene.match.pending:
        return ()
    if scene.effect or scene.leaving:  # tinting redraws the whole board, so it waits for rest
        return ()
    crossed = (
        geometry.point(last.seat, last.piece, progress)
        for progress in range(last.start, last.end)
        if rules.track_space(last.seat, progress) not in rules.STARS
    )
    # A canvas drops a line of no length, round ends and all.
    dots = "".join(f"M{x:.1f} {y:.1f}h.1" for x, y in crossed)
    return (Stroke(dots, COLOURS[last.seat] + _OPACITY, 2 * SPACE_RADIUS - 2),)
