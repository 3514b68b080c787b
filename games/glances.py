"""Where a saved game stands, in a few words for the hub.

These read the stored fields directly, so that the hub imports no game.
"""

from __future__ import annotations

from games.saves import ANY_GAME
from games.slot import Slot, Storage


def race(storage: Storage, name: str) -> str:
    """Empty unless a race has begun and nobody has won it."""
    match _peek(storage, name):
        case {"rolls": int(rolls), "squares": [*squares]} if rolls and _within(squares, 1, 99):
            return f"Terdepan di kotak {max(squares)}"
    return ""


def rooms(storage: Storage, name: str) -> str:
    """Tells of the latest room in which play has begun and nobody has won."""
    codes = _peek(storage, f"{name}:recent")
    for code in codes if isinstance(codes, list) else ():
        match _peek(storage, f"{name}:room:{code}"):
            case {"rolls": int(rolls), "red": [*red], "blue": [*blue]} if rolls:
                home = red.count(57), blue.count(57)
                if _within(red + blue, -1, 57) and max(home) < 4:
                    return f"Sampai rumah: {home[0]} lawan {home[1]}"
    return ""


def _peek(storage: Storage, name: str) -> object:
    return Slot(storage, name, ANY_GAME).peek()


def _within(values: list[object], least: int, most: int) -> bool:
    return bool(values) and all(type(value) is int and least <= value <= most for value in values)
