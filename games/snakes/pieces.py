"""Where the pieces stand in a scene, at rest or on the move."""

from __future__ import annotations

from math import pi, sin

from games.plane import Spot, Sprite, ease
from games.snakes.geometry import along_snake, centre
from games.snakes.rules import KOTA, PARTY, Edition, placed
from games.snakes.scene import Scene

# Party's sheet: the four pawns, each one's halo for its turn, and the mat under a crowd.
HALO_TILES = (4, 5, 6, 7)
MAT_TILE = 8

# Each seat's place in a shared square.
_SHARED = {
    "kota": (Spot(-13, 12, 0.76), Spot(14, -7, 0.76)),
    "party": (Spot(-18, 15, 0.66), Spot(-18, -17, 0.66), Spot(18, -17, 0.66), Spot(18, 15, 0.66)),
}


def kota_tokens(scene: Scene, progress: float) -> list[Spot]:
    spots = _spots(KOTA, scene, ease(progress))
    if scene.leaving is None:
        return spots
    if KOTA.snakes.get(scene.leaving) == scene.squares[scene.turn]:
        spots[scene.turn] = _down_snake(spots[scene.turn], scene.leaving, ease(progress))
    spots[scene.turn] = spots[scene.turn].popped(progress, 0.28)
    return spots


def party_pawns(scene: Scene, progress: float) -> list[Sprite]:
    """Back to front."""
    spots = _spots(PARTY, scene, progress)
    ground = spots[scene.turn]
    hopping = None if scene.leaving is None else scene.turn
    if hopping is not None:
        spots[hopping] = ground._replace(y=ground.y - 12 * sin(pi * progress))
    standing = [square for seat, square in enumerate(scene.squares) if seat != hopping]
    # Two pawns would leave half a mat bare, like a hole in the board.
    crowded = {square for square in standing if standing.count(square) > 2}
    seats = sorted(range(PARTY.players), key=lambda seat: (seat == hopping, spots[seat].y))
    return [
        *(Sprite(MAT_TILE, Spot(*centre(PARTY, square))) for square in crowded),
        Sprite(HALO_TILES[scene.turn], ground),
        *(Sprite(seat, spots[seat]) for seat in seats),
    ]


def _spots(edition: Edition, scene: Scene, part: float) -> list[Spot]:
    arrived = _standing(edition, scene.squares)
    if scene.leaving is None:
        return arrived
    left = _standing(edition, placed(scene.squares, scene.turn, scene.leaving))
    return [spot.towards(goal, part) for spot, goal in zip(left, arrived, strict=True)]


def _standing(edition: Edition, squares: tuple[int, ...]) -> list[Spot]:
    spots = []
    for square, shared in zip(squares, _SHARED[edition.name], strict=True):
        x, y = centre(edition, square)
        alone = squares.count(square) == 1
        spots.append(Spot(x, y) if alone else Spot(x + shared.x, y + shared.y, shared.scale))
    return spots


def _down_snake(straight: Spot, head: int, part: float) -> Spot:
    """Ride the snake's back, easing on at its head and off at its tail."""
    on_snake = Spot(*along_snake(KOTA, head, part), straight.scale)
    return straight.towards(on_snake, min(1.0, 8 * part, 8 * (1 - part)))
