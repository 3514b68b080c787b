"""The rooms that the lobby offers."""

import json

from games.ludo.rooms import Rooms
from games.ludo.state import Match
from tests.support.doubles import Dice, MemoryStorage, take
from tests.support.staging import match


def visit(rooms, state=None):
    """Create a room, perhaps play in it up to this state, and go back to the lobby."""
    table = rooms.enter(code := rooms.create("bot"))
    if state:
        table.start(state)
    rooms.leave(code)
    return code


def lobby():
    storage = MemoryStorage()
    return storage, Rooms(storage, Dice())


def recent(storage):
    return json.loads(storage.items["papan:ludo:recent"])["state"]


def test_the_latest_three_unfinished_rooms_are_offered_latest_first():
    storage, rooms = lobby()
    assert rooms.waiting() == {}
    states = [match(red=[n], opponent="bot") for n in range(5)]
    codes = [visit(rooms, state) for state in states]
    visit(rooms, match(red=[57] * 4))
    offers = [(codes[n], states[n]) for n in (4, 3, 2)]
    assert list(rooms.waiting().items()) == list(Rooms(storage, Dice()).waiting().items()) == offers
    rooms.enter(codes[0])
    assert list(rooms.waiting()) == [codes[0], codes[4], codes[3]]


def test_every_one_of_30_games_can_be_reached_behind_any_number_of_younger_rooms():
    storage, rooms = lobby()
    far = visit(rooms, match([57, 57, 57], [57, 57]))
    young = [visit(rooms, Match("bot", rolls=1, die=2)) for _ in range(29)]
    idle = [visit(rooms) for _ in range(5)]
    assert list(Rooms(storage, Dice()).waiting(31)) == [idle[-1], *reversed(young), far]


def test_a_room_in_which_nobody_has_rolled_is_offered_only_if_there_is_a_place():
    _, rooms = lobby()
    first, second = visit(rooms, match()), visit(rooms, match())
    visit(rooms)
    idle = visit(rooms)
    assert list(rooms.waiting()) == [idle, second, first]
    third = visit(rooms, match())
    visit(rooms)
    assert list(rooms.waiting()) == [third, second, first]


def test_one_roll_makes_a_room_count():
    _, rooms = lobby()
    codes = [visit(rooms, match()) for _ in range(3)]
    take(rooms.enter(code := rooms.create("guest")), "roll")
    assert list(rooms.waiting()) == [code, codes[2], codes[1]]


def test_no_number_of_empty_rooms_pushes_a_game_off_the_list():
    storage, rooms = lobby()
    games = [visit(rooms, Match("bot", rolls=1, die=2)) for _ in range(30)]
    idle = [visit(rooms) for _ in range(3)]
    assert recent(storage) == [idle[-1], *reversed(games)]
    latest = visit(rooms, match())
    assert recent(storage) == [latest, *reversed(games[1:])]
    assert rooms.enter(games[0]).state.rolls == 1  # off the list, but its code still works


def test_nor_does_a_look_at_a_finished_room():
    storage, rooms = lobby()
    won = visit(rooms, match(red=[57] * 4))
    games = [visit(rooms, match()) for _ in range(30)]
    rooms.enter(won)
    assert recent(storage) == [won, *reversed(games)]


def test_of_the_rooms_without_a_game_the_oldest_leaves_the_list_first():
    storage, rooms = lobby()
    game, won = visit(rooms, match()), visit(rooms, match(red=[57] * 4))
    idle = [visit(rooms) for _ in range(31)]
    assert (recent(storage), won in recent(storage)) == ([*reversed(idle[1:]), game], False)


def test_the_lobby_reads_only_the_rooms_that_it_offers():
    storage, rooms = lobby()
    for _ in range(20):
        visit(rooms, Match("bot", rolls=1, die=2))
    storage.reads = 0
    Rooms(storage, Dice()).waiting()
    assert storage.reads == 1 + 3


def test_a_damaged_room_is_not_offered_and_a_damaged_list_starts_again():
    storage, rooms = lobby()
    sound, damaged = visit(rooms, match()), visit(rooms, match())
    storage.items[f"papan:ludo:room:{damaged}"] = "{"
    assert list(Rooms(storage, Dice()).waiting()) == [sound]
    for codes in ([sound, "papan"], {sound: 1}):
        storage.items["papan:ludo:recent"] = json.dumps(
            {"version": 1, "revision": 1, "state": codes}
        )
        rooms = Rooms(storage, Dice())
        assert rooms.waiting() == {}
        rooms.enter(sound)
        assert recent(storage) == [sound]


def test_two_tabs_add_to_one_list_and_a_forgotten_room_leaves_it():
    storage, one = lobby()
    other = Rooms(storage, Dice(seed=1))
    codes = [visit(rooms, match()) for rooms in (one, other, one)]
    assert list(other.waiting()) == codes[::-1]
    other.forget(codes[1])
    assert recent(storage) == [codes[2], codes[0]]


def test_a_room_that_storage_would_not_take_is_offered_as_this_tab_knows_it():
    storage, rooms = lobby()
    table = rooms.enter(code := rooms.create("guest"))
    storage.full = True
    take(table, "roll")
    assert rooms.waiting() == {code: table.state}
