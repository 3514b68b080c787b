"""Draws the boards, pieces and icons in static/. `make generate` writes them."""

from papan.art import confetti, icon, kota, ludo, party, pawns


def drawings() -> dict[str, str]:
    """Each SVG, by its path under static/."""
    return {
        "boards/kota.svg": kota.board(),
        "boards/party.svg": party.board(),
        "boards/party-pawns.svg": pawns.sheet(),
        "boards/hub-kota.svg": kota.picture(),
        "boards/hub-party.svg": party.picture(),
        **ludo.drawings(),
        "boards/confetti.svg": confetti.shower(),
        "icons/icon.svg": icon.icon(rounded=True),
    }
