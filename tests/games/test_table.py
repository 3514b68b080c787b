from collections import Counter
from itertools import pairwise

import pytest

from games.ludo.state import Match
from games.snakes.rules import new_race
from tests.support.doubles import MemoryStorage, ludo_table, race_table
from tests.support.staging import EDITIONS

each_race = pytest.mark.parametrize("name", EDITIONS)
INSTANTS = [n / 20 for n in range(60)]


@each_race
def test_several_quick_taps_make_one_roll(name):
    table = race_table(name)
    assert [table.act("roll") for _ in range(5)] == [True, False, False, False, False]
    assert table.state.rolls == 1


@each_race
def test_a_reset_at_any_instant_gives_the_start_and_it_stays(name):
    for instant in INSTANTS:
        table = race_table(name, 2)
        start = table.scene
        table.act("roll")
        table.tick(instant)
        table.start(new_race(EDITIONS[name]))
        assert table.scene == start
        table.tick(60)
        assert (table.scene, table.take_report()) == (start, "")


@each_race
def test_a_roll_is_saved_before_it_is_shown(name):
    storage = MemoryStorage()
    table = race_table(name, 2, storage=storage)
    table.act("roll")
    assert table.scene.phase == "busy"
    resumed = race_table(name, storage=storage)
    table.tick(60)
    assert (resumed.scene, resumed.scene.die, resumed.scene.squares[0]) == (table.scene, 2, 22)


@each_race
def test_a_race_at_rest_needs_no_clock(name):
    assert race_table(name).until_change is None


def race_dice():
    table = race_table("party", seed=1)
    while True:
        table.act("roll")
        table.tick(60)
        if table.state.last:
            yield table.state.last.die


def bot_dice():
    table = ludo_table(Match("bot"), seed=2)
    table.reduced_motion = True
    while True:
        before = table.state
        table.tick(table.until_change)
        if table.state.rolls > before.rolls and before.bots_turn:
            yield table.state.die
        if table.state.winner is not None:
            table.start(Match("bot"))


def chi_square(outcomes, kinds):
    counts, expected = Counter(outcomes), len(outcomes) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.parametrize("source", [race_dice, bot_dice])
def test_60000_rolls_through_the_table_are_uniform_and_independent(source):
    dice = [die for die, _ in zip(source(), range(60_000), strict=False)]
    assert chi_square(dice, 6) < 20.52  # p = 0.001, 5 degrees of freedom
    assert chi_square(list(pairwise(dice))[::2], 36) < 66.62  # and 35
