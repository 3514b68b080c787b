"""Ular Tangga Party: its words, and how it stages a turn."""

from __future__ import annotations

from random import Random

from games.captions import Caption, Captions
from games.game import ROLL, WIN_TIME, Beat, Play
from games.snakes.rules import PARTY, Race, new_race
from games.snakes.scene import Scene, at_rest, jump_mood, report, setting_off, throw, walk

NAMES = ("Player 1", "Player 2", "Player 3", "Player 4")
STEP_TIME = 0.12
WELCOME = "Selamat datang di Petualangan Ular Tangga!"
_WELCOME_TIME = 2.0
_JUMP_TIME = 0.9


def play(race: Race, action: str, rng: Random) -> Play[Race, Scene]:
    if action == ROLL and race.winner is not None:  # the button now reads MAIN LAGI
        fresh = new_race(PARTY)
        return Play(fresh, [], scene(fresh).message)
    move, after = throw(PARTY, race, action, rng)
    walking = setting_off(race, move, f"Pemain {move.seat + 1} dapat angka {move.die} 🎲")
    beats = walk(walking, move, STEP_TIME)
    if move.end != move.landing:
        message = "✨ Naik tangga!" if move.climbs else "🐍 Oh tidak, terkena ular!"
        jumped = walking._replace(message=message, trace=move, mood=jump_mood(move))
        beats.append(Beat(_JUMP_TIME, jumped.moved(None, move.end)))
    rest = scene(after)
    if after.winner is not None:
        beats.append(Beat(WIN_TIME, rest))  # an eager tap must not wipe the win unseen
    return Play(after, beats, report(f"Pemain {move.seat + 1}", move, rest.message))


def scene(race: Race) -> Scene:
    if race.winner is not None:
        return at_rest(race, f"🏆 {NAMES[race.winner]} menang!")
    return at_rest(race, f"Giliran Pemain {race.turn + 1} — Lempar dadu!")


def caption(shown: Scene) -> Caption:
    return Caption(shown.message, shown.mood)


def due(race: Race) -> None:
    """Nothing happens unprompted."""


def welcome(captions: Captions) -> None:
    """All that the green back button does."""
    captions.remark(Caption(WELCOME, seconds=_WELCOME_TIME), least=_WELCOME_TIME)


def roll_label(shown: Scene) -> str:
    return "MAIN LAGI" if shown.phase == "over" else "🎲 LEMPAR DADU"
