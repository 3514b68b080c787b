"""Royal Ludo's board: four jewel quadrants round a gilded rose window."""

from math import degrees, tau
from typing import NamedTuple

from games.ludo.geometry import (
    MIDDLE,
    RING,
    point,
    polar,
    track_angle,
    track_point,
)
from games.ludo.rules import BASE, HOME, OFFSETS, PIECES, SEATS, STARS, TRACK
from games.plane import BOARD, Point
from papan.art.svg import (
    at,
    circle,
    crown,
    document,
    label,
    line,
    linear,
    polyline,
    radial,
    shape,
    square,
    star,
    tag,
    use,
)


class Jewel(NamedTuple):
    name: str
    light: str
    main: str
    deep: str
    dark: str


JEWELS = (
    Jewel("red", "#ff9aa9", "#ff4966", "#c4153c", "#620a26"),
    Jewel("blue", "#a3dfff", "#39b6ff", "#0b63b8", "#08305f"),
    Jewel("green", "#8cf0c0", "#35cf8b", "#12905c", "#07482f"),
    Jewel("yellow", "#ffe9a0", "#ffcc45", "#dc920f", "#6f4306"),
)
GOLD = "#ffd76a"
_GILT = "url(#gilt)"
_NIGHT = "#1a0830"
_QUADRANT, _MARGIN = 270, 10
_SPACE_RADIUS = 12
_DISC = RING + 21
_CENTRE = Point(MIDDLE, MIDDLE)


def board() -> str:
    return document(
        tag("defs", *_definitions()),
        square(0, 0, BOARD, "url(#ground)"),
        square(0, 0, BOARD, "url(#lattice)"),
        *(at(_CENTRE, _finial(), turn=turn) for turn in (0, 180)),
        *(_quadrant(n, jewel) for n, jewel in enumerate(JEWELS)),
        _disc(),
        _rose(),
        *map(_lane, SEATS),
        *map(_space, range(TRACK)),
        _direction(),
        *map(_start, SEATS),
        *map(_sockets, SEATS),
        _diamond(),
    )


def _definitions() -> list[str]:
    lattice = tag(
        "pattern",
        line("M0 15 15 0 30 15 15 30Z", "#fff", 0.8, opacity=0.08),
        id="lattice",
        width=30,
        height=30,
        patternUnits="userSpaceOnUse",
    )
    definitions = [
        linear("ground", "#4b1d7b", "#1c0a37", x=1),
        linear("gilt", "#fff2b8", "#e9ae38", "#ffe28a", "#b87718", x=1),
        linear("ivory", "#fffefa", "#f1e1bd"),
        linear("sheen", "#ffffff55", "#ffffff00", "#ffffff00", x=0.5),
        linear("facet", "#43186f", "#1c0836"),
        radial("disc", "#5a2596", "#35135f", "#1d0938"),
        radial("shade", *["#0a0214"] * 9, "#0a021400"),
        lattice,
        shape(star(10.6, 4.9), "#ffd23e", id="star", stroke="#fff3bd", stroke_width=0.7),
    ]
    for jewel in JEWELS:
        definitions += [
            linear(jewel.name, jewel.light, jewel.main, jewel.main, jewel.deep, x=1),
            radial(f"{jewel.name}-well", jewel.main, jewel.deep, r=0.8),
        ]
    return definitions


