"""Royal Ludo's board: a string of pearls across four jewel quadrants, round a rose window."""

from math import degrees, sqrt

from games.ludo.geometry import (
    CENTRE,
    DIAMOND,
    MIDDLE,
    RING,
    SPACE_RADIUS,
    point,
    track_angle,
    track_point,
)
from games.ludo.rules import BASE, HOME, OFFSETS, PIECES, RED, SEATS, STARS, TRACK
from games.plane import BOARD, Point
from papan.art.ludo.palette import (
    GILDING,
    GILT,
    GOLD,
    GROUND,
    INK,
    IVORY,
    JEWELS,
    NIGHT,
    Jewel,
    polish,
)
from papan.art.svg import (
    at,
    circle,
    crown,
    document,
    label,
    line,
    linear,
    number,
    polyline,
    radial,
    shape,
    square,
    star,
    tag,
    use,
)

_QUADRANT, _MARGIN = 270, 5
_BAND = 21  # half the width of the ring that the spaces lie on
_COURT = 128  # the radius of the round court that holds the diamond and home
_ORIGIN = Point(0, 0)


def board() -> str:
    return document(
        tag("defs", *_definitions()),
        square(0, 0, BOARD, "url(#ground)"),
        square(0, 0, BOARD, "url(#lattice)"),
        *map(_start, SEATS),
        *(_quadrant(n, jewel) for n, jewel in enumerate(JEWELS)),
        at(CENTRE, _rose(), _ring(), *(at(_ORIGIN, _finial(), turn=turn) for turn in (0, 180))),
        *map(_lane, SEATS),
        at(CENTRE, *map(_pearl, sorted(set(range(TRACK)) - STARS))),
        *map(_star, sorted(STARS)),
        *map(_sockets, SEATS),
        at(CENTRE, _diamond()),
    )


def _definitions() -> list[str]:
    lattice = tag(
        "pattern",
        line("M0 15 15 0 30 15 15 30Z", "#fff", 1, opacity=0.09),
        id="lattice",
        width=30,
        height=30,
        patternUnits="userSpaceOnUse",
    )
    petal = tag(
        "g",
        shape("M0-130C-34-164-34-206 0-240 34-206 34-164 0-130Z", "#fff", opacity=0.07),
        line("M0-130C-34-164-34-206 0-240 34-206 34-164 0-130V-190", GOLD, 1.3, opacity=0.36),
        at(Point(0, -204), shape(star(7, 2.4, 4), GOLD, opacity=0.6)),
        id="petal",
    )
    pearl = circle(-RING, 0, SPACE_RADIUS, "url(#ivory)", id="pearl", stroke=INK, stroke_width=1.6)
    onward = "M-11-247l9 9-9 9M3-247l9 9-9 9"
    definitions = [
        GROUND,
        GILDING,
        IVORY,
        linear("sheen", "#ffffff55", "#ffffff00", "#ffffff00", x=0.5),
        linear("facet", "#4b1d7b", "#1c0836"),
        radial("glass", "#7b3fd0", "#5a2596", "#3f1679", "#1d0938"),
        radial("court", "#7b3fd0", "#5a2596", "#35135f", NIGHT),
        lattice,
        petal,
        pearl,
        tag("g", line(onward, NIGHT, 7.5, opacity=0.6), line(onward, GOLD, 4), id="onward"),
        shape(star(13, 6), "#ffd23e", id="star", stroke="#fff3bd", stroke_width=0.8),
        shape(star(9, 3, 4), "#fff3c9", id="glint"),
        crown("inherit", id="crown"),
    ]
    for jewel in JEWELS:
        definitions += [
            polish(jewel),
            radial(f"{jewel.name}-well", jewel.main, jewel.main, jewel.deep, r=0.8),
            linear(f"{jewel.name}-pane", jewel.dark, jewel.dark, jewel.deep, jewel.deep, x=1),
        ]
    return definitions


