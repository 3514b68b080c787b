"""A race as it is stored. The format is in docs/saves.md."""

from __future__ import annotations

from functools import partial

from games.saves import MAX_COUNT, Codec, fields, require, whole, wholes
from games.snakes.editions import GOAL, START, Edition
from games.snakes.rules import Move, Race, new_race, placed, take_turn


def codec(edition: Edition) -> Codec[Race]:
    return Codec(_write, partial(_read, edition), lambda race: race.winner is not None)


def _write(race: Race) -> object:
    move = race.last
    last = {"seat": move.seat, "start": move.start, "die": move.die} if move else None
    return race._asdict() | {"last": last}


def _read(edition: Edition, value: object) -> Race:
    # Some releases also wrote the dice before the last, which nothing shows.
    squares, turn, rolls, last, _ = fields(value, "squares", "turn", "rolls", "last", earlier=[])
    stored = Race(
        wholes(squares, edition.players, START, GOAL),
        whole(turn, 0, edition.players - 1),
        whole(rolls, 0, MAX_COUNT),
    )
    require(stored.rolls > 0 or stored == new_race(edition))
    require(stored.squares.count(GOAL) < 2 and stored.winner in (None, stored.turn))
    return stored if last is None else stored._replace(last=_replay(edition, stored, last))


def _replay(edition: Edition, stored: Race, last: object) -> Move | None:
    """The last turn, taken back and played again. None if the board has been edited since."""
    seat, start, die = fields(last, "seat", "start", "die")
    turn = whole(seat, 0, edition.players - 1)
    before = Race(placed(stored.squares, turn, whole(start, START, GOAL)), turn, stored.rolls - 1)
    require(before.rolls >= 0 and before.winner is None)
    after = take_turn(edition, before, whole(die, 1, 6))
    return after.last if (after.squares, after.turn) == (stored.squares, stored.turn) else None
