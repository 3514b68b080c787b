"""Where the pieces and their marks stand in a scene, and which piece a tap means."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations
from math import dist, sin

from games.ludo import geometry
from games.ludo.geometry import PIECE_RADIUS, RING
from games.ludo.match import Scene
from games.ludo.rules import BASE, HOME, PIECES, SEATS, TRACK, Position, track_space
from games.plane import LARGEST, Point, Spot, Sprite, ease

Piece = tuple[int, int]  # seat, number from 0

# The sheet: red's four pieces, blue's four, the halo of a legal piece, each seat's landing mark.
HALO_TILE = 8
LANDING_TILES = (9, 10)

_FAN_STEP = 31
_ELBOW_ROOM = 30
_NUDGES = 12


def sprites(scene: Scene, progress: float) -> list[Sprite]:
    """Back to front: landing marks, then pieces, with those that can or do move on top."""
    turn, position = scene.match.turn, scene.match.position
    spots = dict(layout(position))
    legal = scene.match.legal_moves if scene.phase == "choose" else {}
    raised = {(turn, piece) for piece in legal}
    if scene.leaving is not None:
        for (seat, piece), left in layout(scene.leaving).items():
            spot = left.towards(spots[seat, piece], ease(progress))
            if scene.leaving[seat][piece] != position[seat][piece]:
                raised.add((seat, piece))
                spot = spot.popped(progress, 0.3)
            spots[seat, piece] = spot
    landings = {geometry.point(turn, piece, landing) for piece, landing in legal.items()}
    drawn = [Sprite(LANDING_TILES[turn], Spot(*landing)) for landing in sorted(landings)]
    drawn += [Sprite(HALO_TILE, spots[turn, piece]) for piece in legal]
    for seat, piece in sorted(spots, key=lambda key: (key in raised, key[0] == turn)):
        drawn.append(Sprite(seat * len(PIECES) + piece, spots[seat, piece]))
    return drawn


def piece_at(position: Position, turn: int, tap: Point, reach: float) -> Piece | None:
    """The piece under a tap, whoever's it is, or else the nearest in reach of the seat on turn."""
    spots = layout(position)
    away = {piece: dist(tap, spot[:2]) for piece, spot in spots.items()}
    hit = [piece for piece, spot in spots.items() if away[piece] <= PIECE_RADIUS * spot.scale]
    near = [piece for piece in spots if piece[0] == turn and away[piece] <= reach]
    own_hit = [piece for piece in hit if piece[0] == turn]
    return min(own_hit or hit or near, key=away.__getitem__, default=None)


@lru_cache(maxsize=4)  # a movement asks for the same two positions on every frame
def layout(position: Position) -> dict[Piece, Spot]:
    stacks: dict[Point, list[Piece]] = {}
    for seat in SEATS:
        for piece, progress in enumerate(position[seat]):
            stacks.setdefault(geometry.point(seat, piece, progress), []).append((seat, piece))
    spots: dict[Piece, Spot] = {}
    for point, stack in stacks.items():
        seat, piece = stack[0]
        fan = _fan(point, seat, position[seat][piece], len(stack))
        spots.update(zip(stack, fan, strict=True))
    _make_room(spots)
    return spots


def _make_room(spots: dict[Piece, Spot]) -> None:
    """Nudge apart pieces on neighbouring spaces and fans that meet, until every number shows."""
    for _ in range(_NUDGES):
        crowded = False
        for one, other in combinations(spots, 2):
            a, b = spots[one], spots[other]
            gap = dist(a[:2], b[:2])
            if 0 < gap < _ELBOW_ROOM - 1:
                crowded = True
                part = (gap - _ELBOW_ROOM) / gap / 2  # negative: away from each other
                spots[one], spots[other] = a.towards(b, part), b.towards(a, part)
        if not crowded:
            return


def _fan(point: Point, seat: int, progress: int, count: int) -> list[Spot]:
    """Spread a stack across its route, where the pieces on the next spaces are not in the way."""
    if count == 1:
        return [Spot(*point, LARGEST if progress == BASE else 1.0)]
    space = track_space(seat, progress)
    if space is None:
        assert TRACK <= progress < HOME  # in base and at home each piece has its own place
        return [Spot(point.x, point.y + (n - (count - 1) / 2) * _FAN_STEP) for n in range(count)]
    # Beside the lanes there is room outside the ring. Elsewhere, the bases may be in the way.
    angle = geometry.track_angle(space)
    outwards = 1 if abs(sin(angle)) < 0.4 else -1
    abreast = 1 if count <= len(PIECES) else 2  # only a star holds more, of both colours
    fan = []
    for n in range(count):
        rank, file = divmod(n, abreast)
        radius = RING + outwards * (rank - 0.5) * _FAN_STEP
        aside = (file - (abreast - 1) / 2) * _FAN_STEP / radius
        fan.append(Spot(*geometry.polar(radius, angle + aside)))
    return fan
