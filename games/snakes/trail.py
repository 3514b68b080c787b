"""The last move, told on the board. Strokes are listed back to front."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import dist

from games.plane import Point, Stroke
from games.snakes.editions import Edition
from games.snakes.geometry import Rib, centre, in_lane, ribs, rungs, towards
from games.snakes.rules import Move
from games.snakes.scene import Scene
from games.tones import accent

_WALKED, _GOLD, _BRONZE = "#ffe583", "#ffc928", "#9a5400"
_BITTEN, _CORAL = "#ff9483", "#f5432f"


def tint(edition: Edition, scene: Scene) -> tuple[Stroke, ...]:
    """On the cells, under the snakes and ladders."""
    move = scene.trace
    if move is None:
        return ()
    walked = Stroke(_cells(edition, range(move.start, move.landing)), _WALKED, 0)
    ends = Stroke(_cells(edition, (move.landing, move.end)), _BITTEN if move.slides else _GOLD, 0)
    return walked, ends


def trail(edition: Edition, scene: Scene) -> tuple[Stroke, ...]:
    """Over the snakes and ladders, and under the numbers."""
    move = scene.trace
    if move is None:
        return ()
    light_up = _gold_ladder if move.climbs else _coral_snake if move.slides else None
    return *(light_up(edition, move.landing) if light_up else ()), *_walk(edition, move)


def _walk(edition: Edition, move: Move) -> tuple[Stroke, ...]:
    """A dot where the piece stood, and an arrow that stops short of a piece or a snake's face."""
    *passed, landing = (in_lane(edition, n) for n in range(move.start, move.landing + 1))
    end = Rib(landing, towards(passed[-1], landing), 0)
    lane = edition.build.lane
    short = 44 + lane.x * end.ahead.x + lane.y * end.ahead.y if move.end == move.landing else 28
    if len(passed) == 1:  # one step leaves no room between the dot and the head
        passed = [end.off(0, -short - 36)]
    neck = end.off(0, -short - 11)
    head = _line((end.off(-7, -short - 11), end.off(0, -short), end.off(7, -short - 11))) + "Z"
    arrow = _rounded((*passed, neck)) + head
    dot = _line(passed[:1]) + "h0.1"
    main = edition.coats[move.seat]
    edge = edition.edges[move.seat] if edition.edges else accent(main)
    return (
        Stroke(arrow, edge, 9),
        Stroke(dot, edge, 20),
        Stroke(arrow, main, 5),
        Stroke(dot, main, 15),
    )


def _gold_ladder(edition: Edition, foot: int) -> tuple[Stroke, ...]:
    bottom, *steps, top = rungs(edition, foot)
    gauge, rail = edition.build.gauge, edition.build.rail
    rails = "".join(_line((bottom.off(side), top.off(side))) for side in (-gauge, gauge))
    treads = "".join(_line((step.off(-gauge), step.off(gauge))) for step in steps)
    return (
        Stroke(_line((bottom.point, top.point)), "#fff3c4", 2 * gauge),
        Stroke(treads, "#c97400", rail * 0.6),
        Stroke(rails, _BRONZE, rail + 3),
        Stroke(rails, _GOLD, rail - 2),
        Stroke(rails, "#fff6c9", rail / 4),
    )


def _coral_snake(edition: Edition, top: int) -> tuple[Stroke, ...]:
    """Coral runs outside its own outline from the neck on, and arrows down its back."""
    head, *body = ribs(edition, top)
    body = [rib for rib in body if dist(rib.point, head.point) > edition.build.head]
    left = (rib.off(-rib.radius - 2.5) for rib in body)
    right = (rib.off(rib.radius + 2.5) for rib in reversed(body))
    outline = _line((*left, body[-1].off(0, 5), *right))
    down = 3 if edition.build.head_on_top else -3
    arrows = "".join(
        _line((rib.off(-6, -down), rib.off(0, down), rib.off(6, -down)))
        for rib in body[1::4]
        if rib.radius > 9
    )
    return (
        Stroke(outline, _CORAL, 5.5),
        Stroke(arrows, "#ffffff", 8),
        Stroke(arrows, "#d42a16", 4),
    )


def _cells(edition: Edition, squares: Iterable[int]) -> str:
    corners = (centre(edition, square) for square in squares)
    return "".join(f"M{x - 36:g} {y - 36:g}h72v72h-72Z" for x, y in corners)


def _rounded(points: Sequence[Point]) -> str:
    """A line that bends round its corners."""
    path = _line(points[:1])
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        bend = min(22, dist(corner, after))
        into, out = (Rib(corner, towards(corner, to), 0).off(0, bend) for to in (before, after))
        path += "L{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*into, *corner, *out)
    return path + "L{:.1f} {:.1f}".format(*points[-1])


def _line(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
