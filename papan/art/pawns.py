"""Party's four pawn characters. Headgear and a badge tell them apart without colour."""

from games.plane import Point
from games.snakes.editions import PARTY
from games.tones import accent, tone
from papan.art.coats import deep, light
from papan.art.svg import at, circle, ellipse, radial, shape, star, tag, use

# Short and stout, so that four fit on a square with every face showing.
_BODY = "M-11 5C-12 12-19.5 14-19.5 23Q-19.5 29 0 29 19.5 29 19.5 23C19.5 14 12 12 11 5Z"
# A cap, a bow, a party hat and a farmer's hat: each part, and its colour or its tone.
_HEADGEAR = (
    (
        ("M-18.5-16C-17-33 15-34 18-20Q24-20 24-15 6-21-18.5-16Z", "deep"),
        ("M-5-24a3 3 0 1 0 6 0 3 3 0 1 0-6 0", "#fff"),
    ),
    (
        ("M9-23C-2-35-12-14 8-20ZM13-22C27-30 26-6 12-18Z", "#fff0f4"),
        ("M7-21.5a3.8 3.8 0 1 0 7.6 0 3.8 3.8 0 1 0-7.6 0", "light"),
    ),
    (
        ("M20-13 19-27-5-26Q6-16 20-13Z", "#ff6a1a"),
        ("M16-27a3.6 3.6 0 1 0 7.2 0 3.6 3.6 0 1 0-7.2 0", "#fff"),
    ),
    (
        ("M-24-16 0-28.5 24-16Q0-14-24-16Z", "#ffd977"),
        ("M-8-24.3 0-28.5 8-24.3Q0-22-8-24.3Z", "main"),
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
        ellipse(7.6, -7, 6.2, 6.8, "#fff", stroke_width=0.9),
        circle(7, -6.4, 4, "#1b1420", stroke="none"),
        circle(5.5, -8, 1.4, "#fff", stroke="none"),
        ellipse(13.5, 1.5, 3, 1.9, "#fff", stroke="none", opacity=0.4),
    )
    smile = tag("path", d="M-4 2Q0 6 4 2", fill="none", stroke_width=1.8)
    return (
        radial("shadow", "#3c0505e0", "#3c0505b0", "#3c050500")
        + tag("g", tag("path", d=_BODY), tag("ellipse", cy=-7.5, rx=21.3, ry=19), id="figure")
        + tag("g", tag("g", *eye, id="eye"), use("eye", transform="scale(-1 1)"), smile, id="face")
    )


def pawn(seat: int) -> str:
    main = PARTY.coats[seat]
    tones = {"light": light(main), "main": main, "deep": deep(main)}
    headgear = "".join(shape(path, tones.get(fill, fill)) for path, fill in _HEADGEAR[seat])
    shade = tone(main, 1.3, "#f2f2f2")
    return tag(
        "g",
        radial(f"coat-{seat}", light(main), main, shade, cx=0.35, cy=0.25, r=0.85),
        ellipse(1, 28, 34, 12, "url(#shadow)"),
        # A white edge keeps the green pawn clear of the snakes and the blue one of the ladders.
        at(Point(1, 3), use("figure"), headgear, stroke="#2a0404", stroke_width=16, opacity=0.24),
        at(
            Point(0.4, 1),
            use("figure"),
            headgear,
            stroke="#2a0404",
            stroke_width=11.4,
            opacity=0.95,
        ),
        # Heavier round the body alone, since a wider hat would hide the face behind it.
        at(Point(0, 2.5), use("figure"), stroke="#2a0404", stroke_width=14.4),
        tag("g", use("figure"), headgear, stroke="#fff", stroke_width=8.4),
        tag(
            "g",
            use("figure", fill=f"url(#coat-{seat})"),
            use("face"),
            tag("g", headgear, stroke_width=2),
            at(Point(0, 20.3), shape(_BADGES[seat], "#fff"), scale=0.8, stroke_width=1),
            stroke=accent(main),
            stroke_width=3.2,
        ),
        id=f"piece-{seat}",
    )
