"""Ladders and snakes' bodies, in either edition's colours."""

from collections.abc import Callable
from math import atan2, degrees, dist
from typing import NamedTuple

from games.plane import Point
from games.snakes.editions import Edition
from games.snakes.geometry import Rib, ribs, rungs
from papan.art.svg import at, curve, number, tag, use

_EDGE = 2.3  # the width of a snake's outline


class LadderLook(NamedTuple):
    edge: str
    rail: str
    shine: str
    rung: str


class SnakeLook(NamedTuple):
    outline: str
    body: str
    highlight: str
    spots: str | None
    head: Callable[[Point, float], str]  # from where it lies and the way it faces, in degrees


def jumps(edition: Edition, ladder_look: LadderLook, *snake_looks: SnakeLook) -> str:
    """Every ladder and snake. A snake that lies across another takes the last of the looks."""
    # Longest first, so that no end is lost under another's middle.
    feet = sorted(edition.ladders, key=lambda foot: -len(rungs(edition, foot)))
    tops = sorted(edition.snakes, key=lambda top: -len(ribs(edition, top)))
    drawn = [_ladder(edition, foot, ladder_look) for foot in feet]
    for n, top in enumerate(tops):
        crosses = any(_touch(ribs(edition, top), ribs(edition, under)) for under in tops[:n])
        drawn.append(_snake(edition, top, snake_looks[-1 if crosses else 0]))
    return tag("g", *drawn, fill="none")


def _touch(one: list[Rib], other: list[Rib]) -> bool:
    return any(dist(a.point, b.point) < a.radius + b.radius for a in one for b in other)


def _shadow(name: str, width: float, fall: Point) -> str:
    """Faint strokes, one wider than the other: a blur filter is slow on a cheap phone."""
    layers = (use(name, stroke_width=width + spread) for spread in (0, 4))
    return at(fall, *layers, stroke="#123", stroke_opacity=0.09)


def _ladder(edition: Edition, square: int, look: LadderLook) -> str:
    """Drawn along the x axis from its foot, and then turned."""
    foot, *steps, top = rungs(edition, square)
    length, gauge, rail = dist(foot.point, top.point), edition.build.gauge, edition.build.rail
    name = f"rails-{square}"
    rails = f"M0 {-gauge}H{number(length)}M0 {gauge}H{number(length)}"
    pitch, tread = length / len(steps), rail * 0.5
    # The rungs are the dashes of one broad line.
    treads = tag(
        "path",
        d=f"M{number((pitch - tread) / 2)} 0H{number(length)}",
        stroke=look.rung,
        stroke_width=2 * gauge,
        stroke_dasharray=f"{number(tread)} {pitch - tread:.2f}",
        stroke_linecap="butt",
    )
    up = foot.ahead
    return at(
        foot.point,
        _shadow(name, rail, Point(round(2 * up.x + 3 * up.y), round(3 * up.x - 2 * up.y))),
        treads,
        tag("g", tag("path", id=name, d=rails), stroke=look.edge, stroke_width=rail),
        use(name, stroke=look.rail, stroke_width=rail - 3.8),
        use(name, stroke=look.shine, stroke_width=rail / 5),
        turn=_heading(up),
        id=f"ladder-{square}",
    )


def _snake(edition: Edition, square: int, look: SnakeLook) -> str:
    sections = ribs(edition, square)
    body = f"body-{square}"
    head, neck = sections[:2]
    # A spot is a line of no length. They shrink with the body, and zigzag down its back.
    spots = (
        tag(
            "path",
            d="M{:.0f} {:.0f}h0".format(*rib.off(rib.radius * (0.36 if n % 2 else 0.14))),
            stroke_width=round(rib.radius * (0.42 if n % 2 else 0.62)),
        )
        for n, rib in enumerate(sections[2:-2])
    )
    return tag(
        "g",
        _shadow(body, 2 * _EDGE + 2, Point(2, 3)),
        use(body, stroke=look.outline, stroke_width=2 * _EDGE),
        tag("g", tag("path", id=body, d=_band(sections, -1, 1)), fill=look.body),
        tag("path", d=_band(sections[:-1], -0.76, -0.3), fill=look.highlight),
        tag("g", *spots, stroke=look.spots) if look.spots else "",
        look.head(head.point, _heading(neck.ahead) + 180),
        id=f"snake-{square}",
    )


def _band(sections: list[Rib], left: float, right: float) -> str:
    """A strip down a snake, whose flanks are at -1 and 1."""
    down = [rib.off(left * (rib.radius - _EDGE)) for rib in sections]
    up = [rib.off(right * (rib.radius - _EDGE)) for rib in reversed(sections)]
    return curve(down) + "L" + curve(up)[1:]


def _heading(way: Point) -> float:
    return degrees(atan2(way.y, way.x))