def _quadrant(n: int, jewel: Jewel) -> str:
    """Drawn as the upper left one, then mirrored into its corner."""
    flip_x, flip_y = n % 2, n // 2
    mirror = f"matrix({1 - 2 * flip_x} 0 0 {1 - 2 * flip_y} {BOARD * flip_x} {BOARD * flip_y})"
    inset = _MARGIN + 15
    parts = [
        square(_MARGIN + 1, _MARGIN + 3, _QUADRANT + 2, "#0a0214", rx=28, opacity=0.45),
        square(_MARGIN, _MARGIN, _QUADRANT, f"url(#{jewel.name})", rx=26),
        square(_MARGIN, _MARGIN, _QUADRANT, "url(#sheen)", rx=26, stroke=_GILT, stroke_width=2.5),
        square(inset, inset, _QUADRANT - 30, f"url(#{jewel.name}-well)", rx=16),
        square(inset, inset, _QUADRANT - 30, "url(#lattice)", rx=16),
        square(inset, inset, _QUADRANT - 30, rx=16, stroke=jewel.dark, stroke_width=4, opacity=0.4),
        square(inset, inset, _QUADRANT - 30, rx=16, stroke=GOLD, stroke_width=1.4),
        *(
            at(corner, shape(star(8, 2.6, 4), "#fff3c9"))
            for corner in (Point(43, 43), Point(247, 43), Point(43, 247))
        ),
    ]
    heart = Point(135, BOARD - 125 if flip_y else 125)
    heart = heart._replace(x=BOARD - heart.x) if flip_x else heart
    emblem = _medallion(jewel) if n not in SEATS else _court(jewel)
    return tag("g", *parts, transform=mirror) + at(heart, emblem)


def _court(jewel: Jewel) -> str:
    """The cross that a base's four pieces stand round."""
    return (
        square(-45, -45, 90, stroke=GOLD, stroke_width=1.4, opacity=0.8)
        + shape(star(30, 13, 4), jewel.dark, opacity=0.55, stroke=GOLD, stroke_width=1.2)
        + at(Point(0, 0), crown(GOLD), scale=0.42)
    )


def _medallion(jewel: Jewel) -> str:
    """For the two quadrants that nobody plays, so that they don't read as empty bases."""
    return "".join(
        (
            shape(star(74, 56, 16), jewel.light, opacity=0.3),
            circle(0, 0, 52, jewel.deep, stroke=jewel.light, stroke_width=2.4),
            circle(0, 0, 44, stroke=jewel.light, stroke_width=2.2, stroke_dasharray="0 7.68"),
            at(Point(0, 0), crown(jewel.light), scale=1.1),
        )
    )


def _finial() -> str:
    """Gilding for the gaps above and below the ring, drawn for the top one."""
    scroll = "M0-246C-4-270-34-258-46-272-54-284-40-294-33-286-29-280-36-276-39-280"
    return "".join(
        (
            line(scroll, GOLD, 1.8, opacity=0.75),
            line(scroll, GOLD, 1.8, opacity=0.75, transform="scale(-1 1)"),
            line("M0-246V-276", GOLD, 1.8, opacity=0.75),
            shape("M0-330 15-303 0-276-15-303Z", "#8c4be0", stroke=_GILT, stroke_width=2.4),
            shape("M0-327 0-303-13-303Z", "#dcb8ff", opacity=0.8),
            shape("M0-279 0-303 13-303Z", "#3f1679", opacity=0.8),
            circle(0, -339, 2.6, GOLD),
        )
    )


def _disc() -> str:
    return at(
        _CENTRE,
        circle(0, 4, _DISC + 20, "url(#shade)", opacity=0.6),
        circle(0, 0, _DISC, _NIGHT, stroke=_GILT, stroke_width=4.5),
        circle(0, 0, RING - 19, "url(#disc)", stroke=_GILT, stroke_width=2),
    )


def _rose() -> str:
    """The ring's interior: kept dim, so that pieces stand out against it."""
    petal = "M0-112C-19-130-17-156 0-172 17-156 19-130 0-112Z"
    petals = [
        tag(
            "g",
            shape(petal, "#8d4fe0", fill_opacity=0.2, stroke=GOLD, stroke_opacity=0.3),
            line("M0-120V-150", GOLD, 1, opacity=0.3),
            at(Point(0, -155), shape(star(5, 1.8, 4), GOLD, opacity=0.7)),
            transform=f"rotate({turn})",
        )
        for turn in range(0, 360, 18)
        if turn % 180 != 90  # the lanes run there
    ]
    return at(
        _CENTRE,
        *petals,
        circle(0, 0, 112, _NIGHT, fill_opacity=0.55, stroke=_GILT, stroke_width=2),
        shape(star(108, 58, 12), "#7b3fd0", opacity=0.28),
        at(Point(0, -90), crown(_GILT), scale=0.62),
        at(Point(0, 90), shape(star(13, 4.5, 4), _GILT)),
    )


