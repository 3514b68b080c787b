"""A Ludo match in time: turns, the countdown, the bot, and the beats that show them."""

from __future__ import annotations

from math import ceil
from random import Random
from typing import Literal, NamedTuple

from games import dice
from games.game import ROLL, Beat, Due, Phase, Play, Refusal
from games.ludo import rules, words
from games.ludo.rules import BASE, Position
from games.ludo.state import Match

PICKS = ("piece-1", "piece-2", "piece-3", "piece-4")
# These three are never a person's: only `due` hands them to the table.
_BOT, _PASS, _TIMEOUT = "bot", "pass", "timeout"

TURN_TIME = 15
BOT_TIME = 0.7
PASS_TIME = 1.0
_STEP_TIME = 0.15
_ENTER_TIME = 0.4
_CAPTURE_TIME = 0.7
_SETTLE_TIME = 0.15
_TUMBLES = 6


class Scene(NamedTuple):
    phase: Phase
    match: Match  # as shown, which trails the real one while beats play
    leaving: Position | None = None  # where the pieces are travelling from
    face: int | None = None  # shown in place of the die while it tumbles
    toast: str = ""
    effect: Literal["", "capture", "home"] = ""  # what `match.last` has just done, where it ended

    @property
    def can_roll(self) -> bool:
        return self.phase == "roll" and not self.match.bots_turn

    @property
    def choices(self) -> dict[int, int]:
        """The pieces that a person may pick now, and their landings."""
        return self.match.legal_moves if self.phase == "choose" and not self.match.bots_turn else {}


def scene(match: Match) -> Scene:
    if match.winner is not None:
        return Scene("over", match)
    if not match.pending:
        return Scene("roll", match)
    if match.legal_moves:
        return Scene("choose", match)
    return Scene("busy", match, toast=words.NO_MOVE)


def due(match: Match) -> Due | None:
    if match.winner is not None:
        return None
    if match.pending and not match.legal_moves:
        return Due(PASS_TIME, _PASS)
    return Due(BOT_TIME, _BOT) if match.bots_turn else Due(TURN_TIME, _TIMEOUT)


def countdown(waited: float) -> int:
    return ceil(round(TURN_TIME - waited, 3))


def play(match: Match, action: str, rng: Random) -> Play[Match, Scene]:
    shown, awaited = scene(match), due(match)
    if action == ROLL and shown.can_roll:
        return _roll(match, rng)
    if action in PICKS and PICKS.index(action) in shown.choices:
        return _move(match, PICKS.index(action))
    if awaited is None or action != awaited.action:
        raise Refusal
    if action == _PASS:
        return _pass(match)
    if action == _TIMEOUT:
        return _time_out(match, rng)
    return _move(match, rng.choice(list(match.legal_moves))) if match.pending else _roll(match, rng)


def _roll(match: Match, rng: Random) -> Play[Match, Scene]:
    die = dice.roll(rng)
    after = match._replace(rolls=match.rolls + 1, die=die, pending=True)
    beats = [
        Beat(dice.TUMBLE_TIME, Scene("busy", after, face=face), motion=True)
        for face in dice.tumble(die, _TUMBLES)
    ]
    # Where nobody has to choose, the move or the pass that follows reports the die.
    return Play(after, beats, words.report_choice(after) if scene(after).choices else "")


def _move(match: Match, piece: int) -> Play[Match, Scene]:
    assert match.die is not None
    seat, position = match.turn, match.position
    start, landing = position[seat][piece], match.legal_moves[piece]
    after = _end_turn(match._replace(position=rules.move(position, seat, piece, match.die)))

    def travel(seconds: float, leaving: Position, to: Position, toast: str = "") -> Beat[Scene]:
        shown = match._replace(position=to, pending=False)
        return Beat(seconds, Scene("busy", shown, leaving, toast=toast), motion=True)

    beats = []
    for progress in range(start + 1, landing + 1):
        stepped = position.placed(seat, piece, progress)
        beats.append(travel(_ENTER_TIME if start == BASE else _STEP_TIME, position, stepped))
        position = stepped
    if taken := rules.captures(position, seat, landing):
        toast = words.captured(len(taken))
        beats.append(travel(_CAPTURE_TIME, position, after.position, toast))
        beats.append(Beat(_SETTLE_TIME, Scene("busy", after._replace(turn=seat), toast=toast)))
    return Play(after, beats + _extra_turn(match, after), words.report_move(match, piece, after))


def _pass(match: Match) -> Play[Match, Scene]:
    after = _end_turn(match)
    return Play(after, _extra_turn(match, after), words.report_pass(match, after))


def _time_out(match: Match, rng: Random) -> Play[Match, Scene]:
    """Roll if needed and make the first valid move. With none, the pass falls due as usual."""
    beats = [Beat(_SETTLE_TIME, Scene("busy", match, toast=words.TIME_UP))]
    if not match.pending:
        match, tumbling, _ = _roll(match, rng)
        beats += [*tumbling, Beat(BOT_TIME, Scene("busy", match))]
    if not match.legal_moves:
        return Play(match, beats)
    after, moving, report = _move(match, min(match.legal_moves))
    return Play(after, beats + moving, f"{words.TIME_UP}. {report}")


def _end_turn(match: Match) -> Match:
    assert match.die is not None
    turn = match.turn if match.winner is not None else rules.next_turn(match.turn, match.die)
    return match._replace(turn=turn, pending=False)


def _extra_turn(before: Match, after: Match) -> list[Beat[Scene]]:
    if after.turn != before.turn or after.winner is not None:
        return []
    return [Beat(_SETTLE_TIME, Scene("busy", after, toast=words.SIX))]
