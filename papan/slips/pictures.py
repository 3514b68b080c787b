"""Draws every board without saving it, to find what can't be played or drawn."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from traceback import extract_tb

from games.plane import BOARD
from papan.builder.checkout import ROOT
from papan.slips.source import Slip, holding
from papan.slips.values import EDITIONS, TIMED, WORDS


@cache
def _drawings() -> str:
    return "".join(import_module("papan.art").drawings().values())


def colours() -> list[str]:
    found = re.findall(r' (?:fill|stroke|stop-color)="([^"]*)"', _drawings())
    return sorted({*found})


def undrawable() -> Iterator[Slip]:
    try:
        for path in (*TIMED, WORDS):
            import_module(path.removesuffix(".py").replace("/", "."))
        _drawings()
    except Exception as error:
        yield from _blamed(error)
    else:
        yield from _straying_snakes()


def _blamed(error: Exception) -> list[Slip]:
    if type(error).__name__ == "BadBoard":  # its module has failed, so it can't be imported
        return [Slip(EDITIONS, 0, f"{error}.")]
    quoted = re.match("write the colour '(.*?)'", str(error))
    frames = [
        it for it in extract_tb(error.__traceback__) if Path(it.filename).is_relative_to(ROOT)
    ]
    # A constant is worked out as its module is imported, perhaps by a function that is sound.
    frame = next((it for it in reversed(frames) if it.name == "<module>"), frames[-1])
    where = Path(frame.filename).relative_to(ROOT).as_posix()
    problem = f"{type(error).__name__}: {error}."
    return [*(holding(quoted[1], f"{error}.") if quoted else ())] or [
        Slip(where, frame.lineno or 0, problem)
    ]


def _straying_snakes() -> Iterator[Slip]:
    from games.snakes.editions import KOTA, PARTY  # noqa: PLC0415
    from games.snakes.geometry import ribs  # noqa: PLC0415

    for edition in (KOTA, PARTY):
        for top in edition.snakes:
            if not all(0 <= part <= BOARD for rib in ribs(edition, top) for part in rib.point):
                problem = f"{edition.name}'s snake from {top} winds off the board."
                yield Slip(
                    EDITIONS, 0, f"{problem} Give its Winding smaller numbers, or delete it."
                )
