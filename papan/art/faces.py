"""The heads of Party's snakes: round and bare, and nothing like a pawn's."""

from games.plane import Point
from papan.art.svg import at, circle, ellipse, line, shape, tag, use

OUTLINE = "#2a8034"
_TONGUE = line("M0 15v8l-3.5 4M0 23l3.5 4", "#f0304a", 3)
_SMILE = line("M-11 9Q0 18 11 9", OUTLINE, 2)
_LAUGH = shape("M-10 8Q0 11 10 8 8 18 0 18-8 18-10 8Z", "#7a1420") + ellipse(
    0, 15.5, 4, 2.3, "#f77"
)
_FANGS = shape("M-7.5 11.5-5.5 17-3 13ZM7.5 11.5 5.5 17 3 13Z", "#fff")
# Where each looks, and its mouth.
_MOODS = (
    (Point(1.6, 1.4), _TONGUE + _SMILE),
    (Point(-1.6, 1), _LAUGH),
    (Point(-2, 0.4), _TONGUE + _FANGS + _SMILE),
    (Point(0, 2), _TONGUE + _SMILE),
)


def parts() -> str:
    """Facing down. The outline is open where the neck joins."""
    skull = "M-14.7-19C-17-13-22.5-9-22.5 2-22.5 14-12 21 0 21S22.5 14 22.5 2C22.5-9 17-13 14.7-19"
    side = (
        ellipse(9.5, -5, 7.6, 8.2, "#fff", stroke=OUTLINE, stroke_width=1.5),
        ellipse(3, 6, 1, 1.4, OUTLINE),
    )
    pupil = circle(0, 0, 4.2, "#12301a") + circle(-1.3, -1.6, 1.4, "#fff")
    return tag(
        "defs",
        tag(
            "g",
            ellipse(1.5, 5, 24, 20, "#123", opacity=0.14),
            shape(skull, "inherit", stroke=OUTLINE, stroke_width=2.3),
            ellipse(0, 10.5, 15, 8.5, "#d9f7a0", opacity=0.6),
            tag("g", *side, id="side"),
            use("side", transform="scale(-1 1)"),
            id="head",
        ),
        tag("g", at(Point(-9, -5), pupil), at(Point(9, -5), pupil), id="pupils"),
    )


def head(skin: str, mood: int, point: Point, heading: float) -> str:
    (x, y), mouth = _MOODS[mood % len(_MOODS)]
    return at(
        point, use("head", fill=skin), use("pupils", x=x, y=y), mouth, turn=round(heading - 90)
    )
