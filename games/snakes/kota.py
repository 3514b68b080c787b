"""Ular Tangga Kota: its words, and how it stages a turn."""

from __future__ import annotations

from random import Random

from games import dice
from games.captions import Caption
from games.game import Beat, Play
from games.snakes.editions import KOTA
from games.snakes.rules import Move, Race
from games.snakes.scene import (
    SETTLE_TIME,
    Scene,
    at_rest,
    jump_mood,
    report,
    setting_off,
    throw,
    walk,
)

NAMES = ("Player Biru", "Player Tamu")
TURN = "Giliran {name}"
OVER = "Permainan selesai"
OPENING = "Tekan dadu untuk mulai bermain!"
WALK = "{name} maju {steps} langkah ke kotak {landing}."
CLIMB = "Naik tangga! {landing} → {end} 🪜"
SLIDE = "Ups, turun lewat ular! {landing} → {end} 🐍"
MOVER = "{name} maju {steps} langkah dari {start}"  # above those two, which name nobody
SIX = "Dapat angka 6! Lempar lagi 🎲"
WIN = "{name} menang! Sampai di kota 100 🎉"

STEP_TIME = 0.18
PRESS_TIME = 0.1
JUMP_TIME = 0.7
JUMP_TIME_PER_SQUARE = 0.012
_TUMBLES = 8


def play(race: Race, action: str, rng: Random) -> Play[Race, Scene]:
    move, after = throw(KOTA, race, action, rng)
    before = scene(race)
    rolling = setting_off(race, move, before.message)._replace(mood=before.mood, mover=before.mover)
    walking = setting_off(race, move, told(WALK, move))
    beats = [
        Beat(PRESS_TIME, rolling._replace(face=face(before))),
        *(
            Beat(dice.TUMBLE_TIME, rolling._replace(face=passing), motion=True)
            for passing in dice.tumble(move.die, _TUMBLES)
        ),
        *walk(walking, move, STEP_TIME),
    ]
    if move.end != move.landing:
        jumping = _with_jump(walking._replace(message=_arrival(move), trace=move), move)
        seconds = JUMP_TIME + abs(move.end - move.landing) * JUMP_TIME_PER_SQUARE
        beats.append(Beat(seconds, jumping.moved(move.landing, move.end), motion=True))
        beats.append(Beat(SETTLE_TIME, jumping.moved(None, move.end)))
    rest = scene(after)
    outcome = rest.message if after.turn == move.seat else f"{badge(rest)}."
    return Play(after, beats, report(NAMES[move.seat], move, outcome))


def scene(race: Race) -> Scene:
    shown, move = at_rest(race, _status(race)), race.last
    if move is None or race.winner is not None:
        return shown
    return shown._replace(mood="six") if move.die == 6 else _with_jump(shown, move)


def caption(shown: Scene) -> Caption:
    return Caption(shown.message, shown.mood)


def due(race: Race) -> None:
    """Nothing happens unprompted."""


def badge(shown: Scene) -> str:
    return OVER if shown.phase == "over" else _whose_turn(shown.turn)


def face(shown: Scene) -> int:
    """The face on the die button, which has one even before the first roll."""
    return shown.face or shown.die or 1


def told(message: str, move: Move) -> str:
    """One of the messages above, about this move."""
    return message.format(name=NAMES[move.seat], steps=move.landing - move.start, **move._asdict())


def _with_jump(shown: Scene, move: Move) -> Scene:
    mood = jump_mood(move)
    return shown._replace(mood=mood, mover=told(MOVER, move)) if mood else shown


def _whose_turn(seat: int) -> str:
    name = NAMES[seat].removeprefix("Player ")
    return TURN.format(name="Kamu" if name == "Biru" else name)  # as the brief calls its first seat


def _status(race: Race) -> str:
    if race.winner is not None:
        return WIN.format(name=NAMES[race.winner])
    if race.last is None:  # in mid-game too, once the board has been edited
        return _whose_turn(race.turn) if race.rolls else OPENING
    return SIX if race.last.die == 6 else _arrival(race.last)


def _arrival(move: Move) -> str:
    return told(CLIMB if move.climbs else SLIDE if move.slides else WALK, move)
