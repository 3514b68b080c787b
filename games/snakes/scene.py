"""What both editions show of a race, and the parts of a turn that they stage alike."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from games import dice
from games.game import ROLL, Beat, Phase, Refusal
from games.snakes.editions import Edition
from games.snakes.rules import Move, Race, placed, take_turn

SETTLE_TIME = 0.15  # after a movement


class Scene(NamedTuple):
    phase: Phase
    turn: int
    rolls: int
    die: int | None
    squares: tuple[int, ...]
    message: str
    leaving: int | None = None  # the square that the piece on turn is travelling from
    face: int | None = None  # shown in place of the die while it tumbles
    trace: Move | None = None  # the move that the board tells of, once its piece has landed
    mood: str = ""  # what the message tells of: ladder, snake, six or win
    mover: str = ""  # who it was, beside a message that names nobody

    @property
    def counters(self) -> tuple[int, ...]:
        """The squares for the cards, which name a square only once its piece has got there."""
        return self.moved(None, self.leaving).squares if self.leaving else self.squares

    def moved(self, leaving: int | None, square: int) -> Scene:
        return self._replace(squares=placed(self.squares, self.turn, square), leaving=leaving)


def at_rest(race: Race, message: str) -> Scene:
    phase: Phase = "roll" if race.winner is None else "over"
    die = race.last.die if race.last else None
    return Scene(
        phase,
        race.turn,
        race.rolls,
        die,
        race.squares,
        message,
        trace=race.last,
        mood="" if race.winner is None else "win",
    )


def jump_mood(move: Move) -> str:
    return "ladder" if move.climbs else "snake" if move.slides else ""


def throw(edition: Edition, race: Race, action: str, rng: Random) -> tuple[Move, Race]:
    if action != ROLL or race.winner is not None:
        raise Refusal
    after = take_turn(edition, race, dice.roll(rng))
    assert after.last is not None
    return after.last, after


def setting_off(race: Race, move: Move, message: str) -> Scene:
    return Scene("busy", race.turn, race.rolls + 1, move.die, race.squares, message)


def walk(scene: Scene, move: Move, step_time: float) -> list[Beat[Scene]]:
    steps = [
        Beat(step_time, scene.moved(square, square + 1), motion=True)
        for square in range(move.start, move.landing)
    ]
    landed = scene.moved(None, move.landing)._replace(trace=move)
    return [*steps, Beat(SETTLE_TIME, landed)]


def report(name: str, move: Move, outcome: str) -> str:
    """The whole turn in one breath, for a screen reader."""
    told = f"{name} dapat angka {move.die}, maju dari {move.start} ke {move.landing}"
    if move.climbs:
        told += f", lalu naik tangga ke {move.end}"
    elif move.slides:
        told += f", lalu turun lewat ular ke {move.end}"
    return f"{told}. {outcome}"


def describe_board(edition: Edition, names: tuple[str, ...], squares: tuple[int, ...]) -> str:
    """The board's text alternative."""

    def jumps(table: dict[int, int]) -> str:
        return ", ".join(f"{start} ke {end}" for start, end in table.items())

    pieces = ", ".join(
        f"{name} di kotak {square}" for name, square in zip(names, squares, strict=True)
    )
    return (
        f"Papan 100 kotak. {pieces}. "
        f"Tangga: {jumps(edition.ladders)}. Ular: {jumps(edition.snakes)}."
    )
