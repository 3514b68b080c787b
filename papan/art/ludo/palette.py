"""Royal Ludo's jewels and gold."""

from typing import NamedTuple

from games.ludo.rules import BLUE, RED
from games.ludo.tiles import COLOURS
from games.tones import tone
from papan.art.coats import deep, light
from papan.art.svg import linear, radial


class Jewel(NamedTuple):
    name: str
    light: str
    main: str
    deep: str
    dark: str


def _players(name: str, colour: str) -> Jewel:
    return Jewel(name, light(colour), colour, deep(colour), tone(colour, 1.5, "#61566e"))


JEWELS = (
    _players("red", COLOURS[RED]),
    _players("blue", COLOURS[BLUE]),
    Jewel("green", "#8cf0c0", "#35cf8b", "#12905c", "#07482f"),
    Jewel("yellow", "#ffe9a0", "#ffcc45", "#dc920f", "#6f4306"),
)
GOLD = "#ffd76a"
INK = "#12041f"
MARK = "#ffe45c"
BLAZE = "#ff7a1a"
NIGHT = "#1a0830"
GILT = "url(#gilt)"
GILDING = linear("gilt", "#fff2b8", "#e9ae38", "#ffe28a", "#b87718", x=1)
GROUND = linear("ground", "#4b1d7b", "#1c0a37", x=1)
IVORY = radial("ivory", "#fffefa", "#fff9e8", "#ecd9b0")


def polish(jewel: Jewel) -> str:
    """The gradient that goes by the jewel's name."""
    return linear(jewel.name, jewel.light, jewel.main, jewel.main, jewel.deep, x=1)
