"""Ludo's pieces and marks, in the order that games/ludo/pieces.py counts them."""

from games.ludo.geometry import PIECE_RADIUS
from games.ludo.rules import PIECES, RED, SEATS
from papan.art.ludo import GOLD, JEWELS
from papan.art.svg import circle, label, line, linear, radial, shape, sprite_sheet, star


def sheet() -> str:
    definitions = [
        linear("gloss", "#ffffffb0", "#ffffff00"),
        radial("shadow", *["#0a0214a0"] * 4, "#0a021400"),
        radial("glow", *[GOLD] * 4, f"{GOLD}00"),
        # Deep under the number, where white needs the contrast, and true to colour round it.
        *(
            radial(jewel.name, jewel.deep, jewel.deep, jewel.deep, jewel.main, jewel.main)
            for jewel in JEWELS[: len(SEATS)]
        ),
    ]
    pieces = [_piece(seat, piece) for seat in SEATS for piece in PIECES]
    halo = circle(0, 0, PIECE_RADIUS + 14, "url(#glow)", opacity=0.85) + circle(
        0, 0, PIECE_RADIUS + 4, "#1a0830", stroke="#fff1a8", stroke_width=3
    )
    return sprite_sheet(definitions, [*pieces, halo, *map(_landing, SEATS)])


def _piece(seat: int, piece: int) -> str:
    jewel = JEWELS[seat]
    edge: dict[str, str | float] = {"stroke": jewel.dark, "stroke_width": 1.2}
    # Blue's outline is milled like a coin, so the sides differ by more than colour.
    outline = (
        circle(0, 0, PIECE_RADIUS, "#fff", **edge)
        if seat == RED
        else shape(star(PIECE_RADIUS + 2.4, PIECE_RADIUS - 1.4, 12), "#fff", **edge)
    )
    return "".join(
        (
            circle(0.5, 2.5, PIECE_RADIUS + 5, "url(#shadow)"),
            outline,
            circle(0, 0, PIECE_RADIUS - 2.8, f"url(#{jewel.name})"),
            shape("M-13-6A14.3 14.3 0 0 1 13-6Q0-12.5-13-6Z", "url(#gloss)"),
            label(str(piece + 1), 0, 8.2, 23, "#fff"),
        )
    )


def _landing(seat: int) -> str:
    """A target that is wider than a piece, so that it shows round one about to be captured."""
    sights = "M0-30v7M0 30v-7M-30 0h7M30 0h-7"
    return "".join(
        (
            line(sights, "#1a0830", 6.5),
            circle(0, 0, 23, stroke="#1a0830", stroke_width=6.5),
            line(sights, "#fff1a8", 3.2),
            circle(0, 0, 23, stroke="#fff1a8", stroke_width=3.2),
            circle(0, 0, 10, JEWELS[seat].main, stroke="#1a0830", stroke_width=2, opacity=0.9),
        )
    )
