"""Ladders and snakes' bodies, in either edition's colours."""

from collections.abc import Callable
from itertools import pairwise
from math import atan2, degrees, dist, sin
from typing import NamedTuple

from games.plane import Point
from games.snakes.geometry import along_snake, centre
from games.snakes.rules import Edition
from papan.art.svg import at, curve, line, number, tag, use

_CASING = "#fffdf6"  # a pale edge, so that crossings read as over and under


class LadderLook(NamedTuple):
    edge: str
    rail: str
    shine: str
    rung: str
    rung_shine: str
    nudge: Point  # off the cells' centres, away from their numbers


class SnakeLook(NamedTuple):
    outline: str
    body: str
    flank: str
    highlight: str
    spots: str
    girth: float
    head_on_top: bool
    head: Callable[[Point, float], str]  # from where it lies and the way it faces, in degrees


class _Rib(NamedTuple):
    point: Point
    across: Point  # a unit vector
    radius: float

    def side(self, part: float) -> Point:
        reach = self.radius * part
        return Point(self.point.x + self.across.x * reach, self.point.y + self.across.y * reach)


def jumps(edition: Edition, ladder_look: LadderLook, snake_look: SnakeLook) -> list[str]:
    """Every ladder and snake, over one soft shadow."""
    # Longest first, so that no ladder's end is lost under another's middle.
    feet = sorted(edition.ladders, key=lambda foot: -dist(*_ends(edition, foot)))
    ladders = [_ladder(edition, foot, ladder_look) for foot in feet]
    snakes = [_snake(edition, top, snake_look) for top in edition.snakes]
    return [_shadow(edition, ladder_look), *ladders, *snakes]


def _shadow(edition: Edition, look: LadderLook) -> str:
    """Faint strokes, each wider than the last: a blur filter is slow on a cheap phone."""
    bodies = [use(f"body-{square}") for square in edition.snakes]
    layers = []
    for spread in (0, 4, 8):
        ladders = (
            _along_ladder(edition, foot, look, line(_rails(edition, foot), "#012", 12 + spread))
            for foot in edition.ladders
        )
        layers.append(tag("g", *bodies, *ladders, stroke_width=6 + spread))
    return at(Point(2.5, 4), *layers, stroke="#012", stroke_opacity=0.09, fill_opacity=0.09)


def _ends(edition: Edition, square: int) -> tuple[Point, Point]:
    return centre(edition, square), centre(edition, edition.ladders[square])


def _along_ladder(edition: Edition, square: int, look: LadderLook, *parts: str, **more: str) -> str:
    """Places parts that are drawn along the x axis, from the ladder's foot."""
    foot, top = _ends(edition, square)
    start = Point(foot.x + look.nudge.x, foot.y + look.nudge.y)
    return at(start, *parts, turn=_heading(foot, top), scale=1, **more)


def _rails(edition: Edition, square: int) -> str:
    length = number(dist(*_ends(edition, square)))
    return f"M0 -13H{length}M0 13H{length}"


def _ladder(edition: Edition, square: int, look: LadderLook) -> str:
    length = dist(*_ends(edition, square))
    count = round(length / 23)
    rungs = "".join(f"M{number((n + 0.5) * length / count)} -13v26" for n in range(count))
    rails = _rails(edition, square)
    drawing = (
        line(rails, _CASING, 14.5),
        line(rungs, look.edge, 7.5),
        line(rungs, look.rung, 4.5),
        line(rungs, look.rung_shine, 1.2, transform="translate(1)"),
        line(rails, look.edge, 11),
        line(rails, look.rail, 7),
        line(rails, look.shine, 2, transform="translate(0 -1.2)"),
    )
    return _along_ladder(edition, square, look, *drawing, id=f"ladder-{square}")


def _snake(edition: Edition, square: int, look: SnakeLook) -> str:
    ribs = _ribs(edition, square, look)
    name = f"body-{square}"
    spots: dict[int, str] = {}  # short round-ended strokes, gathered by width
    for n, (rib, behind) in enumerate(pairwise(ribs[2:-2])):
        flank = 0.45 if n % 2 else -0.45
        (x, y), ahead = rib.side(flank), behind.side(flank)
        width = round(rib.radius * 0.52)
        stroke = f"M{x:.0f} {y:.0f}l{(ahead.x - x) / 5:.0f} {(ahead.y - y) / 5:.0f}"
        spots[width] = spots.get(width, "") + stroke
    return tag(
        "g",
        use(name, stroke=_CASING, stroke_width=8.4),
        tag("g", tag("path", id=name, d=_skin(ribs, -1, 1)), stroke=look.outline, stroke_width=4.6),
        use(name, fill=look.flank),
        tag("path", d=_skin(ribs, -0.72, 0.72), fill=look.body),
        tag("path", d=_skin(ribs, -0.2, 0.2), fill=look.highlight),
        *(line(path, look.spots, width) for width, path in spots.items()),
        look.head(ribs[0].point, _heading(ribs[2].point, ribs[0].point)),
        id=f"snake-{square}",
    )


def _ribs(edition: Edition, square: int, look: SnakeLook) -> list[_Rib]:
    """Evenly spaced cross-sections, from the head to the tip of the tail."""
    fine = [along_snake(edition, square, n / 400) for n in range(401)]
    if not look.head_on_top:
        fine.reverse()
    length = sum(dist(a, b) for a, b in pairwise(fine))
    spacing = length / round(length / 11)
    girth = look.girth * min(1.0, 0.74 + length / 1500)
    ribs: list[_Rib] = []
    walked = 0.0
    for here, ahead in pairwise(fine):
        step = dist(here, ahead)
        across = Point((here.y - ahead.y) / step, (ahead.x - here.x) / step)
        if walked >= len(ribs) * spacing:
            part = walked / length
            swell = 0.8 + 0.2 * sin(min(part * 5, 1.57))
            taper = 1 - max(0.0, (part - 0.45) / 0.55) ** 2.2 * 0.86
            ribs.append(_Rib(here, across, girth * swell * taper))
        walked += step
    return [*ribs, _Rib(fine[-1], across, 1.2)]


def _skin(ribs: list[_Rib], left: float, right: float) -> str:
    down = [rib.side(left) for rib in ribs]
    back = [rib.side(right) for rib in reversed(ribs)]
    return curve(down) + "L" + curve(back)[1:] + "Z"


def _heading(start: Point, end: Point) -> float:
    return degrees(atan2(end.y - start.y, end.x - start.x))
