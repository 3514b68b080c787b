"""Ular Tangga Party's board: cream and pink cells, cyan ladders and smiling snakes."""

from functools import partial
from math import cos, radians

from games.plane import Point
from games.snakes.editions import PARTY, Edition, Winding
from games.snakes.geometry import CELL, centre
from games.snakes.pieces import party_number
from games.snakes.rules import GOAL, START
from papan.art import pawns
from papan.art.grid import checkerboard, close_up, numbers, seams
from papan.art.jumps import LadderLook, SnakeLook, jumps
from papan.art.svg import (
    at,
    circle,
    crown,
    document,
    ellipse,
    line,
    radial,
    shape,
    square,
    tag,
    use,
)

_OUTLINE = "#0d5a2b"
# Two, so that snakes which cross don't read as one.
_GREENS = {"leaf": ("#c2f88e", "#5acb3c", "#36a532"), "jade": ("#8cecae", "#17a556", "#0d8443")}


def board() -> str:
    start, goal = centre(PARTY, START), centre(PARTY, GOAL)
    bites, climbs = (party_number(min(table)).halo for table in (PARTY.snakes, PARTY.ladders))
    return document(
        *_ground(),
        square(goal.x - CELL / 2, goal.y - CELL / 2, CELL, party_number(GOAL).halo),
        at(Point(goal.x, goal.y + 19), crown("#f08a00"), scale=0.66),
        at(Point(start.x, start.y + 18), line("M-13 0H13L6-6M13 0 6 6", "#d9482f", 4)),
        tag("defs", _hazard(), _fangs(bites), _signpost(climbs)),
        *_on_each(PARTY.snakes, "hazard"),
        *_jumps(PARTY),
        # A tail or a crossed foot leaves in doubt where a jump begins.
        *_on_each(PARTY.snakes, "fangs"),
        *_on_each(PARTY.ladders, "signpost"),
        numbers(party_number),
    )


def picture() -> str:
    """For the hub."""
    corner = PARTY._replace(
        ladders={80: 99},
        snakes={98: 79},
        windings={98: Winding(14, 3, -13, Point(16, -18), Point(6, 2))},
    )
    stands = (Point(40, 36), Point(27, 108), Point(188, 106), Point(182, 178))
    guests = (at(stand, pawns.pawn(seat), scale=0.9) for seat, stand in enumerate(stands))
    return close_up((*_ground(), *_jumps(corner), pawns.parts(), *guests))


def _ground() -> list[str]:
    return [checkerboard(party_number(2).halo, party_number(1).halo), line(seams(), "#e5aaa8", 1.6)]


def _jumps(edition: Edition) -> list[str]:
    ladder = LadderLook("#0b3778", "#2fd5f6", "#c6f8ff", "#1a4fa8")
    skins, snakes = [], []
    for name, (light, body, dark) in _GREENS.items():
        skins.append(radial(name, light, body, dark, cx=0.4, cy=0.3, r=0.75))
        snakes.append(SnakeLook(_OUTLINE, body, dark, light, dark, partial(_place_head, name)))
    return [tag("defs", *skins, tag("g", *_head(), id="head")), *jumps(edition, ladder, *snakes)]


def _on_each(starts: dict[int, int], mark: str) -> list[str]:
    return [use(mark, x=x, y=y) for x, y in (centre(PARTY, start) for start in starts)]


def _hazard() -> str:
    """Warning stripes across the square that bites."""
    stripes = "M-35-35h18l-18 18zM1-35h18l-54 54V1zM35-33v18l-50 50h-18zM35 3v18L21 35H3z"
    return tag("g", square(-35, -35, 70, "#ffd0c8"), shape(stripes, "#ff8a80"), id="hazard")


def _fangs(red: str) -> str:
    return tag(
        "g",
        shape("M-20 2l7 17 7-17zM20 2l-7 17-7-17z", "#fff"),
        tag("rect", x=-26, y=-29, width=52, height=34, rx=13, fill=red),
        stroke="#6d0716",
        stroke_width=2.4,
        id="fangs",
    )


def _signpost(blue: str) -> str:
    """It points up."""
    return shape(
        "M0-35 22-24V1q0 4-4 4h-36q-4 0-4-4v-25z",
        blue,
        stroke="#1257c4",
        stroke_width=2.4,
        id="signpost",
    )


def _place_head(skin: str, point: Point, heading: float) -> str:
    # The face stays upright, and only leans the way that the snake is going.
    return at(point, use("head", fill=f"url(#{skin})"), turn=round(-14 * cos(radians(heading))))


def _head() -> list[str]:
    radius = PARTY.build.head - 1.5
    eye = (
        ellipse(10, -3, 8, 9, "#fff", stroke=_OUTLINE, stroke_width=1.6),
        circle(9, -2, 4.6, "#14211a"),
        circle(7.5, -4, 1.6, "#fff"),
    )
    return [
        ellipse(2, 3, radius + 3, radius, "#012", opacity=0.2),
        ellipse(0, 0, radius, radius - 3, "inherit", stroke=_OUTLINE, stroke_width=3),
        shape("M-13 9Q0 13 13 9 9 20 0 20-9 20-13 9Z", "#6b1420"),
        ellipse(0, 17.5, 5, 2.5, "#ff6f86"),
        tag("g", *eye, id="eye"),
        use("eye", transform="scale(-1 1)"),
    ]
