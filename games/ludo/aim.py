"""Which piece a tap or a drag on the board means."""

from __future__ import annotations

from collections.abc import Callable
from math import dist

from games.gestures import Target
from games.ludo import geometry
from games.ludo.geometry import GLOW_RADIUS, PIECE_RADIUS
from games.ludo.match import Scene
from games.ludo.pieces import landings, standing
from games.ludo.stacks import Piece
from games.ludo.state import Match
from games.plane import Point
from games.taps import Press


def target(
    press: Press,
    shown: Callable[[], Scene],
    locate: Callable[[Press], tuple[Point, float]],
    pick: Callable[[int, int], object],
) -> Target:
    """What a press on the board has begun on. That settles the one piece that it can move.

    `locate` gives a place on the board, and how far a tap there reaches.
    """
    scene, (start, reach) = shown(), locate(press)
    if (found := meant(scene.match, start, reach)) is None:
        return Target()
    seat, piece = found
    is_carried = bool(scene.choices) and grabbed(scene.match, start, reach) == piece
    x, y, scale = standing(scene.match)[found]
    centre = (x, y) if is_carried else start

    def act(_: Press) -> bool:
        pick(seat, piece)
        return True

    def is_lit() -> bool:
        return seat == shown().match.turn and piece in shown().choices

    def is_under(place: Press) -> bool:
        at, reach = locate(place)
        return min(dist(at, start), dist(at, centre)) <= max(reach, scale * GLOW_RADIUS)

    def lands_at(place: Press) -> bool:
        return is_lit() and has_arrived(shown().match, piece, *locate(place))

    return Target("piece" if is_carried else "spot", act, is_lit, is_under, lands_at)


def meant(match: Match, tap: Point, reach: float) -> Piece | None:
    """The glow, piece or landing mark under a tap, or else the mover's nearest in reach.

    A mark stands for its piece, and so does any piece on it.
    """
    turn, marked = match.turn, landings(match)
    # How far each is, its radius, whether it glows, and the piece that it means.
    targets = [(dist(tap, at), float(PIECE_RADIUS), False, (turn, n)) for at, n in marked.items()]
    for (seat, piece), (x, y, scale) in standing(match).items():
        glows = seat == turn and piece in match.legal_moves
        space = geometry.point(seat, piece, match.position[seat][piece])
        means = (turn, marked[space]) if space in marked else (seat, piece)
        radius = scale * (GLOW_RADIUS if glows else PIECE_RADIUS)
        targets.append((dist(tap, (x, y)), radius, glows, means))
    hit = [(not glows, gap, piece) for gap, radius, glows, piece in targets if gap <= radius]
    near = [(True, gap, piece) for gap, _, _, piece in targets if gap <= reach and piece[0] == turn]
    return min(hit or near)[2] if hit or near else None


def grabbed(match: Match, at: Point, reach: float) -> int | None:
    """The legal piece that a drag from here carries. One that begins on a landing carries none."""
    seat, piece = meant(match, at, reach) or (None, None)
    if seat != match.turn or piece not in match.legal_moves:
        return None
    landing = geometry.point(seat, piece, match.legal_moves[piece])
    return piece if dist(at, standing(match)[seat, piece][:2]) < dist(at, landing) else None


def has_arrived(match: Match, piece: int, at: Point, reach: float) -> bool:
    """Whether a drag ends on the piece's own landing: in reach, and no nearer another or itself."""
    ends = {n: geometry.point(match.turn, n, end) for n, end in match.legal_moves.items()}
    if piece not in ends:
        return False
    rest = (standing(match)[match.turn, piece][:2], *ends.values())
    return dist(at, ends[piece]) <= min(reach, *(dist(at, place) for place in rest))