def _space(space: int) -> str:
    x, y = track_point(space)
    if space not in STARS:
        return circle(x, y, _SPACE_RADIUS, "url(#ivory)", stroke="#12041f", stroke_width=1.6)
    fill = JEWELS[OFFSETS.index(space)].deep if space in OFFSETS else "#5b2a10"
    ground = circle(x, y, _SPACE_RADIUS + 0.8, fill, stroke=GOLD, stroke_width=1.8)
    return ground + use("star", x=x, y=y)


def _lane(seat: int) -> str:
    jewel = JEWELS[seat]
    spaces = [point(seat, 0, progress) for progress in range(TRACK, HOME)]
    bed = polyline([point(seat, 0, TRACK - 1), spaces[-1]])
    parts = [line(bed, GOLD, 33), line(bed, jewel.dark, 30)]
    for space in spaces:
        face = circle(0, 0, _SPACE_RADIUS - 0.5, jewel.deep, stroke=jewel.main)
        arrow = line("M-2-4.5 2.5 0-2 4.5", jewel.light, 2)
        parts.append(at(space, face, arrow, turn=180 * seat))
    return "".join(parts)


def _direction() -> str:
    """Chevrons just inside the track, pointing clockwise."""
    angles = [n * tau / 20 + tau / 40 for n in range(20)]
    chevron = line("M-6-5 0 0-6 5M2-5 8 0 2 5", GOLD, 2.6)
    return "".join(
        at(polar(RING - 32, angle), chevron, turn=degrees(angle) + 90)
        for n, angle in enumerate(angles)
        if n % 10 not in (0, 9)  # the lanes run there
    )


def _start(seat: int) -> str:
    """A pennant outside the ring, pointing at the colour's first space."""
    angle = track_angle(OFFSETS[seat])
    jewel = JEWELS[seat]
    pennant = shape("M0 0 13-13H76V13H13Z", jewel.deep, stroke=_GILT, stroke_width=2)
    word = label("START", 43 if seat else -43, 5.6, 15.5, "#fff")
    tip = polar(RING + 16, angle)
    turn = 180 - 180 * seat
    flourish = at(
        Point(44, -48),
        line("M-26 0H26", GOLD, 1.6, opacity=0.7),
        shape("M0-17 11 0 0 17-11 0Z", jewel.main, stroke=_GILT, stroke_width=2.2),
        shape("M0-15V0H-9.5Z", "#fff", opacity=0.5),
        *(circle(x, 0, 2.6, GOLD) for x in (-28, 28)),
    )
    return at(tip, at(Point(0, 0), pennant, flourish, turn=turn), word)


def _sockets(seat: int) -> str:
    jewel = JEWELS[seat]
    parts = []
    for piece in PIECES:
        x, y = point(seat, piece, BASE)
        parts.append(circle(x, y, 28, jewel.dark, stroke=_GILT, stroke_width=2.6))
        parts.append(circle(x, y, 22, stroke=jewel.main, stroke_width=1.2, opacity=0.5))
        x, y = point(seat, piece, HOME)
        parts.append(circle(x, y, 15, _NIGHT, stroke=jewel.deep, stroke_width=1.6))
        parts.append(at(Point(x, y), crown(jewel.deep), scale=0.32))
    return "".join(parts)


def _diamond() -> str:
    return at(
        _CENTRE,
        shape("M0-68 76 5 0 78-76 5Z", "#0a0214", opacity=0.5),
        shape("M0-72 72 0 0 72-72 0Z", "url(#facet)", stroke=_GILT, stroke_width=3.5),
        line("M0-64 64 0 0 64-64 0Z", GOLD, 0.8, opacity=0.5),
        label("ROYAL", 0, -2, 23, GOLD),
        label("LUDO", 0.5, 21, 21, "#fff", letter_spacing=1),
        at(Point(0, -38), shape(star(7, 2.4, 4), GOLD)),
        at(Point(0, 40), shape(star(5, 1.8, 4), GOLD)),
    )
