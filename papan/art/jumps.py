"""Ladders and snakes' bodies, in either edition's colours."""

from collections.abc import Callable
from itertools import cycle
from math import atan2, degrees, dist
from typing import NamedTuple

from games.plane import Point
from games.snakes.editions import Edition
from games.snakes.geometry import ribs, rungs
from papan.art.svg import at, curve, number, tag, use

_CASING = "#fffdf6"  # a pale edge, so that crossings read as over and under
_INSET = 4.5  # a body's path lies this far inside its edge, and strokes make up the rest


class LadderLook(NamedTuple):
    edge: str
    rail: str
    shine: str
    rung: str


class SnakeLook(NamedTuple):
    outline: str
    body: str
    flank: str
    highlight: str
    spots: str
    head: Callable[[Point, float], str]  # from where it lies and the way it faces, in degrees


def jumps(edition: Edition, ladder_look: LadderLook, *snake_looks: SnakeLook) -> list[str]:
    """Every ladder and snake, each over its soft shadow. Snakes take the looks in turn."""
    looks = dict(zip(sorted(edition.snakes), cycle(snake_looks)))
    # Longest first, so that no end is lost under another's middle.
    feet = sorted(edition.ladders, key=lambda foot: -len(rungs(edition, foot)))
    tops = sorted(edition.snakes, key=lambda top: -len(ribs(edition, top)))
    ladders = (_ladder(edition, foot, ladder_look) for foot in feet)
    snakes = (_snake(edition, top, looks[top]) for top in tops)
    return [tag("g", *ladders, *snakes, fill="none")]


def _shadow(name: str, width: float, fall: Point) -> str:
    """Faint strokes, one wider than the other: a blur filter is slow on a cheap phone."""
    layers = (use(name, stroke_width=width + spread) for spread in (3, 8))
    return at(fall, *layers, stroke="#012", stroke_opacity=0.13)


def _ladder(edition: Edition, square: int, look: LadderLook) -> str:
    """Drawn along the x axis from its foot, and then turned."""
    foot, *steps, top = rungs(edition, square)
    length, gauge, rail = dist(foot.point, top.point), edition.build.gauge, edition.build.rail
    name = f"rails-{square}"
    rails = f"M0 {-gauge}H{number(length)}M0 {gauge}H{number(length)}"
    pitch = length / len(steps)
    # The rungs are the dashes of one broad line.
    dashes = (
        tag(
            "path",
            d=f"M{number((pitch - width) / 2)} 0H{number(length)}",
            stroke=colour,
            stroke_dasharray=f"{number(width)} {pitch - width:.2f}",
        )
        for colour, width in ((look.edge, rail * 0.7), (look.rung, rail * 0.7 - 4))
    )
    up = foot.ahead
    return at(
        foot.point,
        _shadow(name, rail, Point(round(3 * up.x + 4 * up.y), round(4 * up.x - 3 * up.y))),
        use(name, stroke=_CASING, stroke_width=rail + 5),
        tag("g", *dashes, stroke_width=2 * gauge, stroke_linecap="butt"),
        tag("g", tag("path", id=name, d=rails), stroke=look.edge, stroke_width=rail),
        use(name, stroke=look.rail, stroke_width=rail - 4.5),
        use(name, stroke=look.shine, stroke_width=rail / 4),
        turn=_heading(up),
        id=f"ladder-{square}",
    )


def _snake(edition: Edition, square: int, look: SnakeLook) -> str:
    sections = ribs(edition, square)
    girth = edition.build.girth
    body, back = f"body-{square}", f"back-{square}"
    down = [rib.off(_INSET - rib.radius) for rib in sections]
    up = [rib.off(rib.radius - _INSET) for rib in reversed(sections)]
    skin = curve(down) + "L" + curve(up)[1:]
    spine = curve([rib.point for rib in sections if rib.radius > 0.72 * girth])
    head, neck = sections[:2]
    return tag(
        "g",
        _shadow(body, 2 * _INSET, Point(3, 4)),
        use(body, stroke=_CASING, stroke_width=2 * _INSET + 3),
        tag("g", tag("path", id=body, d=skin), stroke=look.outline, stroke_width=2 * _INSET),
        use(body, fill=look.body, stroke=look.flank, stroke_width=_INSET - 0.5),
        tag(
            "g",
            tag("path", id=back, d=spine, transform="translate(-3 -3)"),
            stroke=look.highlight,
            stroke_width=girth / 3,
        ),
        tag(
            "g",
            use(back, x=6, y=6),
            stroke=look.spots,
            stroke_width=girth / 2,
            stroke_dasharray="2 18",
        ),
        look.head(head.point, _heading(neck.ahead) + 180),
        id=f"snake-{square}",
    )


def _heading(way: Point) -> float:
    return degrees(atan2(way.y, way.x))
