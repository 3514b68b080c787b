"""Dash: one runner, who is home on square 10. It runs in the page, as the other games do."""

import sys
from typing import NamedTuple

from games import dice, saves
from games.game import READING_TIME, ROLL, Beat, Play, Refusal
from games.slot import Slot
from games.table import Table
from games.web.views.game import GameView

GOAL = 10
CODEC = saves.Codec(int, lambda value: saves.whole(value, 1, GOAL), lambda square: square == GOAL)


class Scene(NamedTuple):
    phase: str
    square: int


def play(square, action, rng):
    if action != ROLL or square == GOAL:
        raise Refusal
    landing = min(square + dice.roll(rng), GOAL)
    return Play(landing, [Beat(READING_TIME, Scene("busy", landing))], f"On to {landing}.")


def scene(square):
    return Scene("over" if square == GOAL else "roll", square)


def due(square):
    """Nothing happens unprompted."""


def glance(storage, route):
    square = Slot(storage, route, CODEC).peek()
    return f"On square {square}" if square and square < GOAL else ""


def views(shell, screen):
    return (DashView(shell, screen),)


class DashView(GameView):
    def __init__(self, shell, screen):
        super().__init__(shell, screen)
        self.table = Table(sys.modules[__name__], 1, Slot(shell.storage, "dash", CODEC), shell.rng)
        self._runner = screen.find("meter")

    def show(self, scene):
        self.publish(scene.phase, 0, 0, None, [scene.square])
        self.roll_button.enable(scene.phase == "roll")

    def draw(self, scene, progress):
        self._runner.set("value", str(scene.square))
