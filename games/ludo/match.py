"""A Ludo match in time: turns, the countdown, the bot, and the beats that show them."""

from __future__ import annotations

from math import ceil
from random import Random
from typing import Literal, NamedTuple

from games import dice
from games.captions import Caption
from games.game import ROLL, WIN_TIME, Beat, Due, Phase, Play, Refusal
from games.ludo import rules, words
from games.ludo.rules import BASE, HOME, Position
from games.ludo.state import Match, Turn

PICKS = ("piece-1", "piece-2", "piece-3", "piece-4")
_BOT, _PASS, _TIMEOUT = "bot", "pass", "timeout"

TURN_TIME = 15
HURRY_TIME = 5
BOT_TIME = 0.15  # before it rolls
BOT_DIE_TIME = 0.4  # for which its die rests before its piece sets off
PASS_TIME = 0.5
OWN_PASS_TIME = 1.6  # a person's against the bot, whose roll would hide it before it was read
_TOAST_TIME = 2.2
_STEP_TIME = 0.1
_ENTER_TIME = 0.4
_IMPACT_TIME = 0.35
_FLIGHT_TIME = 0.5
_CHEER_TIME = 0.6
_SETTLE_TIME = 0.15
_LOOK_TIME = 0.7  # at a die that was rolled for a person, and at the winning move
_TUMBLES = 4

News = Literal["", "six", "home", "star", "capture", "pass", "late", "die"]


class Scene(NamedTuple):
    phase: Phase
    match: Match  # as shown, which trails the real one while beats play
    leaving: Position | None = None  # where the pieces are travelling from
    face: int | None = None  # shown in place of the die while it tumbles
    toast: str = ""
    effect: Literal["", "capture", "home"] = ""  # what `match.last` has just done, where it ended
    timed_out: bool = False  # the game is playing for a person
    news: News = ""  # what kind of thing the toast tells, which gives it its look and its length
    choice: Match | None = None  # what a person has just picked from, in the move's first hop

    def telling(self, news: News, toast: str) -> Scene:
        return self._replace(news=news, toast=toast)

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
    return Scene("busy", match).telling("pass", words.NO_MOVE)


def due(match: Match) -> Due | None:
    if match.winner is not None:
        return None
    if match.pending and not match.legal_moves:
        return Due(_pass_time(match), _PASS)
    return Due(BOT_TIME, _BOT) if match.bots_turn else Due(TURN_TIME, _TIMEOUT)


def _pass_time(match: Match) -> float:
    return OWN_PASS_TIME if match.opponent == "bot" and not match.bots_turn else PASS_TIME


def caption(shown: Scene) -> Caption | None:
    """The scene's toast, and beside it whom it is about."""
    match, toast, news = shown.match, shown.toast, shown.news
    if not news:
        return None
    if news == "six":
        return brief(toast, news, words.for_whom(match))
    if news == "home":
        return brief(toast, news, words.arrival(match))
    if news == "star":
        return brief(toast, news, words.sheltered(match))
    if news == "capture":
        return brief(toast, news, words.who_took_whom(match))
    # The rest would be untrue of the next turn, so they end with their scenes.
    if news == "pass":
        return Caption(toast, news, words.who_needs_what(match))
    return Caption(toast, news, words.for_whom(match) if news == "late" else "")


def refusal(match: Match, seat: int, piece: int) -> Caption:
    """The answer to a tap on a piece that can't move."""
    return brief(words.CANT_MOVE, "refusal", words.why_not(match, seat, piece))


def brief(text: str, mood: str, detail: str = "") -> Caption:
    return Caption(text, mood, detail, _TOAST_TIME)


def countdown(waited: float) -> int:
    return ceil(round(TURN_TIME - waited, 3))


def play(match: Match, action: str, rng: Random) -> Play[Match, Scene]:
    shown, awaited = scene(match), due(match)
    if action == ROLL and shown.can_roll:
        return _roll(match, rng)
    if action in PICKS and PICKS.index(action) in shown.choices:
        after, (hop, *rest), report = _move(match, PICKS.index(action))
        return Play(after, [hop._replace(scene=hop.scene._replace(choice=match)), *rest], report)
    if awaited is None or action != awaited.action:
        raise Refusal
    if action == _PASS:
        return _pass(match)
    return _time_out(match, rng) if action == _TIMEOUT else _bots_turn(match, rng)


def _roll(match: Match, rng: Random) -> Play[Match, Scene]:
    die = dice.roll(rng)
    after = match._replace(rolls=match.rolls + 1, die=die, pending=True)
    beats = [
        Beat(dice.TUMBLE_TIME, Scene("busy", after, face=face), motion=True)
        for face in dice.tumble(die, _TUMBLES)[:-1]  # the die itself shows in what follows
    ]
    # Where nobody has to choose, the move or the pass that follows reports the die.
    return Play(after, beats, words.report_choice(after) if scene(after).choices else "")


