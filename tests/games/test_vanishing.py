"""A save that disappears: no game in play is lost, and no finished one returns."""

import json
from random import Random

import pytest

from games import saves
from games.ludo.codes import RoomNotFound
from games.ludo.rooms import Rooms
from games.ludo.state import Match
from games.slot import Slot
from games.snakes.editions import KOTA
from games.snakes.rules import Race, new_race
from tests.support.doubles import Dice, MemoryStorage, race_table, take
from tests.support.staging import ROOM, match, saved_room

pytestmark = pytest.mark.gate

KEY = f"papan:ludo:room:{ROOM}"
ONE_MOVE_LEFT = match(red=[57, 57, 57, 56], die=1)
# What a game's view calls when the player does each of these.
MOMENTS = {
    "comes": lambda table: table.resume(),
    "goes": lambda table: table.slot.ensure_stored(),
    "looks on": lambda table: table.sync(),
    "rolls": lambda table: table.act("roll"),
}


def tab(storage):
    rooms = Rooms(storage, Dice())
    return rooms, rooms.enter(ROOM)


def win_and_play_again(rooms, table):
    take(table, "piece-4")
    rooms.forget(ROOM)


def kota_after(rolls, storage):
    table = race_table("kota", storage=storage)
    for _ in range(rolls):
        take(table, "roll")
    return table


@pytest.mark.parametrize("seen", [False, True], ids=["unseen", "seen"])
@pytest.mark.parametrize("left_first", [False, True], ids=["in the arena", "in the lobby"])
def test_a_room_outlives_the_clearing_of_storage(left_first, seen):
    storage = MemoryStorage(saved_room(state := match(red=[9], opponent="bot", die=2)))
    rooms, table = tab(storage)
    if left_first:
        rooms.leave(ROOM)
    storage.items.clear()
    if seen:
        table.sync()
    if not left_first:
        rooms.leave(ROOM)
    assert rooms.waiting() == {ROOM: state}
    assert rooms.enter(ROOM).state == state
    assert Rooms(storage, Random()).waiting() == {ROOM: state}  # after a reload too


def test_a_cleared_room_can_be_joined_by_its_code_alone():
    storage = MemoryStorage(saved_room(state := match(red=[9])))
    rooms, _ = tab(storage)
    storage.items.clear()
    assert rooms.enter(ROOM).state == tab(storage)[1].state == state


@pytest.mark.parametrize("moment", ["comes", "goes"])
def test_a_cleared_race_is_written_again_when_the_player_comes_or_goes(moment):
    table = kota_after(3, storage := MemoryStorage())
    storage.items.clear()
    table.sync()
    assert storage.items == {}  # another tab may be about to start anew
    MOMENTS[moment](table)
    assert (race_table("kota", storage=storage).state, table.slot.troubles) == (table.state, set())


@pytest.mark.parametrize("moment", ["comes", "goes", "looks on"])
def test_what_storage_refused_is_written_at_the_next_chance(moment):
    table = race_table("kota", storage=(storage := MemoryStorage()))
    storage.full = True
    take(table, "roll")
    storage.full = False
    MOMENTS[moment](table)
    assert race_table("kota", storage=storage).state == table.state


@pytest.mark.parametrize("seen", [False, True], ids=["unseen", "seen"])
@pytest.mark.parametrize("moment", MOMENTS)
def test_a_game_begun_after_a_clearing_is_not_overwritten_by_a_longer_old_one(moment, seen):
    old = kota_after(6, storage := MemoryStorage())
    storage.items.clear()
    if seen:
        old.sync()
    new, kept = kota_after(1, storage), dict(storage.items)
    MOMENTS[moment](old)
    assert storage.items == kept
    old.resume()
    assert old.state == new.state


def test_a_finished_race_is_not_written_again_and_the_next_game_is():
    storage = MemoryStorage()
    table = race_table("kota", 1, race=Race((99, 1)), storage=storage)
    take(table, "roll")
    storage.items.clear()
    table.slot.ensure_stored()
    table.resume()
    assert (storage.items, table.state.winner) == ({}, 0)
    table.start(new_race(KOTA))
    assert set(storage.items) == {"papan:kota"}


