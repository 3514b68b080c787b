"""A page closed at any instant leaves a save from which the same game goes on."""

from random import Random

import pytest

from games.game import ROLL
from games.ludo.match import PICKS
from games.snakes.rules import new_race, take_turn
from tests.support import staging
from tests.support.doubles import MemoryStorage, ludo_table, race_table

pytestmark = pytest.mark.gate


@pytest.mark.parametrize("name", staging.EDITIONS)
def test_a_race_closed_at_30_random_instants(name):
    rng, edition, storage = Random(name), staging.EDITIONS[name], MemoryStorage()
    race = new_race(edition)
    for _ in range(30):
        table = race_table(name, die := rng.randint(1, 6), storage=storage)
        if race.winner is not None:
            table.start(race := new_race(edition))
        assert table.act(ROLL)
        race = take_turn(edition, race, die)
        table.tick(rng.uniform(0, 2))
        shown = race_table(name, storage=storage).scene
        assert (shown.squares, shown.die) == (race.squares, die)
        assert (shown.rolls, shown.turn) == (race.rolls, race.turn)


def test_ludo_closed_at_40_random_instants():
    rng, storage = Random(1), MemoryStorage()
    start = staging.match([0, 9, 20], [0, 5, 30], opponent="bot")
    for seed in range(40):
        table = ludo_table(start, storage=storage, seed=seed)
        for action in (ROLL, *PICKS):
            table.act(action)
        for _ in range(rng.randint(1, 12)):  # by beats and not by seconds, which an owner may edit
            if not (table.scene.can_roll or table.scene.choices):
                table.tick(table.until_change or 0)
        table.tick(rng.random() * table.until_change if table.busy else 0)
        shown, resumed = table.scene.match, ludo_table(start, storage=storage).scene.match
        assert (resumed.rolls, resumed.die) == (shown.rolls, shown.die)
        assert resumed == table.state
    assert resumed.rolls > 35
