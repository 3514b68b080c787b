"""The rules of Snakes and Ladders. An edition is data."""

from __future__ import annotations

from typing import NamedTuple

from games.snakes.editions import GOAL, START, Edition


class GameOver(Exception):
    """Somebody has already won."""


class Move(NamedTuple):
    """One turn: a walk from `start` to `landing`, then any jump to `end`."""

    seat: int
    die: int
    start: int
    landing: int
    end: int

    @property
    def climbs(self) -> bool:
        return self.end > self.landing

    @property
    def slides(self) -> bool:
        return self.end < self.landing


class Race(NamedTuple):
    squares: tuple[int, ...]
    turn: int = 0  # stays with the winner
    rolls: int = 0
    last: Move | None = None

    @property
    def winner(self) -> int | None:
        return self.squares.index(GOAL) if GOAL in self.squares else None


def new_race(edition: Edition) -> Race:
    return Race((START,) * edition.players)


def placed(squares: tuple[int, ...], seat: int, square: int) -> tuple[int, ...]:
    return (*squares[:seat], square, *squares[seat + 1 :])


def take_turn(edition: Edition, race: Race, die: int) -> Race:
    if race.winner is not None:
        raise GameOver
    start = race.squares[race.turn]
    landing = min(start + die, GOAL)
    move = Move(race.turn, die, start, landing, edition.after_jump(landing))
    keeps_turn = move.end == GOAL or (die == 6 and edition.six_rolls_again)
    turn = move.seat if keeps_turn else (move.seat + 1) % edition.players
    return Race(placed(race.squares, move.seat, move.end), turn, race.rolls + 1, move)
