"""A player has one colour, and its other tones follow from that."""

from __future__ import annotations


def tone(colour: str, power: float, glass: str = "#ffffff") -> str:
    """A power under 1 makes it lighter, and one over 1 richer. It is then seen through `glass`."""
    pairs = zip(channels(colour), channels(glass), strict=True)
    return "#" + bytes(round((own / 255) ** power * most) for own, most in pairs).hex()


def accent(colour: str) -> str:
    """Dark enough to outline it."""
    return tone(colour, 1.7, "#857c8f")


def channels(colour: str) -> tuple[int, ...]:
    if len(colour) != 7 or colour.rstrip("0123456789abcdefABCDEF") != "#":
        raise ValueError(f"write the colour {colour!r} with six digits, as in '#1f7ff5'")
    return tuple(bytes.fromhex(colour[1:]))
