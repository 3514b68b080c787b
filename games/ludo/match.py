"""A Ludo match in time: turns, the countdown, the bot, and the beats that show them."""

from __future__ import annotations

from math import ceil
from random import Random
from typing import Literal, NamedTuple

from games import dice
from games.captions import Caption
from games.game import READING_TIME, ROLL, Beat, Due, Phase, Play, Refusal
from games.ludo import rules, words
from games.ludo.rules import BASE, HOME, Position
from games.ludo.state import Match, Turn

PICKS = ("piece-1", "piece-2", "piece-3", "piece-4")
_BOT, _PASS, _TIMEOUT = "bot", "pass", "timeout"

TURN_TIME = 15
BOT_TIME = 0.7
PASS_TIME = 1.0
HURRY_TIME = 5
_TOAST_TIME = 2.2
_STEP_TIME = 0.15
_ENTER_TIME = 0.4
_IMPACT_TIME = 0.35
_FLIGHT_TIME = 0.5
_CHEER_TIME = 0.6
_SETTLE_TIME = 0.15
_TUMBLES = 6
# A toast stays up through the next tumble, so this long before it makes up the reading time.
_LEAD_TIME = READING_TIME - _TUMBLES * dice.TUMBLE_TIME


class Scene(NamedTuple):
    phase: Phase
    match: Match  # as shown, which trails the real one while beats play
    leaving: Position | None = None  # where the pieces are travelling from
    face: int | None = None  # shown in place of the die while it tumbles
    toast: str = ""
    effect: Literal["", "capture", "home"] = ""  # what `match.last` has just done, where it ended
    timed_out: bool = False  # the game is playing for a person

    @property
    def can_roll(self) -> bool:
        return self.phase == "roll" and not self.match.bots_turn

    @property
    def die_shown(self) -> int | None:
        """The tile is the player's on turn, so it is blank until that player has rolled."""
        match = self.match
        own = match.last is not None and match.last.seat == match.turn
        return self.face or (match.die if match.pending or self.leaving or own else None)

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


def caption(shown: Scene) -> Caption | None:
    """The scene's toast, with the explanation that goes beside it."""
    match, toast = shown.match, shown.toast
    if not toast:
        return None
    # These two would be untrue of the next turn, so they end with their scenes.
    if toast == words.NO_MOVE:
        return Caption(toast, "pass", words.needed(match.position[match.turn]))
    if toast == words.TIME_UP:
        return Caption(toast, "late")
    if toast == words.SIX:
        return brief(toast, "six")
    if toast == words.ARRIVED:
        return brief(toast, "home", words.arrival(match))
    return brief(toast, "capture", words.who_took_whom(match))


def refusal(match: Match, seat: int, piece: int) -> Caption:
    """The answer to a tap on a piece that can't move."""
    return brief(words.CANT_MOVE, "refusal", words.why_not(match, seat, piece))


def brief(text: str, mood: str, detail: str = "") -> Caption:
    return Caption(text, mood, detail, _TOAST_TIME)


def spent(shown: Scene, waited: float) -> float:
    """Seconds off the countdown, which stays run out while the game plays for a person."""
    return TURN_TIME if shown.timed_out else waited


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
    taken = rules.captures(position, seat, match.legal_moves[piece])
    turn = Turn(seat, match.die, piece, position[seat][piece], tuple(taken))
    after = _end_turn(match._replace(position=rules.move(position, seat, piece, match.die)), turn)
    hops = _hops(match, piece)
    settled = Scene("busy", after._replace(turn=seat))
    if turn.taken:
        beats = hops + _capture(hops[-1].scene.match.position, settled) + _extra_turn(match, after)
    elif turn.end == HOME:
        beats = hops + _cheer(settled) + _extra_turn(match, after)
    elif after.turn == seat:  # told on the way, so that a plain six holds nobody up
        beats = [hop._replace(scene=hop.scene._replace(toast=words.SIX)) for hop in hops]
        beats.append(Beat(_SETTLE_TIME, settled._replace(toast=words.SIX)))
    else:
        beats = hops
    return Play(after, beats, words.report_move(match, piece, after))


def _hops(match: Match, piece: int) -> list[Beat[Scene]]:
    seat, position = match.turn, match.position
    start = position[seat][piece]
    beats = []
    for progress in range(start + 1, match.legal_moves[piece] + 1):
        stepped = position.placed(seat, piece, progress)
        shown = Scene("busy", match._replace(position=stepped, pending=False, last=None), position)
        beats.append(Beat(_ENTER_TIME if start == BASE else _STEP_TIME, shown, motion=True))
        position = stepped
    return beats


def _capture(landed: Position, settled: Scene) -> list[Beat[Scene]]:
    """The impact, the flight back to base, and a moment to take it in."""
    assert settled.match.last is not None
    told = settled._replace(toast=words.captured(len(settled.match.last.taken)), effect="capture")
    return [
        Beat(_IMPACT_TIME, told._replace(match=told.match._replace(position=landed)), motion=True),
        Beat(_FLIGHT_TIME, told._replace(leaving=landed, effect=""), motion=True),
        Beat(_SETTLE_TIME, told),
    ]


def _cheer(settled: Scene) -> list[Beat[Scene]]:
    told = settled._replace(toast=words.ARRIVED, effect="home")
    # The winning move is seen before the dialog covers it.
    pause = _SETTLE_TIME if told.match.winner is None else READING_TIME
    return [Beat(_CHEER_TIME, told, motion=True), Beat(pause, told)]


def _pass(match: Match) -> Play[Match, Scene]:
    assert match.die is not None
    after = _end_turn(match, Turn(match.turn, match.die))
    return Play(after, _extra_turn(match, after), words.report_pass(match, after))


def _time_out(match: Match, rng: Random) -> Play[Match, Scene]:
    """Roll if needed, and make the first valid move or pass."""
    beats = [Beat(READING_TIME if match.pending else _LEAD_TIME, Scene("busy", match))]
    if not match.pending:
        match, tumbling, _ = _roll(match, rng)
        shown = Scene("busy", match) if match.legal_moves else scene(match)
        beats += [*tumbling, Beat(BOT_TIME if match.legal_moves else PASS_TIME, shown)]
    after, ending, report = (
        _move(match, min(match.legal_moves)) if match.legal_moves else _pass(match)
    )
    return Play(after, list(map(_overdue, beats + ending)), f"{words.TIME_UP}. {report}")


def _overdue(beat: Beat[Scene]) -> Beat[Scene]:
    shown = beat.scene
    return beat._replace(scene=shown._replace(toast=shown.toast or words.TIME_UP, timed_out=True))


def _end_turn(match: Match, last: Turn) -> Match:
    turn = match.turn if match.winner is not None else rules.next_turn(match.turn, last.die)
    return match._replace(turn=turn, pending=False, last=last)


def _extra_turn(before: Match, after: Match) -> list[Beat[Scene]]:
    if after.turn != before.turn or after.winner is not None:
        return []
    return [Beat(_LEAD_TIME, Scene("busy", after, toast=words.SIX))]
