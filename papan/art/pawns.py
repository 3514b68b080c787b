"""Party's four pawn characters. Headgear and a badge tell them apart without colour."""

from games.plane import Point
from games.snakes.editions import PARTY
from games.snakes.pieces import HALO_TILES, MAT_COLOUR, MAT_TILE, PAWN_TILES
from papan.art.svg import (
    at,
    circle,
    ellipse,
    radial,
    shape,
    sprite_sheet,
    square,
    star,
    tag,
    use,
)

_LIGHTS = ("#9bd4ff", "#ffb3c5", "#fff6b0", "#a9f5a6")
_BODY = "M-8 3C-10 12-21 16-21 26Q-21 33 0 33 21 33 21 26C21 16 10 12 8 3Z"
# A cap, a bow, a party hat and a sprout.
_HEADGEAR = (
    "M-17-16C-17-35 14-36 16-20Q26-21 26-16 6-20-17-16Z",
    "M1-27C-17-45-24-12 0-23ZM7-26C27-37 23-6 6-22Z",
    "M-16-16-11-33 9-24Q-1-16-16-16Z",
    "M0-24Q-15-22-17-34-3-37 0-26 3-38 17-35 15-22 0-24Z",
)
_HEADGEAR_COLOURS = ("#1558c9", "#ffe3ea", "#ff7a1a", "#b4f353")
_BOBBLES = {1: Point(3.5, -25), 2: Point(-11, -32.5)}  # on the bow and the hat
# A diamond, a heart, a star and a triangle.
_BADGES = (
    "M0-8 7 0 0 8-7 0Z",
    "M0 7C-14-2-4-11 0-4 4-11 14-2 0 7Z",
    star(8.5, 4.2),
    "M0-7 8 6H-8Z",
)


def sheet() -> str:
    tiles = {MAT_TILE: square(-33.5, -33.5, 67, MAT_COLOUR, rx=13, id="mat")}
    for seat in range(PARTY.players):
        tiles[PAWN_TILES[seat]] = pawn(seat)
        tiles[HALO_TILES[seat]] = _halo(seat)
    return sprite_sheet([parts()], [tiles[tile] for tile in range(len(tiles))])


def parts() -> str:
    """What every pawn is made of."""
    eye = (
        ellipse(7, -8, 5.8, 6.6, "#fff", stroke_width=1),
        circle(6.4, -7.4, 3.5, "#1b1420", stroke="none"),
        circle(5.2, -9, 1.2, "#fff", stroke="none"),
        ellipse(11.5, 1, 3, 2, "#fff", stroke="none", opacity=0.4),
    )
    return tag(
        "defs",
        radial("shadow", "#3c050590", "#3c050560", "#3c050500"),
        tag("g", tag("path", d=_BODY), tag("circle", cy=-8, r=18), id="figure"),
        tag(
            "g",
            tag("g", *eye, id="pupil"),
            use("pupil", transform="scale(-1 1)"),
            tag("path", d="M-5 2Q0 7 5 2", fill="none"),
            id="face",
        ),
    )


def pawn(seat: int) -> str:
    main, accent = PARTY.coats[seat]
    headgear = shape(_HEADGEAR[seat], _HEADGEAR_COLOURS[seat])
    if seat in _BOBBLES:
        headgear += circle(*_BOBBLES[seat], 3.6, "#fff")
    return tag(
        "g",
        radial(f"coat-{seat}", _LIGHTS[seat], main, main, cx=0.35, cy=0.25, r=0.9),
        ellipse(1, 32, 29, 7.5, "url(#shadow)"),
        # A white edge keeps the green pawn clear of the snakes and the blue one of the ladders.
        tag("g", use("figure"), headgear, stroke="#fff", stroke_width=7),
        tag(
            "g",
            use("figure", fill=f"url(#coat-{seat})"),
            use("face"),
            headgear,
            at(Point(0, 22), shape(_BADGES[seat], "#fff"), stroke_width=1.5),
            stroke=accent,
            stroke_width=2,
        ),
        id=f"pawn-{seat}",
    )


def _halo(seat: int) -> str:
    """A sunburst in a colour that nothing else on the board has, dark at its heart like the mat."""
    return tag(
        "g",
        shape(star(38.5, 31.5, 14), "#e619d8", stroke="#fff", stroke_width=2),
        circle(0, 0, 26.5, MAT_COLOUR, stroke=PARTY.coats[seat].main, stroke_width=1.5),
        id=f"halo-{seat}",
    )
