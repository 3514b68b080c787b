"""The lines between the board and the pieces: the last move, or the pins of the next one."""

from __future__ import annotations

from collections.abc import Iterable
from math import acos, atan, dist, pi, sin, tau

from games.ludo import geometry, rules
from games.ludo.geometry import CENTRE, MIDDLE, PIECE_RADIUS, SPACE_RADIUS, arc, bearing, step
from games.ludo.marks import HEAD_RADIUS, Mark, marks
from games.ludo.match import Scene
from games.ludo.rules import BASE, HOME, RED, STARS, Position
from games.ludo.stacks import layout
from games.ludo.state import Turn
from games.ludo.tiles import BLAZE, COLOURS, INK, MARK
from games.plane import Point, Stroke

_WHITE = "#ffffff"
_ARROWHEAD = 22
_BOW = 52
_BENDS = 48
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
    piece, tip = mark.needle
    head = mark.heads[piece]
    angle, flare = bearing(head, tip), acos(HEAD_RADIUS / dist(head, tip))
    return _line([tip, *(step(head, HEAD_RADIUS, angle + turn) for turn in (flare, -flare))]) + "Z"


def _spikes(at: Point) -> str:
    radii = (HEAD_RADIUS + 8, HEAD_RADIUS + 1) * _SPIKES
    return _line(step(at, radius, n * pi / _SPIKES) for n, radius in enumerate(radii)) + "Z"


def _last_move(scene: Scene) -> list[Stroke]:
    """An arrow from the hole that the mover left, a dot on each space passed, and any flight."""
    last, position = scene.match.last, scene.match.position
    if last is None or last.piece is None or last.end is None:
        return []
    seat, colour, rival = last.seat, COLOURS[last.seat], rules.other(last.seat)
    start, end = (geometry.point(seat, last.piece, n) for n in (last.start, last.end))
    steps = (n for n in range(last.start + 1, last.end) if rules.track_space(seat, n) not in STARS)
    passed = [geometry.point(seat, last.piece, n) for n in steps]
    aim, short = end, PIECE_RADIUS + (15 if last.taken else 4)
    if last.start == BASE:  # it comes down beside the ring, not over the spaces before the start
        aim, short = step(end, 20, bearing(CENTRE, end)), 6
    shaft, head = _arrow(start, aim, _bow(last, start, aim, position), short)
    ring = _circle(start, SPACE_RADIUS - 0.5)
    hole = "" if rules.track_space(seat, last.start) in STARS else ring  # a star stays in view
    dots = tip = ""
    if last.taken and position[rival][last.taken[0]] == BASE:
        dots, tip = _flight(end, geometry.point(rival, last.taken[0], BASE))
    return [
        Stroke(_dots(passed), _WHITE, 19),
        Stroke(shaft + dots, INK, 15),
        Stroke(head + tip, INK, 8),
        Stroke(head + tip, _WHITE, 4),
        Stroke(shaft + dots, _WHITE, 11),
        Stroke(dots, COLOURS[rival], 7.5),
        Stroke(tip, COLOURS[rival], 0),
        Stroke(shaft, colour, 7.5),
        Stroke(head, colour, 0),
        Stroke(hole, INK, 0),
        Stroke(ring, colour, 6),
        Stroke(_dots(passed), colour, 14),
    ]


def _bow(last: Turn, start: Point, end: Point, position: Position) -> float:
    """How far the arrow swings to its right, which is the inside of the ring."""
    if last.start == BASE:  # round the outside, as far as the board's edge allows
        swing = min(dist(start, end) / 4, MIDDLE - 26 - abs((start.x + end.x) / 2 - MIDDLE))
        return swing if last.seat == RED else -swing
    if last.end == HOME:
        return _BOW if (end.y > MIDDLE) == (last.seat == RED) else -_BOW
    # Stacks and the flight of a captured piece need the inside, so it swings out if it can.
    inside, outside = (arc(start, end, bow, 0.5) for bow in (_BOW, -_BOW))
    crowd = (spot[:2] for spot in layout(position).values() if spot[:2] not in (start, end))
    crowded = last.taken or any(dist(at, inside) < dist(start, end) / 2 + 10 for at in crowd)
    return -_BOW if crowded and geometry.is_open(outside, 40, but=end) else _BOW


def _arrow(start: Point, end: Point, bow: float, short: float) -> tuple[str, str]:
    """A shaft from the edge of one space, and a head that stops this short of another."""
    # Part of a circle, so that it still has room to turn between neighbouring spaces.
    sweep = -4 * atan(2 * bow / dist(start, end))
    radius = dist(start, end) / 2 / sin(sweep / 2)
    first = bearing(start, end) - sweep / 2 - pi / 2
    pivot = step(start, -radius, first)
    curve = [step(pivot, radius, first + sweep * n / _BENDS) for n in range(_BENDS)]
    curve = [at for at in curve if dist(at, start) > SPACE_RADIUS and dist(at, end) > short]
    shaft = [at for at in curve if dist(at, curve[-1]) > _ARROWHEAD * 0.75]
    return _line(shaft), _arrowhead(curve[-1], bearing(curve[-1], shaft[-1]))


def _flight(start: Point, end: Point) -> tuple[str, str]:
    """The dotted way that a captured piece went, and its arrowhead. Next to base there is none."""
    bow, count = geometry.flight_bow(start, end), round(dist(start, end) / 21)
    way = [arc(start, end, bow, n / count) for n in range(count)]
    way = [at for at in way if dist(at, start) > 36 and dist(at, end) > 62]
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