def _crown(where: Point, scale: float, fill: str) -> str:
    return at(where, use("crown", fill=fill), scale=scale)


def _quadrant(n: int, jewel: Jewel) -> str:
    """Drawn as the upper left one, then mirrored into its corner."""
    flip_x, flip_y = n % 2, n // 2
    mirror = f"matrix({1 - 2 * flip_x} 0 0 {1 - 2 * flip_y} {BOARD * flip_x} {BOARD * flip_y})"
    inset, side = _MARGIN + 12, _QUADRANT - 24
    parts = [
        square(_MARGIN + 1, _MARGIN + 3, _QUADRANT + 2, INK, rx=28, opacity=0.45),
        square(_MARGIN, _MARGIN, _QUADRANT, f"url(#{jewel.name})", rx=26),
        square(_MARGIN, _MARGIN, _QUADRANT, "url(#sheen)", rx=26, stroke=GILT, stroke_width=3),
        square(inset, inset, side, f"url(#{jewel.name}-well)", rx=16),
        square(inset, inset, side, "url(#lattice)", rx=16),
        square(inset, inset, side, rx=16, stroke=jewel.dark, stroke_width=4.5, opacity=0.4),
        square(inset, inset, side, rx=16, stroke=GOLD, stroke_width=1.6),
        use("glint", x=236, y=42),
        use("glint", x=42, y=236),
    ]
    heart = Point(BOARD - 90 if flip_x else 90, BOARD - 90 if flip_y else 90)
    emblem = _yard(jewel) if n in SEATS else _medallion(jewel)
    return tag("g", *parts, transform=mirror) + at(heart, emblem)


def _yard(jewel: Jewel) -> str:
    """What joins a base's four sockets."""
    return square(-34, -34, 68, jewel.deep, stroke=GOLD, stroke_width=2) + use("glint")


def _medallion(jewel: Jewel) -> str:
    """For the two quadrants that nobody plays, so that they don't read as empty bases."""
    return "".join(
        (
            shape(star(64, 50, 12), jewel.light, opacity=0.4),
            circle(0, 0, 46, jewel.deep, stroke=jewel.light, stroke_width=2.6),
            circle(0, 0, 38.5, stroke=jewel.light, stroke_width=2.4, stroke_dasharray="0 7.56"),
            use("crown", fill=jewel.light),
        )
    )


def _finial() -> str:
    """Gilding for the gaps above and below the ring, drawn for the top one."""
    scroll = "M10-312C24-330 40-312 56-318 72-325 64-344 52-340 45-337 48-329 54-331"
    return "".join(
        (
            line(scroll, GOLD, 2.2, opacity=0.75),
            line(scroll, GOLD, 2.2, opacity=0.75, transform="scale(-1 1)"),
            shape("M0-351 14-329 0-307-14-329Z", "#8c4be0", stroke=GILT, stroke_width=2.4),
            shape("M0-348 0-329-12-329Z", "#dcb8ff", opacity=0.8),
            shape("M0-310 0-329 12-329Z", "#3f1679", opacity=0.8),
        )
    )


def _rose() -> str:
    """Stained glass inside the ring: the quadrants show through, dim enough for pieces on top."""
    petals = [use("petal", transform=f"rotate({number((n + 0.5) * 22.5)})") for n in range(16)]
    # The lanes run at 90 and 270 degrees.
    chevrons = [use("onward", transform=f"rotate({n * 45})") for n in range(8) if n % 4 != 2]
    return "".join(
        (
            circle(0, 0, RING - _BAND, "url(#glass)"),
            *map(_pane, range(len(JEWELS))),
            *petals,
            *chevrons,
            circle(0, 0, _COURT, "url(#court)", stroke=GILT, stroke_width=3),
            _crown(Point(0, -108), 0.6, GILT),
            use("glint", y=108),
        )
    )


