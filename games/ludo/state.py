"""A Ludo match between actions, and how it is stored. The format is in docs/saves.md."""

from __future__ import annotations

from typing import Literal, NamedTuple

from games.ludo import rules
from games.ludo.rules import BASE, BLUE, HOME, PIECES, RED, TRACK, Position
from games.saves import MAX_COUNT, Codec, few, fields, require, whole, wholes

Opponent = Literal["guest", "bot"]


class Turn(NamedTuple):
    """What was done with one die. A pass has no piece."""

    seat: int
    die: int
    piece: int | None = None
    start: int = BASE
    taken: tuple[int, ...] = ()  # the opposing pieces that it sent back to base
    taken_earlier: tuple[int, ...] = ()  # and those that the sixes before it did
    automatic: bool = False  # the countdown played this turn, or the one that the bot answers

    @property
    def victims(self) -> tuple[int, ...]:
        return tuple(sorted(self.taken_earlier + self.taken))

    @property
    def end(self) -> int | None:
        return None if self.piece is None else rules.landing(self.start, self.die)


class Match(NamedTuple):
    opponent: Opponent
    position: Position = Position()
    turn: int = RED  # stays with the winner
    rolls: int = 0
    die: int | None = None  # the latest
    pending: bool = False  # that die has yet to be used or passed
    last: Turn | None = None

    @property
    def winner(self) -> int | None:
        return rules.winner(self.position)

    @property
    def bots_turn(self) -> bool:
        return self.opponent == "bot" and self.turn == BLUE

    @property
    def legal_moves(self) -> dict[int, int]:
        if not self.pending or self.die is None:
            return {}
        return rules.legal_moves(self.position, self.turn, self.die)

    @property
    def only_move(self) -> int | None:
        """The piece to move, if every legal one stands in the same place."""
        places = {self.position[self.turn][piece] for piece in self.legal_moves}
        return min(self.legal_moves) if len(places) == 1 else None

    def victims(self, piece: int) -> list[int]:
        """The opposing pieces that this one would capture with the die that is waiting."""
        landing = self.legal_moves.get(piece)
        return [] if landing is None else rules.captures(self.position, self.turn, landing)


def _write(match: Match) -> object:
    record = match._asdict()
    del record["position"]
    return record | match.position._asdict() | {"last": match.last and match.last._asdict()}


def _read(value: object) -> Match:
    opponent, red, blue, turn, rolls, die, pending, last = fields(
        value, "opponent", "red", "blue", "turn", "rolls", "die", "pending", last=None
    )
    require(opponent in ("guest", "bot") and type(pending) is bool)
    match = Match(
        "bot" if opponent == "bot" else "guest",
        Position(wholes(red, 4, BASE, HOME), wholes(blue, 4, BASE, HOME)),
        whole(turn, RED, BLUE),
        whole(rolls, 0, MAX_COUNT),
        None if die is None else whole(die, 1, 6),
        bool(pending),
        None if last is None else _read_turn(last),
    )
    require(_is_possible(match))
    # The rules may have been edited since, so they only say whether the last turn still shows.
    if match.winner is not None:
        match = match._replace(turn=match.winner, pending=False)
    return match if match.last and _led_to(match.last, match) else match._replace(last=None)


def _read_turn(value: object) -> Turn:
    seat, die, piece, start, taken, taken_earlier, automatic = fields(
        value, "seat", "die", "piece", "start", "taken", taken_earlier=[], automatic=False
    )
    require(type(automatic) is bool)
    return Turn(
        whole(seat, RED, BLUE),
        whole(die, 1, 6),
        None if piece is None else whole(piece, 0, 3),
        whole(start, BASE, HOME),
        few(taken, 4, 0, 3),
        few(taken_earlier, 4, 0, 3),
        bool(automatic),
    )


def _led_to(turn: Turn, match: Match) -> bool:
    """Whether this can have been the match's last turn."""
    position, rival = match.position, rules.other(turn.seat)
    on_turn = rules.next_turn(turn.seat, turn.die) if match.winner is None else turn.seat
    if match.turn != on_turn or not (match.pending or match.die == turn.die):
        return False
    if turn.victims != tuple(n for n in PIECES if n in turn.victims and position[rival][n] == BASE):
        return False
    if turn.piece is None:
        stuck = not rules.legal_moves(position, turn.seat, turn.die)
        return stuck and turn.start == BASE and not turn.taken
    end = position[turn.seat][turn.piece]
    if end != turn.end:
        return False
    # Stand the victims on its landing again, and see whether the rules take them.
    for piece in turn.taken:
        position = position.placed(rival, piece, (end + TRACK // 2) % TRACK)
    return tuple(rules.captures(position, turn.seat, end)) == turn.taken


def _is_possible(match: Match) -> bool:
    """Under any rules."""
    if match.rolls == 0 or match.die is None:
        return (match.rolls, match.die, match.pending) == (0, None, False)
    finished = [seat for seat, pieces in enumerate(match.position) if min(pieces) == HOME]
    return not finished or (finished == [match.turn] and not match.pending)


CODEC = Codec(_write, _read, lambda match: match.winner is not None)
