from random import Random

import pytest

from games.ludo.codes import NoCode, RoomNotFound, read_code
from games.ludo.rooms import Rooms
from games.ludo.state import Match
from games.saves import VERSION, NewerSave
from tests.support.doubles import Dice, MemoryStorage, take
from tests.support.staging import ROOM, match, saved_room

pytestmark = pytest.mark.gate

KEY = f"papan:ludo:room:{ROOM}"


@pytest.mark.parametrize(
    "typed",
    [
        "RAJA42",
        "raja42",
        "  Raja 42\r\n",
        "RAJ-A42",
        "RAJ\u2013A42",
        "RAJ\u2212A42",
        "RAJ\u00a0A\u300042",
        "\uff32\uff21\uff2a\uff41\uff14\uff12",
        "\ufeffRA\u200bJA\u200d4\u00ad2\u2060",
        "\u202aRAJA42\u202c",
        "RAJA42\0",
        "RAJA42\ufe0f\u3164",
        "RAJA42".ljust(64),
    ],
)
def test_a_code_is_read_however_it_was_typed_or_pasted(typed):
    assert read_code(typed) == "RAJA42"


@pytest.mark.parametrize(
    "typed", ["RAJA4", "RAJA422", "RAJA40", "<b>RAJA42</b>", "RAJA42".ljust(65), "RAJÄ42", "\ud800"]
)
def test_anything_else_names_no_room(typed):
    with pytest.raises(RoomNotFound):
        read_code(typed)


@pytest.mark.parametrize("typed", ["", "   ", "\u200b"])
def test_an_empty_field_is_its_own_case(typed):
    with pytest.raises(NoCode):
        read_code(typed)


def test_new_codes_avoid_look_alikes_and_stored_rooms():
    storage = MemoryStorage()
    codes = [Rooms(storage, Random(1)).create("bot") for _ in range(40)]  # the same draws each time
    assert len(set(codes)) == 40
    assert all(len(code) == 6 and code.isalnum() and code == code.upper() for code in codes)
    assert not set("".join(codes)) & set("0O1IL")


def test_join_resumes_the_mode_and_the_pending_die():
    storage = MemoryStorage()
    rooms = Rooms(storage, Dice(6))
    code = rooms.create("bot")
    take(rooms.enter(code), "roll")
    assert Rooms(storage, Random()).enter(code).state == Match("bot", rolls=1, die=6, pending=True)


def test_an_unknown_code_changes_nothing():
    storage = MemoryStorage()
    with pytest.raises(RoomNotFound):
        Rooms(storage, Random()).enter(ROOM)
    assert storage.items == {}


def test_the_latest_unfinished_room_is_offered_and_a_finished_one_can_be_forgotten():
    storage = MemoryStorage(saved_room(match(red=[57, 57, 57, 56], die=1)))
    rooms = Rooms(storage, Random(1))
    rooms.enter(earlier := rooms.create("guest"))
    table = rooms.enter(ROOM)
    assert list(Rooms(storage, Random()).waiting()) == [ROOM, earlier]
    take(table, "piece-4")
    assert list(rooms.waiting()) == [earlier]
    rooms.forget(ROOM)
    assert KEY not in storage.items


def test_the_cost_of_the_lobby_and_of_joining_does_not_grow_and_no_room_is_evicted():
    def reads(count):
        storage = MemoryStorage()
        rooms = Rooms(storage, Random(1))
        for _ in range(count):
            rooms.enter(code := rooms.create("bot"))
        assert sum(":room:" in key for key in storage.items) == count
        storage.reads = 0
        Rooms(storage, Random()).enter(code)
        to_join, storage.reads = storage.reads, 0
        Rooms(storage, Random()).waiting(31)
        return to_join, storage.reads

    assert reads(1000) == (reads(1)[0], 1 + 31)  # the list, and the rooms on it


def test_rooms_that_could_not_be_saved_can_still_be_joined_in_this_tab():
    storage = MemoryStorage()
    storage.blocked = True
    rooms = Rooms(storage, Dice(6))
    take(rooms.enter(first := rooms.create("bot")), "roll")
    rooms.enter(second := rooms.create("guest"))
    assert list(rooms.waiting()) == [second, first]
    assert rooms.enter(first).state.die == 6
    rooms.forget(second)
    assert list(rooms.waiting()) == [first]


def test_a_room_made_while_storage_was_full_is_saved_and_offered_once_there_is_room():
    storage = MemoryStorage()
    storage.full = True
    rooms = Rooms(storage, Random(1))
    rooms.enter(code := rooms.create("bot"))
    storage.full = False
    rooms.ensure_stored()
    assert list(Rooms(storage, Random()).waiting()) == [code]


def test_a_room_that_another_tab_forgot_does_not_come_back():
    storage = MemoryStorage(saved_room(match()))
    rooms = Rooms(storage, Random())
    rooms.enter(ROOM)
    Rooms(storage, Random()).forget(ROOM)
    with pytest.raises(RoomNotFound):
        rooms.enter(ROOM)


def test_a_damaged_room_starts_again_under_its_code():
    storage = MemoryStorage({KEY: "{"})
    table = Rooms(storage, Random()).enter(ROOM)
    assert (table.state, table.slot.troubles) == (Match("guest"), {"damaged"})
    assert Rooms(storage, Random()).enter(ROOM).slot.troubles == set()


def test_a_room_from_a_newer_release_is_refused_and_kept():
    storage = MemoryStorage(newer := {KEY: f'{{"version":{VERSION + 1}}}'})
    rooms = Rooms(storage, Random())
    with pytest.raises(NewerSave):
        rooms.enter(ROOM)
    rooms.forget(ROOM)
    assert storage.items == newer
