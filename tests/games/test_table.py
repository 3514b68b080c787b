from types import SimpleNamespace

import pytest

from games.captions import Caption
from games.game import READING_TIME, Beat, Play
from games.saves import Codec
from games.slot import Slot
from games.snakes.rules import new_race
from games.table import Table
from tests.games.film import lines, played
from tests.support.doubles import Dice, MemoryStorage, race_table
from tests.support.staging import EDITIONS

each_race = pytest.mark.parametrize("name", EDITIONS)
INSTANTS = [n / 20 for n in range(60)]


@each_race
def test_several_quick_taps_make_one_roll(name):
    table = race_table(name)
    assert [table.act("roll") for _ in range(5)] == [True, False, False, False, False]
    assert table.state.rolls == 1


@each_race
@pytest.mark.gate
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
@pytest.mark.gate
def test_a_race_at_rest_needs_no_clock(name):
    assert race_table(name).until_change is None


@pytest.mark.gate
def test_no_action_is_taken_while_beats_play():
    counting = SimpleNamespace(
        play=lambda count, *_: Play(count + 1, [Beat(1, "one"), Beat(1, "two")]),
        scene=str,
        due=lambda _: None,
        caption=lambda _: None,
    )
    table = Table(counting, 0, Slot(MemoryStorage(), "counting", Codec(int, int)), Dice())
    taken = [table.tick(0.75) or table.act("roll") for _ in range(4)]
    assert (taken, table.state) == ([True, False, False, True], 2)


def test_scenes_that_come_too_quickly_are_each_held_until_their_line_is_read():
    hasty = SimpleNamespace(
        play=lambda *_: Play("", [Beat(0, "rolled"), Beat(0.1, "bitten")]),
        scene=str,
        due=lambda _: None,
        caption=lambda scene: Caption(scene) if scene else None,
    )
    table = Table(hasty, "", Slot(MemoryStorage(), "hasty", Codec(str, str)), Dice())
    assert lines(played(table, "roll", 5)) == [("rolled", READING_TIME), ("bitten", READING_TIME)]


@pytest.mark.gate
def test_a_saved_state_that_is_falsy_is_still_a_save():
    countdown = SimpleNamespace(scene=str, due=lambda _: None, caption=lambda _: None)
    storage = MemoryStorage()
    Slot(storage, "countdown", Codec(int, int)).save(0)
    assert Table(countdown, 10, Slot(storage, "countdown", Codec(int, int)), Dice()).state == 0
