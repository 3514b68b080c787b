"""The story of the last move, told on the board: from where, to where, and by what."""

from __future__ import annotations

from collections.abc import Iterable
from math import dist

from games.plane import Point, Stroke
from games.snakes.editions import Edition
from games.snakes.geometry import CELL, Rib, centre, in_lane, ribs, rungs, square_at
from games.snakes.rules import Move
from games.snakes.scene import Scene

_GOLD, _BRONZE = "#ffd21f", "#6b3a00"
_RED, _BLOOD = "#ff2d3d", "#6d0716"
_WHITE, _SHADE = "#ffffff", "#00112240"
_GLOW = 22  # the width of the light along a snake's flank or a ladder's rail
_FRAME = CELL / 2  # wider than a mat, so that it shows round one


def trail(edition: Edition, scene: Scene) -> tuple[Stroke, ...]:
    """Back to front."""
    move = scene.trace
    if move is None:
        return ()
    light, rim = edition.coats[move.seat]
    jump: tuple[Stroke, ...] = ()
    if move.climbs:
        light, rim, jump = _GOLD, _BRONZE, _lit_ladder(edition, move.landing)
    elif move.slides:
        light, rim, jump = _RED, _BLOOD, _lit_snake(edition, move.landing)
    ends = "".join(_frame(centre(edition, square)) for square in {move.landing, move.end})
    return (Stroke(ends, rim, 13), Stroke(ends, light, 8), *jump, *_walk(edition, move))


def crossed(edition: Edition, move: Move) -> set[int]:
    """The squares whose numbers the trail of this move may touch."""
    squares = {*range(move.start, move.landing + 1), move.end}
    # A frame laps over the top left of the cells to its right and below it.
    for x, y in (centre(edition, square) for square in (move.start, move.landing, move.end)):
        beyond = (Point(x + CELL, y), Point(x, y + CELL), Point(x + CELL, y + CELL))
        squares |= {square_at(edition, point) for point in beyond}
    if move.end != move.landing:
        sections = (rungs if move.climbs else ribs)(edition, move.landing)
        reach = _GLOW / 2 + 8
        squares |= {
            square_at(edition, rib.off(aside))
            for rib in sections
            for aside in (-rib.radius - reach, 0, rib.radius + reach)
        }
    return squares


def _walk(edition: Edition, move: Move) -> tuple[Stroke, ...]:
    """A bar where the piece stood, a bead for each square that it passed, and an arrow.

    A ring in the mover's colours would be taken for a piece.
    """
    main, accent = edition.coats[move.seat]
    start, *passed, landing = (in_lane(edition, n) for n in range(move.start, move.landing + 1))
    foot = Rib(start, _heading(start, (*passed, landing)[0]), 0)
    # The arrow stops at the square's edge, where the piece won't hide it.
    heading = _heading((start, *passed)[-1], landing)
    (x, y), (lane_x, lane_y) = landing, edition.build.lane
    tip = Rib(Point(x - lane_x * abs(heading.x), y - lane_y * abs(heading.y)), heading, 0)
    arrow = _line((tip.off(-11, -47), tip.off(0, -33), tip.off(11, -47))) + "Z"
    route = _line((start, *passed, tip.off(0, -40))) + arrow
    beads = "".join(_ring(point, 4.5) for point in passed)
    bar = _line((foot.off(-13), foot.off(13))) if passed else ""  # it would crowd the arrow
    walk = route + beads + bar + _corners(centre(edition, move.start))
    return (
        Stroke(walk, _SHADE, 21),
        Stroke(walk, accent, 15),
        Stroke(walk, main, 8),
        Stroke(beads, accent, 0),
    )


def _heading(here: Point, ahead: Point) -> Point:
    return Point((ahead.x - here.x) / CELL, (ahead.y - here.y) / CELL)


def _lit_ladder(edition: Edition, foot: int) -> tuple[Stroke, ...]:
    """It turns to gold."""
    bottom, *steps, top = rungs(edition, foot)
    gauge, rail = edition.build.gauge, edition.build.rail
    rails = "".join(_line((bottom.off(side), top.off(side))) for side in (-gauge, gauge))
    treads = "".join(_line((step.off(-gauge), step.off(gauge))) for step in steps)
    return (
        Stroke(rails, _GOLD + "80", rail + _GLOW),
        Stroke(rails + treads, _BRONZE, rail - 2),
        Stroke(treads, "#ff9d14", rail - 7),
        Stroke(rails, _BRONZE, rail + 1),
        Stroke(rails, _GOLD, rail - 4),
    )


def _lit_snake(edition: Edition, top: int) -> tuple[Stroke, ...]:
    """It glows red from the neck on, and arrows run down its back."""
    head, *body = ribs(edition, top)
    body = [rib for rib in body if dist(rib.point, head.point) > edition.build.head]
    left = (rib.off(-rib.radius - 2) for rib in body)
    right = (rib.off(rib.radius + 2) for rib in reversed(body))
    outline = _line((*left, body[-1].off(0, 7), *right))
    rise = 4 if edition.build.head_on_top else -4
    arrows = "".join(
        _line((rib.off(-7, -rise), rib.off(0, rise), rib.off(7, -rise)))
        for rib in body[1::2]
        if rib.radius > 10
    )
    return (
        Stroke(outline, _RED + "55", _GLOW),
        Stroke(outline, _RED, 7),
        Stroke(arrows, _BLOOD, 9),
        Stroke(arrows, _WHITE, 4.5),
    )


def _frame(middle: Point) -> str:
    side = 2 * _FRAME - 16
    return (
        f"M{middle.x - _FRAME:g} {middle.y - _FRAME + 8:g}q0-8 8-8h{side:g}q8 0 8 8v{side:g}"
        f"q0 8-8 8h-{side:g}q-8 0-8-8Z"
    )


def _corners(middle: Point) -> str:
    return "".join(
        f"M{middle.x + x * _FRAME:g} {middle.y + y * (_FRAME - 10):g}v{y * 10}h{-x * 10}"
        for x in (-1, 1)
        for y in (-1, 1)
    )


def _ring(middle: Point, radius: float) -> str:
    half = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{middle.x - radius:g} {middle.y:g}{half} {2 * radius:g} 0{half} {-2 * radius:g} 0"


def _line(points: Iterable[Point]) -> str:
    return "M" + "L".join(map(_pair, points))


def _pair(point: Point) -> str:
    return f"{point.x:.1f} {point.y:.1f}"
