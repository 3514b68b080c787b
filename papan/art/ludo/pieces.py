"""Ludo's pieces and marks, in the order that games/ludo/pieces.py counts them."""

from games.ludo.geometry import PIECE_RADIUS
from games.ludo.rules import PIECES, RED, SEATS
from papan.art.ludo.board import GOLD, JEWELS
from papan.art.svg import circle, label, radial, shape, sprite_sheet, tag


def sheet() -> str:
    definitions = [
        radial("shadow", *["#0a0214a0"] * 4, "#0a021400"),
        radial("glow", *[GOLD] * 4, f"{GOLD}00"),
        # Deep under the number, where white needs the contrast, and true to colour round it.
        *(
            radial(jewel.name, jewel.deep, jewel.deep, jewel.main, jewel.main)
            for jewel in JEWELS[: len(SEATS)]
        ),
    ]
    pieces = [_piece(seat, piece) for seat in SEATS for piece in PIECES]
    halo = circle(0, 0, PIECE_RADIUS + 15, "url(#glow)", opacity=0.85) + circle(
        0, 0, PIECE_RADIUS + 8.5, "#ffe45c", stroke="#1a0830", stroke_width=1.6
    )
    return sprite_sheet(definitions, [*pieces, halo, *map(_landing, SEATS)])


def _piece(seat: int, piece: int) -> str:
    jewel = JEWELS[seat]
    # Blue's outline is notched like a chip's, so the sides differ by more than colour.
    notches = circle(0, 0, 17.6, stroke=jewel.dark, stroke_width=3, stroke_dasharray="4.4 23.25")
    return "".join(
        (
            circle(0.5, 2.5, PIECE_RADIUS + 5, "url(#shadow)"),
            circle(0, 0, PIECE_RADIUS + 1.4, "#12041f"),
            circle(0, 0, PIECE_RADIUS, "#fff"),
            "" if seat == RED else tag("g", notches, stroke_linecap="butt", transform="rotate(38)"),
            circle(0, 0, PIECE_RADIUS - 2.8, f"url(#{jewel.name})"),
            shape("M-13.5-4A14 14 0 0 1 2-14Q-8-11-13.5-4Z", "#fff", opacity=0.7),
            label(str(piece + 1), 0, 8.2, 23, "#fff", **_edge(jewel.deep, 4.5)),
        )
    )


def _landing(seat: int) -> str:
    """A ring round the space, with arrows that still show round a piece about to be captured."""
    edge = _edge("#1a0830", 3.5)
    arrows = (
        shape("M0-21-6.5-31H6.5Z", "#ffe45c", transform=f"rotate({turn})", **edge)
        for turn in (45, 135, 225, 315)
    )
    ring = circle(0, 0, 14.5, stroke="#1a0830", stroke_width=9)
    return "".join((ring, circle(0, 0, 14.5, stroke=JEWELS[seat].main, stroke_width=5.5), *arrows))


def _edge(colour: str, width: float) -> dict[str, str | float]:
    return {"stroke": colour, "stroke_width": width, "paint_order": "stroke"}
