"""The pieces of a scene and their marks as sprites."""

from __future__ import annotations

from functools import lru_cache

from games.ludo import effects, geometry, rules
from games.ludo.match import Scene
from games.ludo.rules import BASE, BLUE, HOME, Position
from games.ludo.stacks import Piece, layout
from games.ludo.state import Match, Turn
from games.ludo.tiles import (
    BURST_TILE,
    CROWN_TILE,
    HALO_TILE,
    LANDING_SHAPES,
    NUMERAL_TILES,
    PIECE_TILES,
)
from games.plane import Point, Spot, Sprite, ease

_POP = 0.22  # how much a piece swells in the air


def sprites(scene: Scene, progress: float, missed: tuple[int, ...] = ()) -> list[Sprite]:
    """Back to front: marks and effects, pieces, and then those that can or do move."""
    match = scene.match
    legal = [(match.turn, piece) for piece in scene.choices]
    spots, raised = (standing(match), set()) if legal else _spots(scene, progress)
    drawn = _marks(match, spots) if legal else _effects(scene, spots, progress, missed)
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


@lru_cache(maxsize=1)  # a move's first hop asks on every frame
def standing(match: Match) -> dict[Piece, Spot]:
    """Where the pieces are while a die waits. All but a victim make way for a landing's numeral."""
    numbered = (at for at, piece in landings(match).items() if not match.victims(piece))
    return layout(match.position, tuple(numbered))


def _spots(scene: Scene, progress: float) -> tuple[dict[Piece, Spot], set[Piece]]:
    """Where each piece is now, and which are in the air."""
    position, last = scene.match.position, scene.match.last
    spots, raised = dict(layout(position)), set()
    if scene.leaving is not None:
        began = standing(scene.choice) if scene.choice else _struck(scene.leaving, last)
        for (seat, piece), left in began.items():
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


def _marks(match: Match, spots: dict[Piece, Spot]) -> list[Sprite]:
    """A victim would hide a numeral, so the button of the piece that captures tells that."""
    seat, numerals = match.turn, []
    shapes: list[Sprite] = []
    for at, piece in landings(match).items():
        if victims := match.victims(piece):
            sights = LANDING_SHAPES["capture"][seat]
            shapes += (Sprite(sights, spots[rules.other(seat), victim]) for victim in victims)
        else:
            end = match.legal_moves[piece]
            star = rules.track_space(seat, end) in rules.STARS
            kind = "home" if end == HOME else "star" if star else "plain"
            shapes.append(Sprite(LANDING_SHAPES[kind][seat], Spot(*at)))
            numerals.append(Sprite(NUMERAL_TILES[piece], Spot(*at)))
    return sorted(shapes, reverse=True) + numerals  # the larger shapes lie lower


def _effects(
    scene: Scene, spots: dict[Piece, Spot], progress: float, missed: tuple[int, ...]
) -> list[Sprite]:
    """What the last move did. A piece that was sent back keeps its burst until the next roll."""
    last = scene.match.last
    if last is None or scene.match.pending:
        return []
    rival, position = rules.other(last.seat), scene.leaving or scene.match.position
    sent = [(rival, n) for n in last.victims] + [(BLUE, n) for n in missed]
    back = (spots[seat, piece] for seat, piece in sent if position[seat][piece] == BASE)
    drawn = [Sprite(BURST_TILE, spot._replace(scale=1.1)) for spot in back]
    if last.piece is None or last.end is None:
        return drawn
    at = geometry.point(last.seat, last.piece, last.end)
    if scene.effect == "home":
        return drawn + effects.welcome(at, progress)
    if scene.effect or scene.leaving:
        return drawn + effects.impact(at, progress if scene.effect else 1.0)
    return drawn
