"""Where the pieces stand in a scene, at rest or on the move.

An edition's sprite sheet has a piece for each seat, and then a pointer for each side of one.
"""

from __future__ import annotations

from functools import lru_cache
from math import dist, pi, sin

from games.plane import BOARD, Point, Spot, Sprite, ease
from games.snakes.editions import KOTA, PARTY, Edition
from games.snakes.geometry import CELL, PIECE, along_snake, centre
from games.snakes.pointer import pointer
from games.snakes.rules import placed
from games.snakes.scene import Scene

LARGEST = 1.32  # the greatest scale of any piece, at rest or in a hop


def kota_tokens(scene: Scene, progress: float) -> list[Sprite]:
    spots = _spots(KOTA, scene, ease(progress))
    if scene.leaving is not None:
        if KOTA.snakes.get(scene.leaving) == scene.squares[scene.turn]:
            spots[scene.turn] = _down_snake(spots[scene.turn], scene.leaving, ease(progress))
        spots[scene.turn] = spots[scene.turn].popped(progress, 0.28)
    return _sprites(KOTA, scene, spots, front=scene.turn)


def party_pawns(scene: Scene, progress: float) -> list[Sprite]:
    spots = _spots(PARTY, scene, progress)
    if scene.leaving is not None:
        x, y, scale = spots[scene.turn]
        spots[scene.turn] = Spot(x, max(y - 14 * sin(pi * progress), PIECE * scale), scale)
    return _sprites(PARTY, scene, spots, front=scene.turn if scene.leaving else None)


def standing(edition: Edition, squares: tuple[int, ...]) -> list[Spot]:
    """Each seat's spot while nothing moves."""
    return list(_arrange(tuple(centre(edition, square) for square in squares), edition.places))


@lru_cache(maxsize=4)  # every frame of a step asks for the same two
def _arrange(middles: tuple[Point, ...], places: tuple[tuple[Spot, ...], ...]) -> list[Spot]:
    """A crowd outgrows its cell. At an edge it steps inwards, and its neighbours there give way."""
    steps = {at: _step_inwards(at, places[middles.count(at) - 1]) for at in middles}
    spots = []
    for seat, at in enumerate(middles):
        near = [(other, step) for other, step in steps.items() if dist(at, other) < 1.5 * CELL]
        dx = sum(step.x for other, step in near if step.x * (at.x - other.x) > 0) or steps[at].x
        dy = max((step.y * 0.6 for other, step in near if other.y < at.y), default=steps[at].y)
        x, y, scale = places[middles.count(at) - 1][middles[:seat].count(at)]
        crowds = sum(middles.count(other) > 1 for other, _ in near)
        fit = 0.83 if crowds > 1 else 1  # two pairs side by side would hide each other's faces
        spots.append(Spot(at.x + dx + x * fit, at.y + dy + y, scale * fit))
    return spots


def _step_inwards(middle: Point, places: tuple[Spot, ...]) -> Point:
    side = CELL / 2 + 0.7 * max(each.x for each in places)
    top = max(PIECE * each.scale - each.y for each in places)
    return Point(min(max(middle.x, side), BOARD - side) - middle.x, max(top - middle.y, 0))


def _sprites(edition: Edition, scene: Scene, spots: list[Spot], front: int | None) -> list[Sprite]:
    """Back to front."""
    seats = sorted(range(edition.players), key=lambda seat: (seat == front, spots[seat].y))
    mark = pointer(edition, spots, scene.turn) if scene.phase == "roll" else []
    return [*(Sprite(seat, spots[seat]) for seat in seats), *mark]


def _spots(edition: Edition, scene: Scene, part: float) -> list[Spot]:
    arrived = standing(edition, scene.squares)
    if scene.leaving is None:
        return arrived
    left = standing(edition, placed(scene.squares, scene.turn, scene.leaving))
    return [spot.towards(goal, part) for spot, goal in zip(left, arrived, strict=True)]


def _down_snake(straight: Spot, head: int, part: float) -> Spot:
    """Ride the snake's back, easing on at its head and off at its tail."""
    on_snake = Spot(*along_snake(KOTA, head, part), straight.scale)
    return straight.towards(on_snake, min(1.0, 8 * part, 8 * (1 - part)))
