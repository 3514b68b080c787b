"""Ular Tangga Party: its words, and how it stages a turn."""

from __future__ import annotations

from random import Random

from games.captions import Caption, Captions
from games.game import ROLL, WIN_TIME, Beat, Play
from games.snakes.editions import PARTY
from games.snakes.rules import Race, new_race
from games.snakes.scene import Scene, at_rest, jump_mood, report, setting_off, throw, walk

NAMES = ("Player 1", "Player 2", "Player 3", "Player 4")
TURN = "Giliran {name} — Lempar dadu!"
ROLLED = "{name} dapat angka {die} 🎲"
CLIMB = "✨ Naik tangga!"
SLIDE = "🐍 Oh tidak, terkena ular!"
WIN = "🏆 {name} menang!"
WELCOME = "Selamat datang di Petualangan Ular Tangga!"
ROLL_LABEL = "🎲 LEMPAR DADU"
AGAIN_LABEL = "MAIN LAGI"

STEP_TIME = 0.12
JUMP_TIME = 0.9
WELCOME_TIME = 2.0


def play(race: Race, action: str, rng: Random) -> Play[Race, Scene]:
    if action == ROLL and race.winner is not None:  # the button now reads MAIN LAGI
        fresh = new_race(PARTY)
        return Play(fresh, [], scene(fresh).message)
    move, after = throw(PARTY, race, action, rng)
    walking = setting_off(race, move, ROLLED.format(name=called(move.seat), die=move.die))
    beats = walk(walking, move, STEP_TIME)
    if move.end != move.landing:
        message = CLIMB if move.climbs else SLIDE
        jumped = walking._replace(message=message, trace=move, mood=jump_mood(move))
        beats.append(Beat(JUMP_TIME, jumped.moved(None, move.end)))
    rest = scene(after)
    if after.winner is not None:
        beats.append(Beat(WIN_TIME, rest))  # an eager tap must not wipe the win unseen
    return Play(after, beats, report(called(move.seat), move, rest.message))


def scene(race: Race) -> Scene:
    if race.winner is not None:
        return at_rest(race, WIN.format(name=NAMES[race.winner]))
    return at_rest(race, TURN.format(name=called(race.turn)))


def caption(shown: Scene) -> Caption:
    return Caption(shown.message, shown.mood)


def due(race: Race) -> None:
    """Nothing happens unprompted."""


def welcome(captions: Captions) -> None:
    """All that the green back button does."""
    captions.remark(Caption(WELCOME, seconds=WELCOME_TIME))


def roll_label(shown: Scene) -> str:
    return AGAIN_LABEL if shown.phase == "over" else ROLL_LABEL


def on_card(shown: Scene, seat: int) -> tuple[str, str]:
    """The number that the seat has just rolled, and the kind of jump that it led to, if any."""
    move = shown.trace
    if shown.die is None or seat != (move.seat if move else shown.turn):
        return "", ""
    if move and shown.squares[seat] != move.landing:
        return str(shown.die), jump_mood(move)  # with a plus, a fall would read as a gain
    return f"+{shown.die}", ""


def called(seat: int) -> str:
    """The brief has Player on a card, and Pemain in a prompt."""
    return NAMES[seat].replace("Player ", "Pemain ")
