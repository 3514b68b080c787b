"""The pieces of a scene and their marks as sprites, and which piece a tap means."""

from __future__ import annotations

from math import dist

from games.ludo import effects, geometry, rules
from games.ludo.geometry import PIECE_RADIUS
from games.ludo.marks import HEAD_RADIUS, marks
from games.ludo.match import Scene
from games.ludo.rules import BASE, HOME, Position
from games.ludo.stacks import Piece, layout
from games.ludo.state import Match, Turn
from games.ludo.tiles import (
    CROWN_TILE,
    HALO_TILE,
    LANDING_TILES,
    NUMBER_TILES,
    PIECE_TILES,
    SIGHT_TILE,
)
from games.plane import Point, Spot, Sprite, ease

__all__ = ["HALO_TILE", "LANDING_TILES", "Piece", "layout", "meant", "piece_at", "sprites"]


def sprites(scene: Scene, progress: float) -> list[Sprite]:
    """Back to front: effects and halos, pieces with those that can or do move on top, marks."""
    match = scene.match
    spots, raised = _spots(scene, progress)
    if scene.phase == "choose":
        raised = {(match.turn, piece) for piece in match.legal_moves}
        under, over = _choice(match)
    else:
        under, over = _story(scene, spots, progress), []
    arrived = scene.leaving or match.position
    live = {(seat, piece) for seat, piece in spots if arrived[seat][piece] != HOME}
    for seat, piece in sorted(spots, key=lambda p: (p in raised, p in live, p[0] == match.turn)):
        under.append(Sprite(PIECE_TILES[seat][piece], spots[seat, piece]))
        if (seat, piece) not in live:
            under.append(Sprite(CROWN_TILE, spots[seat, piece]))
    return under + over


def meant(match: Match, tap: Point, reach: float) -> Piece | None:
    """The piece or landing mark under a tap, or else the nearest in reach of the seat on turn.

    A mark stands for its piece, and so does any piece on it that can't move itself.
    """
    turn = match.turn
    targets: list[tuple[Point, float, Piece]] = []  # a centre, a radius, and the piece it means
    proxies: dict[Piece, Piece] = {}
    for mark in marks(match):
        first = turn, min(mark.heads)
        proxies.update(dict.fromkeys(mark.standing, first))
        targets += [(head, HEAD_RADIUS, (turn, n)) for n, head in mark.heads.items()]
        nearest, tip = mark.needle
        targets.append((tip, 0, (turn, nearest)))
        if mark.ringed:
            targets.append((mark.landing, PIECE_RADIUS, first))
    for piece, (x, y, scale) in layout(match.position).items():
        targets.append((Point(x, y), PIECE_RADIUS * scale, proxies.get(piece, piece)))
    away = [(dist(tap, at), radius, piece) for at, radius, piece in targets]
    hit = [(gap, piece) for gap, radius, piece in away if gap <= radius]
    near = [(gap, piece) for gap, _, piece in away if gap <= reach and piece[0] == turn]
    return min(hit or near)[1] if hit or near else None


def piece_at(position: Position, turn: int, tap: Point, reach: float) -> Piece | None:
    """The piece under a tap, whoever's it is, or else the nearest in reach of the seat on turn."""
    spots = layout(position)
    away = {piece: dist(tap, spot[:2]) for piece, spot in spots.items()}
    hit = [piece for piece, spot in spots.items() if away[piece] <= PIECE_RADIUS * spot.scale]
    near = [piece for piece in spots if piece[0] == turn and away[piece] <= reach]
    own_hit = [piece for piece in hit if piece[0] == turn]
    return min(own_hit or hit or near, key=away.__getitem__, default=None)


def _spots(scene: Scene, progress: float) -> tuple[dict[Piece, Spot], set[Piece]]:
    """Where each piece is now, and which are in the air."""
    position, last = scene.match.position, scene.match.last
    spots, raised = dict(layout(position)), set()
    if scene.leaving is not None:
        for (seat, piece), left in _struck(scene.leaving, last).items():
            to = spots[seat, piece]
            if left == to:
                continue
            spot = left.towards(to, ease(progress))
            if scene.leaving[seat][piece] != position[seat][piece]:
                raised.add((seat, piece))
                if position[seat][piece] == BASE:
                    ends = Point(left.x, left.y), Point(to.x, to.y)
                    at = geometry.arc(*ends, geometry.flight_bow(*ends), ease(progress))
                    spot = Spot(*at, spot.scale)
                spot = spot.popped(progress, 0.3)
            spots[seat, piece] = spot
    elif scene.effect and last is not None and last.piece is not None:
        for key, to in _struck(position, last).items():
            spots[key] = spots[key].towards(to, min(1.0, 3 * progress))
        mover = last.seat, last.piece
        spots[mover] = spots[mover].popped(progress, 0.45)
        raised.add(mover)
    return spots, raised


def _struck(position: Position, last: Turn | None) -> dict[Piece, Spot]:
    """The layout, but a piece that has just captured holds the space, with its victims beside."""
    spots = layout(position)
    if last is None or last.piece is None or not last.taken:
        return spots
    mover, victim = (last.seat, last.piece), (rules.other(last.seat), min(last.taken))
    if spots[victim][:2] != geometry.point(*mover, position[last.seat][last.piece]):
        return spots
    return spots | {mover: spots[victim], victim: spots[mover]}


def _choice(match: Match) -> tuple[list[Sprite], list[Sprite]]:
    """What goes under the pieces while a die is pending, and what goes over them."""
    spots, turn = layout(match.position), match.turn
    under = [Sprite(HALO_TILE, spots[turn, piece]) for piece in match.legal_moves]
    over = []
    for mark in marks(match):
        if mark.captures:
            under.append(Sprite(SIGHT_TILE, Spot(*mark.landing)))
        if mark.ringed:
            over.append(Sprite(LANDING_TILES[turn], Spot(*mark.landing)))
        over += [Sprite(NUMBER_TILES[piece], Spot(*at)) for piece, at in mark.heads.items()]
    return under, over


def _story(scene: Scene, spots: dict[Piece, Spot], progress: float) -> list[Sprite]:
    """What the last move did, under the pieces."""
    last = scene.match.last
    if last is None or last.piece is None or last.end is None:
        return []
    at = geometry.point(last.seat, last.piece, last.end)
    if scene.effect == "home":
        return effects.welcome(at, progress)
    if not last.taken:
        return []
    if scene.leaving is not None:
        return effects.impact(at, 1.0)
    rival = rules.other(last.seat)
    back = [spots[rival, n] for n in last.taken if scene.match.position[rival][n] == BASE]
    return effects.scar(at, back) + (effects.impact(at, progress) if scene.effect else [])
