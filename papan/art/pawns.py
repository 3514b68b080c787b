"""Party's four pawn characters. Headgear and a badge tell them apart without colour."""

from games.plane import Point
from games.snakes.editions import PARTY
from papan.art.svg import at, circle, ellipse, radial, shape, star, tag, use

_LIGHTS = ("#8fd0ff", "#ffabc2", "#fff3a0", "#9af5bb")
_SHADES = ("#135fd6", "#de2458", "#f5a800", "#09a04e")
_BODY = "M-10 5C-11 13-19.5 15-19.5 26Q-19.5 33 0 33 19.5 33 19.5 26C19.5 15 11 13 10 5Z"
# A cap, a bow, a party hat and a farmer's hat: each part, and its colour.
_HEADGEAR = (
    (("M-17-16C-18-35 14-36 16-20Q22-20 22-15 6-21-17-16Z", "#1650c0"), ("M-4-27h6v4h-6Z", "#fff")),
    (
        ("M6-25C-10-43-18-15 5-21ZM10-24C23-35 23-9 9-20Z", "#fff0f4"),
        ("M4-23a3.8 3.8 0 1 0 7.6 0 3.8 3.8 0 1 0-7.6 0", "#ff8fb0"),
    ),
    (
        ("M-16-15-11-32 10-23Q0-15-16-15Z", "#ff7a1a"),
        ("M-15-31.5a3.6 3.6 0 1 0 7.2 0 3.6 3.6 0 1 0-7.2 0", "#fff"),
    ),
    (
        ("M-20-17 0-35 20-17Q0-13-20-17Z", "#fff0c9"),
        ("M-8-27.8 0-35 8-27.8Q0-25-8-27.8Z", "#16c463"),
    ),
)
# A diamond, a heart, a star and a triangle.
_BADGES = (
    "M0-7 6 0 0 7-6 0Z",
    "M0 6C-13-2-4-10 0-3.5 4-10 13-2 0 6Z",
    star(7.5, 3.7),
    "M0-6 7 5H-7Z",
)


def parts() -> str:
    """What every pawn is made of."""
    eye = (
        ellipse(7, -5.5, 5.6, 6.4, "#fff", stroke_width=0.8),
        circle(6.5, -4.8, 3.6, "#1b1420", stroke="none"),
        circle(5.3, -6.4, 1.3, "#fff", stroke="none"),
        ellipse(12, 3, 2.8, 1.8, "#fff", stroke="none", opacity=0.35),
    )
    smile = tag("path", d="M-4 4.5Q0 8.5 4 4.5", fill="none", stroke_width=1.7)
    return (
        radial("shadow", "#3c0505e0", "#3c0505c0", "#3c050500")
        + tag("g", tag("path", d=_BODY), tag("ellipse", cy=-6.5, rx=18.8, ry=18.5), id="figure")
        + tag("g", tag("g", *eye, id="eye"), use("eye", transform="scale(-1 1)"), smile, id="face")
    )


def pawn(seat: int) -> str:
    main, accent = PARTY.coats[seat]
    headgear = "".join(shape(*part) for part in _HEADGEAR[seat])
    return tag(
        "g",
        radial(f"coat-{seat}", _LIGHTS[seat], main, _SHADES[seat], cx=0.35, cy=0.25, r=0.85),
        ellipse(1, 30, 29, 10, "url(#shadow)"),
        # A white edge keeps the green pawn clear of the snakes and the blue one of the ladders.
        at(Point(0.6, 1), use("figure"), headgear, stroke="#2a0404", stroke_width=10, opacity=0.5),
        tag("g", use("figure"), headgear, stroke="#fff", stroke_width=7.6),
        tag(
            "g",
            use("figure", fill=f"url(#coat-{seat})"),
            use("face"),
            headgear,
            at(Point(0, 22.5), shape(_BADGES[seat], "#fff"), stroke_width=1),
            stroke=accent,
            stroke_width=3.5,
        ),
        id=f"piece-{seat}",
    )
