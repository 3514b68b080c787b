"""The pieces of a scene and their marks as sprites, and which piece a tap means."""

from __future__ import annotations

from math import dist

from games.ludo import effects, geometry, rules
from games.ludo.geometry import GLOW_RADIUS, PIECE_RADIUS
from games.ludo.match import Scene
from games.ludo.rules import BASE, HOME, Position
from games.ludo.stacks import Piece, layout
from games.ludo.state import Match, Turn
from games.ludo.tiles import (
    BURST_TILE,
    CROWN_TILE,
    HALO_TILE,
    LANDING_TILE,
    PIECE_TILES,
    SIGHT_TILE,
)
from games.plane import Point, Spot, Sprite, ease

_POP = 0.22  # how much a piece swells in the air


def sprites(scene: Scene, progress: float) -> list[Sprite]:
    """Back to front: marks and effects, pieces, and then those that can or do move."""
    match = scene.match
    spots, raised = _spots(scene, progress)
    legal = [(match.turn, piece) for piece in scene.choices]
    drawn = _marks(match) if legal else _effects(scene, spots, progress)
    arrived = scene.leaving or match.position
    live = {(seat, piece) for seat, piece in spots if arrived[seat][piece] != HOME}
    order = sorted(spots, key=lambda p: (p in raised or p in legal, p in live, p[0] == match.turn))
    for seat, piece in order:
        drawn.append(Sprite(PIECE_TILES[seat][piece], spots[seat, piece]))
        if (seat, piece) in legal:
            drawn.append(Sprite(HALO_TILE, spots[seat, piece]))
        if (seat, piece) not in live:
            drawn.append(Sprite(CROWN_TILE, spots[seat, piece]))
    return drawn


def landings(match: Match) -> dict[Point, int]:
    """The marked landings, and the piece that each stands for.

    One under a legal piece has no mark, since a tap there moves that piece.
    """
    seat, legal = match.turn, match.legal_moves
    occupied = {match.position[seat][piece] for piece in legal}
    return {
        geometry.point(seat, piece, progress): piece
        for piece, progress in reversed(legal.items())
        if progress not in occupied
    }


def meant(match: Match, tap: Point, reach: float) -> Piece | None:
    """The glow, piece or landing mark under a tap, or else the mover's nearest in reach.

    A mark stands for its piece, and so does any piece on it.
    """
    turn, marked = match.turn, landings(match)
    # How far each is, its radius, whether it glows, and the piece that it means.
    targets = [(dist(tap, at), float(PIECE_RADIUS), False, (turn, n)) for at, n in marked.items()]
    for (seat, piece), (x, y, scale) in layout(match.position).items():
        glows = seat == turn and piece in match.legal_moves
        space = geometry.point(seat, piece, match.position[seat][piece])
        means = (turn, marked[space]) if space in marked else (seat, piece)
        radius = scale * (GLOW_RADIUS if glows else PIECE_RADIUS)
        targets.append((dist(tap, (x, y)), radius, glows, means))
    hit = [(not glows, gap, piece) for gap, radius, glows, piece in targets if gap <= radius]
    near = [(True, gap, piece) for gap, _, _, piece in targets if gap <= reach and piece[0] == turn]
    return min(hit or near)[2] if hit or near else None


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
                spot = spot.popped(progress, _POP)
            spots[seat, piece] = spot
    elif scene.effect and last is not None and last.piece is not None:
        for key, to in _struck(position, last).items():
            spots[key] = spots[key].towards(to, min(1.0, 3 * progress))
        mover = last.seat, last.piece
        spots[mover] = spots[mover].popped(progress, _POP)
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


def _marks(match: Match) -> list[Sprite]:
    seat, position, legal = match.turn, match.position, match.legal_moves
    # A mark that a piece stands on is larger, so that it shows round that piece.
    sizes = {spot[:2]: 1.6 * spot.scale for spot in layout(position).values()}
    return [
        Sprite(
            SIGHT_TILE if rules.captures(position, seat, legal[piece]) else LANDING_TILE,
            Spot(*at, sizes.get(at, 1.0)),
        )
        for at, piece in landings(match).items()
    ]


def _effects(scene: Scene, spots: dict[Piece, Spot], progress: float) -> list[Sprite]:
    """What the last move did. A piece that was sent back keeps its burst until the next roll."""
    last = scene.match.last
    if last is None or scene.match.pending:
        return []
    rival = rules.other(last.seat)
    back = [n for n in last.victims if (scene.leaving or scene.match.position)[rival][n] == BASE]
    drawn = [Sprite(BURST_TILE, spots[rival, piece]._replace(scale=1.1)) for piece in back]
    if last.piece is None or last.end is None:
        return drawn
    at = geometry.point(last.seat, last.piece, last.end)
    if scene.effect == "home":
        return drawn + effects.welcome(at, progress)
    if scene.effect or scene.leaving:
        return drawn + effects.impact(at, progress if scene.effect else 1.0)
    return drawn
