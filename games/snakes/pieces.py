"""Where the pieces stand in a scene, at rest or on the move, and the numbers that go over them."""

from __future__ import annotations

from functools import lru_cache
from math import pi, sin

from games.plane import Label, Point, Spot, Sprite, ease
from games.snakes.editions import KOTA, PARTY, Edition
from games.snakes.geometry import along_snake, centre, neighbours
from games.snakes.rules import GOAL, START, placed
from games.snakes.scene import Scene
from games.snakes.trail import crossed

# Party's sheet: the four pawns, each one's halo for its turn, and the mat that they stand on.
PAWN_TILES = (0, 1, 2, 3)
HALO_TILES = (4, 5, 6, 7)
MAT_TILE = 8
MAT_COLOUR = "#34124f"

# 11 CSS px on the smallest board of each.
_KOTA_TYPE, _PARTY_TYPE = 25, 27
_DIGIT = 0.556  # its width in Arial, against the type's size
# Where one, two, three or four pawns leave room for their square's number.
_BESIDE_PAWNS = (Point(-18, -13), Point(0, -14), Point(-16, -13), Point(0, 33))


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
    x, y, scale = spots[scene.turn]
    hopping = None if scene.leaving is None else scene.turn
    if hopping is not None:
        spots[hopping] = Spot(x, y - 12 * sin(pi * progress), scale)
    seats = sorted(range(PARTY.players), key=lambda seat: (seat == hopping, spots[seat].y))
    return [
        *_mats(scene.squares, scene.turn),
        # It shrinks less than its pawn does, so that it still shows in a crowd.
        Sprite(HALO_TILES[scene.turn], Spot(x, y, 0.5 + 0.75 * scale)),
        *(Sprite(PAWN_TILES[seat], spots[seat]) for seat in seats),
    ]


def kota_number(square: int) -> Label:
    """As it is printed on the board: in the upper left corner."""
    x, y = centre(KOTA, square)
    text = str(square)
    ink, halo = "#072552", "#eefaff" if square % 2 else "#a5e2fb"
    if square in (START, GOAL):
        ink, halo = "#ffffff", "#0a1f5c"
    return Label(
        text, x - 32 + round(len(text) * _DIGIT * _KOTA_TYPE / 2), y - 13, _KOTA_TYPE, ink, halo
    )


def party_number(square: int) -> Label:
    """As it is printed on the board: centred, and lifted clear of a snake's head."""
    x, y = centre(PARTY, square)
    ink, halo = "#46161a", "#fff8e3" if square % 2 else "#ffdfdc"
    if square in PARTY.snakes:
        ink, halo = "#ffffff", "#c8102e"
    elif square in PARTY.ladders:
        ink, halo = "#0b2f6b", "#c9f4ff"
    elif square == GOAL:
        halo = "#ffdf70"
    lift = 12 if square in PARTY.snakes.values() else 2
    return Label(str(square), x, y - lift, _PARTY_TYPE, ink, halo)


def kota_labels(scene: Scene) -> tuple[Label, ...]:
    """The numbers that tokens or the trail would hide."""
    return tuple(map(kota_number, sorted({*scene.squares, *_under_trail(KOTA, scene)})))


def party_labels(scene: Scene) -> tuple[Label, ...]:
    """The numbers that pawns or the trail would hide."""
    in_use = _waiting(scene.squares, scene.turn)
    touched = _under_trail(PARTY, scene)
    if scene.leaving is None:
        in_use.add(scene.squares[scene.turn])
        touched |= neighbours(PARTY, scene.squares[scene.turn])  # by the halo's rays
    labels = [party_number(square) for square in sorted(touched - in_use)]
    for square in sorted(in_use):
        x, y = centre(PARTY, square)
        # The goal's three digits would cover a face in any corner.
        room = _BESIDE_PAWNS[-1 if square == GOAL else scene.squares.count(square) - 1]
        labels.append(
            Label(str(square), x + room.x, y + room.y, _PARTY_TYPE, "#ffffff", MAT_COLOUR)
        )
    return tuple(labels)


def standing(edition: Edition, squares: tuple[int, ...]) -> list[Spot]:
    """Each seat's spot while nothing moves."""
    spots = []
    for seat, square in enumerate(squares):
        x, y = centre(edition, square)
        place = edition.places[squares.count(square) - 1][squares[:seat].count(square)]
        spots.append(Spot(x + place.x, y + place.y, place.scale))
    return spots


def _under_trail(edition: Edition, scene: Scene) -> set[int]:
    return crossed(edition, scene.trace) if scene.trace else set()


def _waiting(squares: tuple[int, ...], turn: int) -> set[int]:
    return {square for seat, square in enumerate(squares) if seat != turn}


@lru_cache(maxsize=1)  # the same for every frame of a hop
def _mats(squares: tuple[int, ...], turn: int) -> tuple[Sprite, ...]:
    """A dark ground for each square in use. A pawn that is alone on its turn has its halo."""
    waiting = _waiting(squares, turn)
    return tuple(Sprite(MAT_TILE, Spot(*centre(PARTY, square))) for square in sorted(waiting))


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