def test_a_finished_room_is_not_written_again():
    rooms, table = tab(storage := MemoryStorage(saved_room(ONE_MOVE_LEFT)))
    take(table, "piece-4")
    storage.items.clear()
    rooms.leave(ROOM)
    with pytest.raises(RoomNotFound):
        rooms.enter(ROOM)
    assert storage.items == {}


@pytest.mark.parametrize("cleared", ["never", "before the win", "after the win"])
def test_a_hidden_tab_does_not_revive_a_room_that_was_won_and_forgotten(cleared):
    storage = MemoryStorage(saved_room(ONE_MOVE_LEFT))
    (rooms, table), (hidden_rooms, hidden) = tab(storage), tab(storage)
    if cleared == "before the win":
        storage.items.clear()
        hidden.sync()
    take(table, "piece-4")
    if cleared == "after the win":
        storage.items.clear()
    rooms.forget(ROOM)

    assert not hidden.act("piece-4")
    hidden.tick(60)
    hidden.start(Match("guest"))
    hidden_rooms.leave(ROOM)
    hidden_rooms.ensure_stored()
    assert hidden.slot.status == "forgotten"
    assert (KEY in storage.items, hidden_rooms.waiting()) == (False, {})
    with pytest.raises(RoomNotFound):
        hidden_rooms.enter(ROOM)


def test_a_room_is_marked_as_forgotten_before_another_tab_can_see_it_go():
    storage = MemoryStorage(saved_room(ONE_MOVE_LEFT))
    (rooms, table), (_, other) = tab(storage), tab(storage)
    remove = storage.remove
    storage.remove = lambda key: (remove(key), other.slot.ensure_stored())
    win_and_play_again(rooms, table)
    assert KEY not in storage.items


def test_in_full_storage_the_mark_takes_the_place_of_the_room():
    storage = MemoryStorage(saved_room(ONE_MOVE_LEFT))
    (rooms, table), (_, other) = tab(storage), tab(storage)
    take(table, "piece-4")
    storage.quota = sum(map(len, storage.items.values()))
    rooms.forget(ROOM)
    other.slot.ensure_stored()
    assert (KEY in storage.items, other.slot.status) == (False, "forgotten")


def counter(storage, name):
    slot = Slot(storage, name, saves.Codec(int, int))
    slot.sync()
    return slot


def test_the_latest_50_forgotten_games_are_known_and_no_other_is_taken_for_one():
    storage, watching = MemoryStorage(), []
    for name in map(str, range(52)):
        counter(storage, name).save(1)
        watching.append(counter(storage, name))
    del storage.items["papan:51"]
    for slot in watching[:51]:
        counter(storage, slot.name).forget()
    for slot in watching:
        slot.sync()
    assert [slot.status for slot in watching] == ["missing", *["forgotten"] * 50, "missing"]


def test_a_new_game_under_a_forgotten_name_is_not_forgotten():
    slot = counter(storage := MemoryStorage(), "game")
    slot.save(1)
    other = counter(storage, "game")
    slot.forget()
    other.sync()
    assert (slot.status, other.status) == ("saved", "forgotten")
    slot.save(2)
    assert (other.sync(), other.status) == (2, "saved")
    del storage.items["papan:game"]
    other.sync()
    assert other.status == "missing"


@pytest.mark.parametrize("first", ["roll", "reset"])
@pytest.mark.parametrize("quota", [1_000_000, 5_000_000])
def test_a_damaged_megabyte_is_kept_as_a_sample_and_blocks_nothing(quota, first):
    storage = MemoryStorage({"papan:kota": (text := "0123456789" * 100_000)})
    storage.quota = quota
    table = race_table("kota", 4, storage=storage)
    assert table.slot.troubles == {"damaged"}
    if first == "reset":
        table.start(new_race(KOTA))
    take(table, "roll")
    assert (race_table("kota", storage=storage).state, table.slot.troubles) == (table.state, set())
    assert json.loads(storage.items["papan:damaged:kota:1"])["text"] == text[:512]


def test_damage_with_no_room_to_be_kept_whole_is_kept_as_a_sample():
    storage = MemoryStorage({"papan:kota": '"' * 3000})  # which doubles when it is quoted
    storage.quota = 3000
    assert kota_after(1, storage).slot.troubles == set()
    assert json.loads(storage.items["papan:damaged:kota:1"])["text"] == '"' * 512
