"""Room codes: making them, and reading them as people type and paste them."""

from __future__ import annotations

import unicodedata
from random import Random

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without the look-alikes 0, O, 1, I and L
LENGTH = 6
_MAX_TYPED = 64
_NOISE_CATEGORIES = {"Zs", "Zl", "Zp", "Pd", "Cc", "Cf"}  # spaces, dashes and invisibles
# The same kinds of character that Unicode files elsewhere: minus, joiner, fillers, selectors.
_NOISE = {"\u2212", "\u034f", "\u115f", "\u1160", "\u2800", *map(chr, range(0xFE00, 0xFE10))}


class NoCode(Exception):
    """Nothing was typed."""


class RoomNotFound(Exception):
    """What was typed names no room on this device."""


def new_code(rng: Random) -> str:
    return "".join(rng.choice(ALPHABET) for _ in range(LENGTH))


def is_code(text: object) -> bool:
    return isinstance(text, str) and len(text) == LENGTH and set(text) <= set(ALPHABET)


def read_code(typed: str) -> str:
    """The code in what was typed. Raises NoCode or RoomNotFound."""
    if len(typed) > _MAX_TYPED:
        raise RoomNotFound
    code = "".join(
        character
        for character in unicodedata.normalize("NFKC", typed).upper()
        if character not in _NOISE and unicodedata.category(character) not in _NOISE_CATEGORIES
    )
    if not code:
        raise NoCode
    if not is_code(code):
        raise RoomNotFound
    return code
