"""Where each piece rests. One of a stack stands on its space, and the rest fan out from there."""

from __future__ import annotations

from functools import lru_cache
from math import cos, dist, hypot, pi, remainder, sin, tau

from games.ludo import geometry, rules
from games.ludo.geometry import PIECE_RADIUS, step
from games.ludo.rules import HOME, PIECES, RED, SEATS, TRACK, Position, track_space
from games.plane import LARGEST, Point, Spot

Piece = tuple[int, int]  # seat, number from 0

_FAN_STEP = 31
_ELBOW_ROOM = 30.2  # any nearer, and a piece's edge would touch its neighbour's number
_SPACE_ROOM = 33  # and it would cover the edge of a space
_ROOM_TO_GROW = 2 * PIECE_RADIUS * LARGEST  # a piece in play is large if it stands alone
_TURNS = [n * tau / 24 for n in range(24)]
# Where the centre lies along a lane, a fan turns from it. By space, on either half of the ring.
_SWERVES = {0: -0.3, 24: 0.3, 25: pi}


@lru_cache(maxsize=4)  # a movement asks for the same two positions on every frame
def layout(position: Position, clear: tuple[Point, ...] = ()) -> dict[Piece, Spot]:
    """Pieces stand beside the `clear` places instead of on them, and none grows over one."""
    stacks: dict[Point, list[Piece]] = {}
    for seat in SEATS:
        for piece, progress in enumerate(position[seat]):
            stacks.setdefault(geometry.point(seat, piece, progress), []).append((seat, piece))
    fans = {place: [place] for place in stacks}
    # Both colours stand round a star that they share, so that it shows why neither was captured.
    shared = {at for at, stack in stacks.items() if _shelter_together(position, stack)}
    vacant = shared.union(clear)
    # Every stack places its second piece before any places its third, so none is walled in.
    # Lanes go first, since they have the least room.
    waiting = sorted(
        (rank, position[seat][piece] < TRACK, place, seat, position[seat][piece])
        for place, stack in stacks.items()
        for rank, (seat, piece) in enumerate(stack[place not in vacant :])
    )
    for rank, _, place, seat, progress in waiting:
        taken = [at for fan in fans.values() for at in fan]
        angle = heading(seat, progress) + (pi if place in shared and rank == 0 else 0)
        fans[place].append(_next(fans[place], angle, len(stacks[place]) > len(PIECES), taken))
    points = {
        piece: at
        for place, stack in stacks.items()
        for piece, at in zip(stack, fans[place][place in vacant :], strict=True)
    }
    spots = {}
    for (seat, piece), at in points.items():
        crowded = any(0 < dist(at, other) < _ROOM_TO_GROW for other in (*points.values(), *clear))
        alone = at in stacks and not crowded and position[seat][piece] != HOME
        spots[seat, piece] = Spot(*at, LARGEST if alone else 1.0)
    return spots


def _shelter_together(position: Position, stack: list[Piece]) -> bool:
    (seat, piece), (last_seat, _) = stack[0], stack[-1]
    return seat != last_seat and track_space(seat, position[seat][piece]) in rules.STARS


def heading(seat: int, progress: int) -> float:
    """The way that a stack fans out: towards the centre, or across a lane."""
    space = track_space(seat, progress)
    if space is None:
        return pi / 2 if seat == RED else -pi / 2
    return geometry.track_angle(space) + pi + _SWERVES.get(space % (TRACK // 2), 0)


def _next(fan: list[Point], angle: float, bunched: bool, taken: list[Point]) -> Point:
    """The best free point that touches the fan: in line with it, or in a bunch if it is large."""
    root, forward_x, forward_y = fan[0], cos(angle), sin(angle)

    def cost(at: Point) -> float:
        x, y = at.x - root.x, at.y - root.y
        along, aside = x * forward_x + y * forward_y, abs(x * forward_y - y * forward_x)
        behind = 4 * _FAN_STEP if along < 0 else 0
        if bunched:  # a stalk, then a rosette of six round a seventh
            off_grid = abs(remainder(along, _FAN_STEP / 2)) > 0.1
            return round(hypot(along - 2 * _FAN_STEP, aside) + along / 9 + off_grid * 20, 3)
        return round(abs(along) + 4 * aside + behind, 3)

    def is_free(at: Point) -> bool:
        return all(dist(at, other) >= _ELBOW_ROOM for other in taken) and geometry.is_open(
            at, _SPACE_ROOM, but=root
        )

    for reach in range(_FAN_STEP, geometry.RING, 8):
        around = (step(at, reach, angle + turn) for at in fan for turn in _TURNS)
        if found := next(filter(is_free, sorted(around, key=cost)), None):
            return found
    raise AssertionError("eight pieces can't fill the board")
