"""Retired names of Snakes and Ladders."""

from typing import NamedTuple

from games.captions import Caption
from games.plane import Point
from games.retired.restore import restore
from games.snakes.editions import KOTA, PARTY, Edition
from games.snakes.geometry import CELL, centre
from games.snakes.kota import NAMES
from games.snakes.rules import Move
from games.snakes.scene import Scene


class Label(NamedTuple):
    text: str
    x: float
    y: float
    size: float
    colour: str
    halo: str


def square_at(edition: Edition, point: Point) -> int:
    column, from_top = (min(9, max(0, int(part // CELL))) for part in point)
    first = (9 - from_top) * 10 + 1
    return first + abs(column - int(centre(edition, first).x // CELL))


def neighbours(edition: Edition, square: int) -> set[int]:
    x, y = centre(edition, square)
    sides = (Point(x - CELL, y), Point(x + CELL, y), Point(x, y - CELL), Point(x, y + CELL))
    return {square_at(edition, side) for side in sides} - {square}


def recap(move: Move) -> str:
    squares = (move.start, move.landing, *([move.end] if move.end != move.landing else []))
    return f"{NAMES[move.seat]} dapat {move.die} · {' → '.join(map(str, squares))}"


def caption(scene: Scene) -> Caption:
    return Caption(scene.message, scene.mood)


def crossed(edition: Edition, move: Move) -> set[int]:
    return {*range(move.start, move.landing + 1), move.end}


def last_seat(scene: Scene) -> int | None:
    return scene.trace.seat if scene.trace else scene.turn if scene.rolls else None


def _number(edition: Edition, square: int) -> Label:
    x, y = centre(edition, square)
    return Label(str(square), x - edition.build.lane.x, y - 13, 25, "#072552", "#ffffff")


restore("games.plane", Label)
restore("games.snakes.geometry", square_at, neighbours)
restore("games.snakes.kota", recap)
restore("games.snakes.scene", caption)
restore("games.snakes.trail", crossed)
restore("games.snakes.scene.Scene", last_seat=property(last_seat))
restore(
    "games.snakes.pieces",
    PAWN_TILES=(0, 1, 2, 3),
    HALO_TILES=(4, 5, 6, 7),
    MAT_TILE=8,
    MAT_COLOUR="#34124f",
    kota_number=lambda square: _number(KOTA, square),
    party_number=lambda square: _number(PARTY, square),
    kota_labels=lambda scene: tuple(_number(KOTA, n) for n in sorted({*scene.squares})),
    party_labels=lambda scene: tuple(_number(PARTY, n) for n in sorted({*scene.squares})),
)
