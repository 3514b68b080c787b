"""Every screen at the start, at its busiest, and won."""

import json

from games.ludo.match import TURN_TIME
from games.snakes.party import WELCOME_TIME
from tests.support import staging

_ROOMS = {
    staging.ROOM: staging.match((8, 8, 57), (34, 20, 21, 54), opponent="bot", die=3),
    "MENANG": staging.match((57, 57, 57, 56), (57, 30), die=1),
    "WWMMWW": staging.match(blue=(55, 56), opponent="bot", turn=1, die=5),
    "DAHU77": staging.match((3,)),
}
STORAGE = {
    **staging.saved_race("kota", (45, 83), turn=1),
    **staging.saved_race("party", (24, 24, 84, 24), turn=1),
    **staging.saved_rooms(**_ROOMS),
}


def stages(player):
    """Brings the player, who has STORAGE and a stopped clock, to each stage and gives its name."""
    yield "hub"
    for game, dice, nearly_won in (("kota", [4], (65, 99)), ("party", [2, 4], (42, 99, 67, 13))):
        player.go(f"#{game}")
        for die in dice:
            _roll(player, die)
        if game == "party":
            _press(player, "back")
            yield "party-welcome"
            player.wait(WELCOME_TIME + 1)
        yield f"{game}-middle"
        _press(player, "reset")
        yield f"{game}-start"
        player.go("")
        store(player, staging.saved_race(game, nearly_won, turn=nearly_won.index(99)))
        player.go(f"#{game}")
        _roll(player, 1)
        player.wait(1)
        yield f"{game}-won"
    player.go("#ludo")
    yield "lobby"
    _join(player, "ZZZZZZ")
    yield "lobby-toast"
    _press(player, "create")
    yield "arena-start"
    _join(player, "WWMMWW")
    yield "arena-pass"
    player.wait(TURN_TIME - 3)
    yield "arena-hurry"
    _join(player, staging.ROOM)
    yield "arena-middle"
    _press(player, "piece-4")
    yield "arena-toast"
    _join(player, "MENANG")
    _press(player, "piece-4")
    player.settle()
    yield "arena-won"


def _press(player, action):
    """Wherever the control is: a sweep may have left the page at any size."""
    player.control(action).evaluate("control => control.click()")


def _roll(player, die):
    player.script_dice(die)
    _press(player, "roll")
    player.settle()


def _join(player, code):
    if player.data["screen"] != "ludo-lobby":
        _press(player, "back")
        player.wait_for_screen("ludo-lobby")
    player.screen.locator("input").fill(code)
    _press(player, "join")


def store(player, saves):
    """Write saves as a tab that is far ahead would."""
    ahead = {key: json.loads(text) | {"revision": 1000} for key, text in saves.items()}
    player.store({key: json.dumps(save) for key, save in ahead.items()})
