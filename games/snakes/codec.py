"""A race as it is stored. The format is in docs/saves.md."""

from __future__ import annotations

from functools import partial

from games.saves import MAX_COUNT, Codec, fields, require, whole, wholes
from games.snakes.rules import GOAL, START, Edition, Race, new_race, placed, take_turn


def codec(edition: Edition) -> Codec[Race]:
    return Codec(_write, partial(_read, edition))


def _write(race: Race) -> object:
    move = race.last
    last = {"seat": move.seat, "start": move.start, "die": move.die} if move else None
    return {"squares": race.squares, "turn": race.turn, "rolls": race.rolls, "last": last}


def _read(edition: Edition, value: object) -> Race:
    squares, turn, rolls, last = fields(value, "squares", "turn", "rolls", "last")
    stored = Race(
        wholes(squares, edition.players, START, GOAL),
        whole(turn, 0, edition.players - 1),
        whole(rolls, 0, MAX_COUNT),
    )
    race = new_race(edition) if last is None else _replay(edition, stored, last)
    require(race._replace(last=None) == stored)
    return race


def _replay(edition: Edition, stored: Race, last: object) -> Race:
    """Take the last turn back and play it again, so the rules themselves check the save."""
    seat, start, die = fields(last, "seat", "start", "die")
    turn = whole(seat, 0, edition.players - 1)
    before = Race(placed(stored.squares, turn, whole(start, START, GOAL)), turn, stored.rolls - 1)
    require(before.rolls >= 0 and before.winner is None)
    require(all(edition.after_jump(square) == square for square in before.squares))
    return take_turn(edition, before, whole(die, 1, 6))
