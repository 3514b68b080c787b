"""Retired names of Royal Ludo."""

from __future__ import annotations

from math import dist
from typing import NamedTuple

from games.ludo import geometry, rules, tiles, words
from games.ludo.match import NEWS_OF_BARE_TOAST, TURN_TIME, Scene
from games.ludo.rooms import Rooms
from games.ludo.stacks import Piece, layout
from games.ludo.state import Match
from games.plane import Point, Spot, Sprite
from games.retired.restore import restore


class Mark(NamedTuple):
    landing: Point
    heads: dict[int, Point]
    standing: tuple[Piece, ...]
    ringed: bool
    captures: bool

    @property
    def needle(self) -> tuple[int, Point]:
        return min(self.heads), self.landing


def marks(match: Match) -> tuple[Mark, ...]:
    """One for each legal piece, with its head on its landing."""
    seat, position, found = match.turn, match.position, []
    for piece, progress in match.legal_moves.items():
        at = geometry.point(seat, piece, progress)
        there = [(s, n) for s, n in layout(position) if geometry.point(s, n, position[s][n]) == at]
        stuck = tuple((s, n) for s, n in there if s != seat or n not in match.legal_moves)
        captures = bool(rules.captures(position, seat, progress))
        found.append(Mark(at, {piece: at}, stuck, len(stuck) == len(there), captures))
    return tuple(found)


def scar(at: Point, victims: list[Spot]) -> list[Sprite]:
    return [Sprite(tiles.BURST_TILE, Spot(*place[:2])) for place in (at, *victims)]


def piece_at(position: rules.Position, turn: int, tap: Point, reach: float) -> Piece | None:
    spots = layout(position)
    away = {piece: dist(tap, spot[:2]) for piece, spot in spots.items()}
    hit = [piece for piece in spots if away[piece] <= geometry.PIECE_RADIUS * spots[piece].scale]
    near = [piece for piece in spots if piece[0] == turn and away[piece] <= reach]
    own_hit = [piece for piece in hit if piece[0] == turn]
    return min(own_hit or hit or near, key=away.__getitem__, default=None)


def spent(shown: Scene, waited: float) -> float:
    return TURN_TIME if shown.timed_out else waited


def latest_unfinished(self: Rooms) -> str | None:
    return next(filter(self._unfinished, self._listed()), None)


def card_status(match: Match, seat: int, busy: bool) -> str:
    if match.winner is not None or seat != match.turn:
        return words.standing(match, seat)
    asked = "Choose a piece" if match.pending else "Roll the dice"
    return "Playing…" if busy or match.bots_turn else asked


def homes(match: Match) -> str:
    return "\u2013".join(str(pieces.count(rules.HOME)) for pieces in match.position) + " home"


def prompt(match: Match) -> str:
    return words.rolled(match) + ("" if match.bots_turn else ": pick a glowing piece")


NEWS_OF_BARE_TOAST.update({words.SIX: "six", words.ARRIVED: "home", words.SAFE: "star"})
NEWS_OF_BARE_TOAST.update({words.NO_MOVE: "pass", words.TIME_UP: "late"})
NEWS_OF_BARE_TOAST.update({words.captured(piece + 1): "capture" for piece in rules.PIECES})

_LANDINGS, _SIGHTS = tiles.LANDING_SHAPES["plain"], tiles.LANDING_SHAPES["capture"]
restore("games.ludo.effects", scar)
restore("games.ludo.marks", Mark, marks, HEAD_RADIUS=15)
restore("games.ludo.match", spent)
restore("games.ludo.pieces", piece_at, LANDING_TILES=_LANDINGS)
restore("games.ludo.rooms.Rooms", latest_unfinished, flush=Rooms.ensure_stored)
restore("games.ludo.tiles", LANDING_TILES=_LANDINGS, NUMBER_TILES=tiles.NUMERAL_TILES)
restore("games.ludo.tiles", LANDING_TILE=_LANDINGS[0], SIGHT_TILE=_SIGHTS[0])
restore("games.ludo.tiles", INK="#12041f", MARK="#ffe45c", BLAZE="#ff7a1a")
restore("games.ludo.words", card_status, homes, prompt, SAFE_BECAUSE="Nobody is captured here")