def _move(match: Match, piece: int) -> Play[Match, Scene]:
    assert match.die is not None
    seat, position, landing = match.turn, match.position, match.legal_moves[piece]
    taken = tuple(rules.captures(position, seat, landing))
    turn = Turn(seat, match.die, piece, position[seat][piece], taken)
    after = _end_turn(match._replace(position=rules.move(position, seat, piece, match.die)), turn)
    beats = _hops(match, piece)
    settled = Scene("busy", after._replace(turn=seat))
    if taken:
        told = settled._replace(effect="capture").telling("capture", words.captured(len(taken)))
        beats += _capture(beats[-1].scene.match.position, told)
    elif landing == HOME:
        told = settled._replace(effect="home").telling("home", words.ARRIVED)
        pause = _SETTLE_TIME if after.winner is None else _LOOK_TIME
        beats += [Beat(_CHEER_TIME, told, motion=True), Beat(pause, told)]
    elif rules.rivals_at(position, seat, landing):
        beats.append(Beat(0, settled.telling("star", words.SAFE)))
    else:
        beats.append(Beat(0, settled))
    return Play(after, _with_outcome(beats, after, seat), words.report_move(match, piece, after))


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


def _capture(landed: Position, told: Scene) -> list[Beat[Scene]]:
    """The impact, the flight back to base, and a moment to take it in."""
    return [
        Beat(_IMPACT_TIME, told._replace(match=told.match._replace(position=landed)), motion=True),
        Beat(_FLIGHT_TIME, told._replace(leaving=landed, effect=""), motion=True),
        Beat(_SETTLE_TIME, told),
    ]


def _pass(match: Match, pause: float = 0) -> Play[Match, Scene]:
    assert match.die is not None
    after = _end_turn(match, Turn(match.turn, match.die))
    beats = _with_outcome([Beat(pause, scene(match))], after, match.turn)
    return Play(after, beats, words.report_pass(match, after))


def _bots_turn(match: Match, rng: Random) -> Play[Match, Scene]:
    """Its die rests long enough to be seen, and is read while the piece moves."""
    rolled, tumbling, _ = (match, [], "") if match.pending else _roll(match, rng)
    moves = list(rolled.legal_moves)
    after, beats, report = _move(rolled, rng.choice(moves)) if moves else _pass(rolled)
    first = beats[0].scene
    beats.insert(0, Beat(BOT_DIE_TIME, Scene("busy", rolled).telling(first.news, first.toast)))
    if not _tells_anything(beats):
        beats = _telling("die", words.rolled(rolled), beats)
    return Play(after, tumbling + beats, report)


def _time_out(match: Match, rng: Random) -> Play[Match, Scene]:
    """Roll if needed, and make the first valid move or pass."""
    rolled, tumbling, _ = (match, [], "") if match.pending else _roll(match, rng)
    moves, pause = rolled.legal_moves, _pass_time(rolled)
    after, ending, report = _move(rolled, min(moves)) if moves else _pass(rolled, pause)
    assert after.last is not None
    warning, look = Beat(_SETTLE_TIME, Scene("busy", match)), Scene("busy", rolled)
    beats = _telling("late", words.TIME_UP, [warning, *tumbling, Beat(_LOOK_TIME, look), *ending])
    return Play(
        after._replace(last=after.last._replace(automatic=True)),
        [beat._replace(scene=beat.scene._replace(timed_out=True)) for beat in beats],
        f"{words.TIME_UP}. {report}",
    )


def _end_turn(match: Match, last: Turn) -> Match:
    if match.last and match.last.seat == last.seat:
        last = last._replace(taken_earlier=match.last.victims)
    if match.last and match.bots_turn:  # whoever was away reads only the bot's turn
        last = last._replace(automatic=match.last.automatic)
    turn = match.turn if match.winner is not None else rules.next_turn(match.turn, last.die)
    return match._replace(turn=turn, pending=False, last=last)


def _with_outcome(beats: list[Beat[Scene]], after: Match, seat: int) -> list[Beat[Scene]]:
    """A win follows the move. An extra turn is told on the way, if nothing else is."""
    if after.winner is not None:
        return [*beats, Beat(WIN_TIME, scene(after))]
    if after.turn != seat:
        return beats
    if _tells_anything(beats):
        return [*beats, Beat(0, Scene("busy", after).telling("six", words.SIX))]
    return _telling("six", words.SIX, beats)


def _tells_anything(beats: list[Beat[Scene]]) -> bool:
    return any(beat.scene.news for beat in beats)


def _telling(news: News, toast: str, beats: list[Beat[Scene]]) -> list[Beat[Scene]]:
    """The beats, with this toast on those that have none."""
    return [b if b.scene.news else b._replace(scene=b.scene.telling(news, toast)) for b in beats]
