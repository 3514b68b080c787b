"""The app's icon: a die whose pips are the games' colours."""

from games.plane import Point
from papan.art.svg import at, circle, document, square

_PIPS = (
    (-56, -56, "#ff4966"),
    (56, -56, "#1f9bf0"),
    (0, 0, "#5a2596"),
    (-56, 56, "#22b573"),
    (56, 56, "#f5a70a"),
)


def icon(*, rounded: bool) -> str:
    """The square one keeps the die within the middle circle that every launcher's mask spares."""
    die = at(
        Point(256, 252),
        square(-112, -98, 224, "#d9bd8a", rx=48),
        square(-112, -112, 224, "#fff8e8", rx=48),
        *(circle(x, y, 25, colour) for x, y, colour in _PIPS),
        turn=-10,
        scale=1.55 if rounded else 1.25,
    )
    ground = square(0, 0, 512, "#1c1440", rx=112 if rounded else 0)
    return document(ground, die, width=512, height=512)
