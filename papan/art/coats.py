"""The tones of each player's colour that the pieces and the cards share."""

from games.ludo.tiles import COLOURS
from games.snakes.editions import PARTY
from games.tones import accent, channels, tone

_LARGE_TEXT, _SMALL_TEXT = 3.3, 5.5  # contrast ratios, with a margin over WCAG's 3 and 4.5


def light(colour: str) -> str:
    return tone(colour, 0.45)


def pale(colour: str) -> str:
    return "#" + bytes(round(153 + 0.4 * channel) for channel in channels(colour)).hex()


def deep(colour: str, contrast: float = _SMALL_TEXT) -> str:
    """Dark enough for white words to be read on."""
    colour = tone(colour, 1.5, "#dab2d8")
    while 1.05 / (_luminance(colour) + 0.05) < contrast:
        colour = tone(colour, 1.04, "#fbfeff")
    return colour


def stylesheet() -> str:
    seats = {
        f"party-{n}": {"coat": main, "accent": accent(main), "deep": deep(main, _LARGE_TEXT)}
        for n, main in enumerate(PARTY.coats, 1)
    } | {f"ludo-{n}": {"coat": main, "deep": deep(main)} for n, main in enumerate(COLOURS, 1)}
    listed = "".join(
        f"  --{seat}-{name}: {colour};\n"
        for seat, tones in seats.items()
        for name, colour in tones.items()
    )
    return f"/* Written by `make boards`, from papan/art/coats.py. */\n\n:root {{\n{listed}}}\n"


def _luminance(colour: str) -> float:
    red, green, blue = (float((channel / 255) ** 2.2) for channel in channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
