"""Just enough SVG. Numbers are rounded, so every machine writes the same bytes."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos, pi, sin

from games.plane import BOARD, TILE, Point

FONT = "Arial,Helvetica,Roboto,sans-serif"


def number(value: float) -> str:
    return f"{round(value, 2 if abs(value) < 2 else 1) + 0.0:g}"


def tag(name: str, /, *children: str, **attributes: str | float) -> str:
    """An element. `stroke_width=2` becomes `stroke-width="2"`."""
    listed = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{listed}>{''.join(children)}</{name}>" if children else f"<{name}{listed}/>"


def document(*layers: str, width: int = BOARD, height: int = BOARD) -> str:
    body = "\n" + "\n".join(layers) + "\n"
    frame = {"xmlns": "http://www.w3.org/2000/svg", "viewBox": f"0 0 {width} {height}"}
    style = {"font_family": FONT, "font_weight": "700"}
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag("svg", body, width=width, height=height, **frame, **style, **ends) + "\n"


def sprite_sheet(definitions: Iterable[str], tiles: Sequence[str]) -> str:
    """Tiles in one row. Each is drawn about its own origin."""
    placed = (at(Point((n + 0.5) * TILE, TILE / 2), tile) for n, tile in enumerate(tiles))
    return document(tag("defs", *definitions), *placed, width=TILE * len(tiles), height=TILE)


def at(point: Point, *children: str, turn: float = 0, scale: float = 1, **more: str | float) -> str:
    transform = f"translate({pair(point)})"
    if turn:
        transform += f" rotate({number(turn)})"
    if scale != 1:
        transform += f" scale({number(scale)})"
    return tag("g", *children, transform=transform, **more)


def circle(x: float, y: float, radius: float, fill: str = "none", **more: str | float) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, **more: str | float) -> str:
    return tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **more)


def square(x: float, y: float, side: float, fill: str = "none", **more: str | float) -> str:
    return tag("rect", x=x, y=y, width=side, height=side, fill=fill, **more)


def shape(path: str, fill: str, **more: str | float) -> str:
    return tag("path", d=path, fill=fill, **more)


def line(path: str, colour: str, width: float, **more: str | float) -> str:
    return tag("path", d=path, fill="none", stroke=colour, stroke_width=width, **more)


def label(text: str, x: float, y: float, size: float, fill: str, **more: str | float) -> str:
    return tag("text", text, x=x, y=y, font_size=size, fill=fill, text_anchor="middle", **more)


def use(name: str, **more: str | float) -> str:
    return tag("use", href=f"#{name}", **more)


def linear(name: str, *colours: str, x: float = 0, y: float = 1) -> str:
    """A gradient from the top left towards (x, y)."""
    return tag("linearGradient", *_stops(colours), id=name, x2=x, y2=y)


def radial(name: str, *colours: str, **more: str | float) -> str:
    return tag("radialGradient", *_stops(colours), id=name, **more)


def _stops(colours: Sequence[str]) -> Iterable[str]:
    for n, colour in enumerate(colours):
        yield tag("stop", offset=n / (len(colours) - 1), stop_color=colour)


def pair(point: Point) -> str:
    return f"{number(point.x)} {number(point.y)}"


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(map(pair, points))


def curve(points: Sequence[Point]) -> str:
    """A smooth path from the first point to the last, in quadratic bends round the rest."""
    # Relative steps repeat themselves, so they compress better than absolute ones.
    even = [Point(round(x * 2.5) / 2.5, round(y * 2.5) / 2.5) for x, y in points]
    halves = [Point((b.x - a.x) / 2, (b.y - a.y) / 2) for a, b in pairwise(even)]
    bends = (f"{pair(a)} {pair(Point(a.x + b.x, a.y + b.y))}" for a, b in pairwise(halves))
    return f"M{pair(even[0])}l{pair(halves[0])}q{' '.join(bends)}l{pair(halves[-1])}"


def star(outer: float, inner: float, points: int = 5) -> str:
    radii = (outer, inner) * points
    corners = (
        Point(radius * sin(n * pi / points), -radius * cos(n * pi / points))
        for n, radius in enumerate(radii)
    )
    return polyline(corners) + "Z"


def crown(fill: str, **more: str | float) -> str:
    """About 48 wide and 38 high."""
    tips = ((-23, -11), (0, -20), (23, -11))
    return tag(
        "g",
        tag("path", d="M-19 10-23-9-10 0 0-17 10 0 23-9 19 10ZM-19 13h38v5h-38z"),
        *(tag("circle", cx=x, cy=y, r=3.2) for x, y in tips),
        fill=fill,
        **more,
    )
