"""Ludo's pieces, marks and effects, each on the tile that games/ludo/tiles.py gives it."""

from math import tau

from games.ludo import tiles
from games.ludo.geometry import GLOW_RADIUS, PIECE_RADIUS, SPACE_RADIUS, step
from games.ludo.rules import BLUE, PIECES, RED, SEATS
from games.plane import Point
from games.tones import tone
from papan.art.coats import pale
from papan.art.ludo.palette import BLAZE, GOLD, INK, JEWELS, MARK, NIGHT
from papan.art.svg import (
    at,
    circle,
    label,
    line,
    linear,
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
# Under a number, where white needs the contrast. Blue's diamond must stand out from its face too.
_CORES = (JEWELS[RED].deep, tone(JEWELS[BLUE].main, 2, "#828282"))


def sheet() -> str:
    drawn = {
        tiles.HALO_TILE: _halo(),
        tiles.CROWN_TILE: _crown(),
        tiles.BURST_TILE: _burst(),
        tiles.RAYS_TILE: _rays(),
        tiles.SPARK_TILE: shape(star(30, 9, 4), "#fffbe6", **_edge("#e9ae38", 6)),
    }
    for seat in SEATS:
        drawn |= {tiles.PIECE_TILES[seat][n]: _piece(seat, n) for n in PIECES}
        drawn |= {tiles.LANDING_SHAPES[kind][seat]: art for kind, art in _landings(seat).items()}
    drawn |= {tiles.NUMERAL_TILES[n]: label(str(n + 1), 0, 9, _NUMBER - 1, NIGHT) for n in PIECES}
    light = radial("light", "#fff", "#fff3bd", GOLD, f"{GOLD}00")
    return sprite_sheet([*bodies(), light], [drawn[n] for n in range(tiles.TILE_COUNT)])


def bodies() -> list[str]:
    """The definitions that `counter` draws on."""
    shadow = radial("shadow", *[f"{INK}a0"] * 4, f"{INK}00")
    return [shadow, linear("gloss", "#ffffff70", "#ffffff10"), *map(_body, SEATS)]


def counter(seat: int) -> str:
    """A piece without its number."""
    return use(f"{JEWELS[seat].name}-piece")


def _piece(seat: int, n: int) -> str:
    return counter(seat) + label(str(n + 1), 0, 9.1, _NUMBER, "#fff", **_edge(_CORES[seat], 3.4))


def _body(seat: int) -> str:
    """Red is smooth and blue is cut to a diamond, so the sides differ by more than colour."""
    jewel, core = JEWELS[seat], _CORES[seat]
    if seat == RED:
        paint = radial("smooth", core, core, jewel.main, jewel.main, r=0.58)
        face = circle(0, 0, _FACE, "url(#smooth)")
    else:
        paint = ""
        face = circle(0, 0, _FACE, jewel.main) + shape(star(_FACE, _FACE, 2), core)
    return paint + tag(
        "g",
        circle(0.5, 2.5, PIECE_RADIUS + 4, "url(#shadow)"),
        circle(0, 0, PIECE_RADIUS, "#fff", **_edge(INK, 1.8)),
        face,
        shape("M-14.3-2A14.4 14.4 0 0 1 14.3-2Q0-8-14.3-2Z", "url(#gloss)"),
        shape("M-12.8-4.5A13.6 13.6 0 0 1-4.5-12.8Q-10-10-12.8-4.5Z", "#fff", opacity=0.9),
        id=f"{jewel.name}-piece",
    )


def _landings(seat: int) -> dict[str, str]:
    """Flat, pale and never round, where a piece is glossy, deep and round."""
    colour, wash = JEWELS[seat].main, pale(JEWELS[seat].main)

    def inlay(path: str) -> str:
        return line(path, NIGHT, 5.4) + shape(path, wash, stroke=colour, stroke_width=2.6)

    tile = "M-6-13.5H6q7.5 0 7.5 7.5V6q0 7.5-7.5 7.5H-6q-7.5 0-7.5-7.5V-6q0-7.5 7.5-7.5Z"
    # A star and a crown first blot out the small one that the board has there.
    return {
        "plain": inlay(tile),
        "star": circle(0, 0, SPACE_RADIUS + 2, NIGHT) + inlay(star(22, 12.6)),
        "home": circle(0, 0, 19.5, NIGHT) + inlay("M-14 13-20-19-9-10 0-24 9-10 20-19 14 13Z"),
        "capture": _sights(colour, wash),
    }


def _sights(colour: str, wash: str) -> str:
    """Round a piece that can be captured."""
    path = "M0-21a21 21 0 0 0 0 42a21 21 0 0 0 0-42M0 21v7M0-21v-7M21 0h7M-21 0h-7"
    return line(path, NIGHT, 6) + line(path, colour, 4) + line(path, wash, 1.2)


def _halo() -> str:
    edge = circle(0, 0, GLOW_RADIUS, stroke=INK, stroke_width=1.4)
    return edge + circle(0, 0, GLOW_RADIUS - 2.6, stroke=MARK, stroke_width=4)


def _crown() -> str:
    """A gold setting for a finished piece, with a crown on top."""
    rim = circle(0, 0, PIECE_RADIUS + 0.6, stroke=INK, stroke_width=6.4)
    gold = circle(0, 0, PIECE_RADIUS, stroke=GOLD, stroke_width=4.6)
    points = shape(
        "M-11-15-15-31-6.5-24 0-34 6.5-24 15-31 11-15Q0-19-11-15Z", GOLD, **_edge(INK, 3)
    )
    pearls = line("M-15-31h.1M0-35h.1M15-31h.1", "#fff", 5.4)
    return rim + gold + points + pearls


def _burst() -> str:
    radii = (38, 25, 33, 24, 37, 26, 34, 24, 38, 25, 32, 24, 37, 26, 33, 24, 36, 25, 33, 25)
    corners = (step(Point(0, 0), r, n * tau / len(radii) + 0.2) for n, r in enumerate(radii))
    outline = polyline(Point(round(x), round(y)) for x, y in corners) + "Z"
    return shape(outline, BLAZE, **_edge(INK, 3.4)) + "".join(
        at(Point(0, 0), shape(outline, fill), scale=scale)
        for fill, scale in ((MARK, 0.8), ("#fff", 0.56))
    )


def _rays() -> str:
    rays = "".join(
        polyline([Point(0, 0), *(step(Point(0, 0), 39, (n + d) * tau / 12) for d in (0, 0.5))])
        for n in range(12)
    )
    return circle(0, 0, 24, "url(#light)") + shape(rays, "url(#light)")


def _edge(colour: str, width: float) -> dict[str, str | float]:
    return {"stroke": colour, "stroke_width": width, "paint_order": "stroke"}
