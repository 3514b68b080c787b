"""Ludo's pieces, marks and effects, each on the tile that games/ludo/tiles.py gives it."""

from math import tau

from games.ludo import tiles
from games.ludo.geometry import PIECE_RADIUS, step
from games.ludo.marks import HEAD_RADIUS
from games.ludo.rules import PIECES, RED, SEATS
from games.ludo.tiles import BLAZE, INK, MARK
from games.plane import Point
from papan.art.ludo.palette import GOLD, JEWELS
from papan.art.svg import (
    at,
    circle,
    label,
    line,
    polyline,
    radial,
    shape,
    sprite_sheet,
    star,
    tag,
    use,
)

_NUMBER = 26
_FACE = PIECE_RADIUS - 2.4


def sheet() -> str:
    drawn = {
        tiles.HALO_TILE: _halo(),
        tiles.SIGHT_TILE: _sight(),
        tiles.CROWN_TILE: _crown(),
        tiles.BURST_TILE: _burst(),
        tiles.RAYS_TILE: _rays(),
        tiles.SPARK_TILE: shape(star(30, 9, 4), "#fffbe6", **_edge("#e9ae38", 6)),
    }
    for n in PIECES:
        drawn[tiles.NUMBER_TILES[n]] = circle(0, 0, HEAD_RADIUS, MARK) + _number(n, INK)
    for seat in SEATS:
        drawn[tiles.LANDING_TILES[seat]] = _landing(seat)
        drawn |= {tiles.PIECE_TILES[seat][n]: _piece(seat, n) for n in PIECES}
    glow = radial("glow", *[MARK] * 3, f"{MARK}00")
    light = radial("light", "#fff", "#fff3bd", GOLD, f"{GOLD}00")
    return sprite_sheet([*bodies(), glow, light], [drawn[n] for n in range(tiles.TILE_COUNT)])


def bodies() -> list[str]:
    """The definitions that `counter` draws on."""
    shadow = radial("shadow", *[f"{INK}a0"] * 4, f"{INK}00")
    return [shadow, *map(_body, SEATS)]


def counter(seat: int) -> str:
    """A piece without its number."""
    return use(f"{JEWELS[seat].name}-piece")


def _piece(seat: int, n: int) -> str:
    return counter(seat) + _number(n, "#fff", **_edge(JEWELS[seat].deep, 3.4))


def _body(seat: int) -> str:
    jewel = JEWELS[seat]
    # Red is a smooth cabochon and blue is cut to a diamond, so the sides differ by more than
    # colour. Both are deep under the number, where white needs the contrast.
    if seat == RED:
        paint = radial("cabochon", jewel.deep, jewel.deep, jewel.main, jewel.main)
        face = circle(0, 0, _FACE, "url(#cabochon)")
    else:
        paint = ""
        face = circle(0, 0, _FACE, jewel.main) + shape(star(_FACE, _FACE, 2), jewel.dark)
    return paint + tag(
        "g",
        circle(0.5, 2.5, PIECE_RADIUS + 4, "url(#shadow)"),
        circle(0, 0, PIECE_RADIUS, "#fff", **_edge(INK, 1.8)),
        face,
        shape("M-13.4-3A13.6 13.6 0 0 1 0-13.7Q-9-11-13.4-3Z", "#fff", opacity=0.75),
        id=f"{jewel.name}-piece",
    )


def _number(n: int, fill: str, **more: str | float) -> str:
    return label(str(n + 1), 0, 9.1, _NUMBER, fill, **more)


def _halo() -> str:
    return circle(0, 0, PIECE_RADIUS + 14, "url(#glow)", opacity=0.8) + circle(
        0, 0, PIECE_RADIUS + 5, MARK, **_edge(INK, 2.4)
    )


def _landing(seat: int) -> str:
    """No wider than a piece, and hollow, so that it hides no number."""
    return "".join(
        circle(0, 0, PIECE_RADIUS - 1.8, stroke=colour, stroke_width=width)
        for colour, width in ((INK, 7.4), (JEWELS[seat].main, 5.4))
    ) + circle(0, 0, PIECE_RADIUS - 0.2, stroke=MARK, stroke_width=2.4)


def _sight() -> str:
    hairs = "M-24-24 24 24M-24 24 24-24"
    return "".join(
        line(hairs, colour, width + 2) + circle(0, 0, 24, stroke=colour, stroke_width=width)
        for colour, width in ((INK, 8), (BLAZE, 4.5))
    )


def _crown() -> str:
    """A gold setting for a finished piece, with a crown on top."""
    points = "M-11-16-16-32-7-25 0-36 7-25 16-32 11-16Q0-21-11-16Z"
    return "".join(
        (
            circle(0, 0, PIECE_RADIUS + 1, stroke=INK, stroke_width=6.6),
            shape(points, GOLD, **_edge(INK, 3)),
            circle(0, 0, PIECE_RADIUS + 0.3, stroke=GOLD, stroke_width=5),
        )
    )


def _burst() -> str:
    radii = (37, 22, 31, 21, 36, 23, 33, 21, 37, 22, 30, 21, 36, 23, 32, 21, 35, 22, 31, 22)
    corners = (step(Point(0, 0), r, n * tau / len(radii) + 0.2) for n, r in enumerate(radii))
    outline = polyline(Point(round(x), round(y)) for x, y in corners) + "Z"
    return shape(outline, BLAZE, **_edge(INK, 3.4)) + "".join(
        at(Point(0, 0), shape(outline, fill), scale=scale)
        for fill, scale in ((MARK, 0.82), ("#fff", 0.56))
    )


def _rays() -> str:
    rays = "".join(
        polyline([Point(0, 0), *(step(Point(0, 0), 39, (n + d) * tau / 12) for d in (0, 0.5))])
        for n in range(12)
    )
    return circle(0, 0, 24, "url(#light)") + shape(rays, "url(#light)")


def _edge(colour: str, width: float) -> dict[str, str | float]:
    return {"stroke": colour, "stroke_width": width, "paint_order": "stroke"}