def _pane(n: int) -> str:
    """The corner of a quadrant that lies inside the ring."""
    near, far = MIDDLE - _MARGIN - _QUADRANT, RING - _BAND
    corners = (
        f"M-{edge:g}-{reach:.0f}V-{edge + bend:g}q0 {bend}-{bend} {bend}H-{reach:.0f}"
        f"A{far} {far} 0 0 1-{edge:g}-{reach:.0f}"
        for edge, bend in ((near, 26), (near + 12, 16))
        for reach in [sqrt(far**2 - edge**2)]
    )
    return tag(
        "g",
        shape(next(corners), f"url(#{JEWELS[n].name}-pane)", stroke=GOLD, stroke_width=3),
        line(next(corners), GOLD, 1.6),
        transform=f"scale({1 - n % 2 * 2} {1 - n // 2 * 2})",
    )


def _ring() -> str:
    return "".join(
        (
            circle(0, 2, RING, stroke=INK, stroke_width=2 * _BAND + 16, opacity=0.3),
            circle(0, 0, RING, stroke=GILT, stroke_width=2 * _BAND + 4),
            circle(0, 0, RING - 0.5, stroke=NIGHT, stroke_width=2 * _BAND - 3),
        )
    )


def _pearl(space: int) -> str:
    return use("pearl", transform=f"rotate({number(degrees(track_angle(space)) - 180)})")


def _star(space: int) -> str:
    x, y = track_point(space)
    fill = JEWELS[OFFSETS.index(space)].deep if space in OFFSETS else "#5b2a10"
    ground = circle(x, y, SPACE_RADIUS + 0.6, fill, stroke=GOLD, stroke_width=2)
    return ground + use("star", x=x, y=y)


def _lane(seat: int) -> str:
    jewel = JEWELS[seat]
    spaces = [point(seat, 0, progress) for progress in range(TRACK, HOME)]
    bed = polyline([point(seat, 0, TRACK - 1), spaces[-1]])
    parts = [line(bed, GOLD, 41), line(bed, jewel.dark, 37)]
    for space in spaces:
        face = circle(0, 0, SPACE_RADIUS - 0.5, jewel.deep, stroke=jewel.main, stroke_width=1.6)
        arrow = line("M-2.5-6 3.5 0-2.5 6", jewel.light, 3)
        parts.append(at(space, face, arrow, turn=180 * seat))
    return "".join(parts)


def _start(seat: int) -> str:
    """A ribbon from the colour's base, with an arrowhead at its first space. Drawn for red."""
    jewel = JEWELS[seat]
    y = number(track_point(OFFSETS[seat]).y - MIDDLE - 14)
    ribbon = f"M-351-110V{y}q0 23 23 23h3v11l19-20-19-20v11q-8 0-8-8V-110"
    return tag(
        "g",
        shape(ribbon, jewel.main, stroke=GOLD, stroke_width=2.2),
        transform=f"matrix({1 if seat == RED else -1} 0 0 1 {MIDDLE:g} {MIDDLE:g})",
    )


def _sockets(seat: int) -> str:
    jewel = JEWELS[seat]
    parts = []
    for piece in PIECES:
        x, y = point(seat, piece, BASE)
        parts.append(circle(x, y, 28, jewel.dark, stroke=GILT, stroke_width=2.6))
        parts.append(circle(x, y, 21, stroke=jewel.main, stroke_width=1.4, opacity=0.5))
        home = point(seat, piece, HOME)
        parts.append(circle(*home, 18, NIGHT, stroke=jewel.main, stroke_width=1.6))
        parts.append(_crown(home, 0.42, jewel.deep))
    return "".join(parts)


def _diamond() -> str:
    return "".join(
        (
            shape(star(DIAMOND, DIAMOND, 2), "url(#facet)", stroke=GILT, stroke_width=4),
            line(star(DIAMOND - 10, DIAMOND - 10, 2), GOLD, 1, opacity=0.5),
            label("ROYAL", 0, -2, 30, GOLD),
            label("LUDO", 0.5, 27, 27, "#fff", letter_spacing=1),
            use("glint", y=-48),
            use("glint", y=51),
        )
    )
