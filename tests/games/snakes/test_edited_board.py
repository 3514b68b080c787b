"""A race that is in play when its board is edited opens with its squares and its turn."""

import pytest

from games.snakes import kota, party
from games.snakes.rules import Race
from tests.support.doubles import MemoryStorage, race_table, take
from tests.support.staging import EDITIONS

pytestmark = pytest.mark.gate

each_race = pytest.mark.parametrize("name", EDITIONS)


def saved(name, start, die):
    """The first seat has just rolled, and the others are on 40."""
    others = [40] * (EDITIONS[name].players - 1)
    storage = MemoryStorage()
    table = race_table(name, die, race=Race((start, *others), 0, 8), storage=storage)
    take(table, "roll")
    return table.state, storage


@each_race
@pytest.mark.parametrize(
    ("start", "ladders"),
    [(1, {3: 23}), (1, {4: 22}), (42, {44: 70})],
    ids=["its top moved", "its foot moved", "a new one under the mover"],
)
def test_a_last_turn_that_no_longer_replays_is_dropped_and_play_goes_on(name, start, ladders):
    before, storage = saved(name, start, 2)
    EDITIONS[name].ladders.clear()
    EDITIONS[name].ladders.update(ladders)
    table = race_table(name, 1, storage=storage)
    assert table.state == Race(before.squares, before.turn, before.rolls)
    assert (table.slot.troubles, table.scene.trace) == (set(), None)

    storage.items.clear()
    table.slot.ensure_stored()  # as it is, with no last turn
    assert race_table(name, storage=storage).state == table.state
    take(table, "roll")
    assert table.state.squares[:2] == (before.squares[0], 41)


@each_race
def test_a_piece_stays_where_a_new_snake_starts_and_the_last_turn_still_shows(name):
    before, storage = saved(name, 1, 2)
    EDITIONS[name].snakes[40] = 2
    assert race_table(name, storage=storage).state == before


@pytest.mark.parametrize(("name", "game"), [("kota", kota), ("party", party)])
def test_a_win_by_a_ladder_that_has_gone_is_still_a_win(name, game):
    EDITIONS[name].ladders[80] = 100
    _, storage = saved(name, 79, 1)
    del EDITIONS[name].ladders[80]
    scene = race_table(name, storage=storage).scene
    assert (scene.phase, scene.message) == ("over", game.WIN.format(name=game.NAMES[0]))
