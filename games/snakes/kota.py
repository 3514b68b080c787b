"""Ular Tangga Kota: its words, and how it stages a turn."""

from __future__ import annotations

from random import Random

from games import dice
from games.captions import Caption
from games.game import Beat, Play
from games.snakes.rules import GOAL, KOTA, Move, Race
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
STEP_TIME = 0.18
_TURNS = ("Giliran Kamu", "Giliran Tamu")
_OPENING = "Tekan dadu untuk mulai bermain!"
_SIX = "Dapat angka 6! Lempar lagi 🎲"
_PRESS_TIME = 0.1
_JUMP_TIME, _JUMP_TIME_PER_SQUARE = 0.7, 0.012
_TUMBLES = 8


def play(race: Race, action: str, rng: Random) -> Play[Race, Scene]:
    move, after = throw(KOTA, race, action, rng)
    before = scene(race)
    rolling = setting_off(race, move, before.message)._replace(mood=before.mood, mover=before.mover)
    walking = setting_off(race, move, _walked(move))
    beats = [
        Beat(_PRESS_TIME, rolling._replace(face=face(before))),
        *(
            Beat(dice.TUMBLE_TIME, rolling._replace(face=passing), motion=True)
            for passing in dice.tumble(move.die, _TUMBLES)
        ),
        *walk(walking, move, STEP_TIME),
    ]
    if move.end != move.landing:
        jumping = _with_jump(walking._replace(message=_jumped(move), trace=move), move)
        seconds = _JUMP_TIME + abs(move.end - move.landing) * _JUMP_TIME_PER_SQUARE
        beats.append(Beat(seconds, jumping.moved(move.landing, move.end), motion=True))
        beats.append(Beat(SETTLE_TIME, jumping.moved(None, move.end)))
    rest = scene(after)
    outcome = rest.message if after.turn == move.seat else f"{badge(rest)}."
    return Play(after, beats, report(NAMES[move.seat], move, outcome))


def scene(race: Race) -> Scene:
    shown, move = at_rest(race, _status(race.last)), race.last
    if move is None or race.winner is not None:
        return shown
    return shown._replace(mood="six") if move.die == 6 else _with_jump(shown, move)


def caption(shown: Scene) -> Caption:
    return Caption(shown.message, shown.mood)


def due(race: Race) -> None:
    """Nothing happens unprompted."""


def badge(shown: Scene) -> str:
    return "Permainan selesai" if shown.phase == "over" else _TURNS[shown.turn]


def face(shown: Scene) -> int:
    """The face on the die button, which has one even before the first roll."""
    return shown.face or shown.die or 1


def _with_jump(shown: Scene, move: Move) -> Scene:
    mover = f"{NAMES[move.seat]} maju {move.landing - move.start} langkah dari {move.start}"
    return shown._replace(mood=jump_mood(move), mover=mover) if jump_mood(move) else shown


def _status(move: Move | None) -> str:
    if move is None:
        return _OPENING
    if move.end == GOAL:
        return f"{NAMES[move.seat]} menang! Sampai di kota 100 🎉"
    if move.die == 6:
        return _SIX
    return _walked(move) if move.end == move.landing else _jumped(move)


def _walked(move: Move) -> str:
    return f"{NAMES[move.seat]} maju {move.landing - move.start} langkah ke kotak {move.landing}."


def _jumped(move: Move) -> str:
    if move.climbs:
        return f"Naik tangga! {move.landing} → {move.end} 🪜"
    return f"Ups, turun lewat ular! {move.landing} → {move.end} 🐍"
