"""The lines between the board and the pieces: the last move, or the pins of the next one."""

from __future__ import annotations

from collections.abc import Iterable
from math import acos, dist, pi, tau

from games.ludo import geometry, rules
from games.ludo.geometry import PIECE_RADIUS, SPACE_RADIUS, arc, bearing, step
from games.ludo.marks import HEAD_RADIUS, Mark, marks
from games.ludo.match import Scene
from games.ludo.rules import BASE, RED, STARS
from games.ludo.stacks import layout
from games.ludo.tiles import BLAZE, COLOURS, INK, MARK
from games.plane import Point, Stroke

_WHITE = "#ffffff"
_ARROWHEAD = 19
_SPIKES = 10


def trail(scene: Scene) -> tuple[Stroke, ...]:
    """Back to front."""
    strokes = _pins(marks(scene.match)) if scene.phase == "choose" else _last_move(scene)
    return tuple(stroke for stroke in strokes if stroke.path)


def _pins(landings: tuple[Mark, ...]) -> list[Stroke]:
    """All of each pin but its numbers. One that captures has spikes."""
    rows = "".join(_dots(mark.heads.values(), joined=True) for mark in landings)
    needles = "".join(map(_needle, landings))
    spikes = "".join(_spikes(at) for m in landings if m.captures for at in m.heads.values())
    return [
        Stroke(spikes + needles, INK, 5),
        Stroke(rows, INK, 2 * HEAD_RADIUS + 5),
        Stroke(spikes, BLAZE, 0),
        Stroke(needles, MARK, 0),
        Stroke(rows, MARK, 2 * HEAD_RADIUS),
    ]


def _needle(mark: Mark) -> str:
    head = min(mark.heads.values(), key=lambda at: dist(at, mark.landing))
    angle = bearing(head, mark.landing)
    length = dist(head, mark.landing) - PIECE_RADIUS - 2
    flare = acos(HEAD_RADIUS / length)
    sides = (step(head, HEAD_RADIUS, angle + turn) for turn in (flare, -flare))
    return _line([step(head, length, angle), *sides]) + "Z"


def _spikes(at: Point) -> str:
    radii = (HEAD_RADIUS + 9, HEAD_RADIUS + 1) * _SPIKES
    return _line(step(at, radius, n * pi / _SPIKES) for n, radius in enumerate(radii)) + "Z"


def _last_move(scene: Scene) -> list[Stroke]:
    last, position = scene.match.last, scene.match.position
    if last is None or last.piece is None or last.end is None:
        return []
    seat, colour, rival = last.seat, COLOURS[last.seat], rules.other(last.seat)
    start, end = (geometry.point(seat, last.piece, n) for n in (last.start, last.end))
    passed = [
        geometry.point(seat, last.piece, n)
        for n in range(last.start + 1, last.end)
        if rules.track_space(seat, n) not in STARS
    ]
    # Inside the ring, but from a base it comes round the outside.
    bow = (30 if seat == RED else -62) if last.start == BASE else 50
    shaft, head = _arrow(start, end, bow, PIECE_RADIUS + (14 if last.taken else 4))
    line, ghost = _line(shaft), _circle(start, SPACE_RADIUS + 0.5)
    dots = heads = ""
    for piece in last.taken:
        if position[rival][piece] == BASE:
            x, y, _ = layout(position)[rival, piece]
            way, tip = _flight(end, Point(x, y))
            dots, heads = dots + way, heads + tip
    return [
        Stroke(dots, INK, 14),
        Stroke(dots, COLOURS[rival], 9),
        Stroke(line, INK, 13),
        Stroke(head + heads + ghost, INK, 8),
        Stroke(head + heads, _WHITE, 3.5),
        Stroke(line, _WHITE, 9),
        Stroke(heads, COLOURS[rival], 0),
        Stroke(line, colour, 5.5),
        Stroke(head, colour, 0),
        Stroke(ghost, colour, 5),
        Stroke(_dots(passed), INK, 16),
        Stroke(_dots(passed), colour, 13),
    ]


def _arrow(start: Point, end: Point, bow: float, short: float) -> tuple[list[Point], str]:
    """A shaft from the edge of one space, and a head that stops this short of another."""
    curve = [arc(start, end, bow, n / 48) for n in range(49)]
    curve = [at for at in curve if dist(at, start) > SPACE_RADIUS and dist(at, end) > short]
    if not curve:
        return [], ""
    shaft = [at for at in curve if dist(at, curve[-1]) > _ARROWHEAD * 0.75] or [start]
    return shaft, _arrowhead(curve[-1], bearing(curve[-1], shaft[-1]))


def _flight(start: Point, end: Point) -> tuple[str, str]:
    """The dotted way that a captured piece went, and its arrowhead."""
    bow, count = geometry.flight_bow(start, end), round(dist(start, end) / 19)
    way = [arc(start, end, bow, n / count) for n in range(count)]
    way = [at for at in way if dist(at, start) > 36 and dist(at, end) > 58]
    if not way:
        return "", ""
    back = bearing(end, way[-1])
    return _dots(way), _arrowhead(step(end, 36, back), back)


def _arrowhead(tip: Point, back: float) -> str:
    return (
        _line([tip, *(step(tip, _ARROWHEAD, back + turn) for turn in (tau / 11, -tau / 11))]) + "Z"
    )


def _circle(at: Point, radius: float) -> str:
    half = f"a{radius} {radius} 0 0 0"
    return f"M{at.x - radius:.1f} {at.y:.1f}{half} {2 * radius} 0{half} {-2 * radius} 0"


def _dots(points: Iterable[Point], joined: bool = False) -> str:
    # A canvas drops a line of no length, round ends and all.
    return _line(points) + "h.1" if joined else "".join(_line([at]) + "h.1" for at in points)


def _line(points: Iterable[Point]) -> str:
    return "".join(f"{'L' if n else 'M'}{x:.1f} {y:.1f}" for n, (x, y) in enumerate(points))
