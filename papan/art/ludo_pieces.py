"""Ludo's pieces and marks, in the order that games/ludo/pieces.py counts them."""

from games.ludo.geometry import PIECE_RADIUS
from games.ludo.rules import PIECES, RED, SEATS
from papan.art.ludo import GOLD, JEWELS
from papan.art.svg import circle, label, linear, radial, shape, sprite_sheet, star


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
    halo = circle(0, 0, PIECE_RADIUS + 17, "url(#glow)", opacity=0.85) + circle(
        0, 0, PIECE_RADIUS + 7, "#ffe45c", stroke="#1a0830", stroke_width=1.6
    )
    return sprite_sheet(definitions, [*pieces, halo, *map(_landing, SEATS)])


def _piece(seat: int, piece: int) -> str:
    jewel = JEWELS[seat]
    edge: dict[str, str | float] = {
        "stroke": "#12041f",
        "paint_order": "stroke",
        "stroke_width": 3.4,
    }
    # Blue's outline is milled like a coin, so the sides differ by more than colour.
    outline = (
        circle(0, 0, PIECE_RADIUS, "#fff", **edge)
        if seat == RED
        else shape(star(PIECE_RADIUS + 1.6, PIECE_RADIUS - 1.6, 12), "#fff", **edge)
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
    """The space lit up, with arrows that still show round a piece about to be captured."""
    edge: dict[str, str | float] = {"stroke": "#1a0830", "paint_order": "stroke", "stroke_width": 4}
    arrows = (
        shape("M0-20-8-33H8Z", "#ffe45c", transform=f"rotate({turn})", **edge)
        for turn in (45, 135, 225, 315)
    )
    return "".join(
        (circle(0, 0, 16, "#ffe45c", **edge), circle(0, 0, 10.5, JEWELS[seat].deep), *arrows)
    )
