"""Draws the boards, pieces and icons in static/. `make generate` writes them."""

from papan.art import confetti, icon, kota, ludo, party


def drawings() -> dict[str, str]:
    """Each SVG, by its path under static/."""
    return {
        **kota.drawings(),
        **party.drawings(),
        **ludo.drawings(),
        "boards/confetti.svg": confetti.shower(),
        "icons/icon.svg": icon.icon(rounded=True),
    }
