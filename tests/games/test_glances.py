"""The hub reads saves without the games, so here its bounds are held to their rules."""

from random import Random

import pytest

from games import glances, saves
from games.ludo.rooms import Rooms
from games.ludo.rules import BASE, HOME, PIECES
from games.ludo.state import Match
from games.snakes.editions import GOAL, KOTA, START
from games.snakes.rules import new_race
from tests.games.test_saves import LATEST_ROOMS, with_latest_room
from tests.support.doubles import MemoryStorage, race_table, take
from tests.support.staging import match, saved_race, saved_room

CODES = ("AAAAAA", "BBBBBB", "CCCCCC")


def stored(state):
    return saves.dump(revision=1, state=state)


def with_rooms(*matches):
    storage = MemoryStorage({"papan:ludo:recent": stored(CODES)})
    for code, state in zip(CODES, matches, strict=False):
        storage.items |= saved_room(state, code)
    return storage


def test_a_race_waits_from_its_first_roll_until_it_is_won_or_reset():
    storage = MemoryStorage()
    table = race_table("kota", 4, storage=storage)
    assert glances.race(storage, "kota") == ""
    take(table, "roll")
    assert glances.race(storage, "kota") == "Terdepan di kotak 5"
    assert glances.race(storage, "party") == ""
    table.start(new_race(KOTA))
    assert glances.race(storage, "kota") == ""


@pytest.mark.parametrize("square", [START - 1, START, GOAL - 1, GOAL])
def test_a_race_is_in_play_on_just_the_squares_before_the_goal(square):
    storage = MemoryStorage({"papan:party": stored({"rolls": 9, "squares": [2, square]})})
    assert bool(glances.race(storage, "party")) == (START <= square < GOAL)


@pytest.mark.parametrize("progress", [BASE - 1, BASE, HOME - 1, HOME, HOME + 1])
@pytest.mark.parametrize("colour", ["red", "blue"])
def test_a_room_is_in_play_just_while_the_rules_say_so(colour, progress):
    for others in range(len(PIECES)):
        state = match(**{colour: [progress, *[HOME] * others]})
        red, blue = (pieces.count(HOME) for pieces in state.position)
        playing = BASE <= progress <= HOME and state.winner is None
        told = f"Sampai rumah: {red} lawan {blue}" if playing else ""
        assert glances.rooms(with_rooms(state), "ludo") == told


def test_the_hub_tells_of_the_latest_room_with_a_game_in_it():
    storage = with_rooms(Match("bot"), match([HOME] * 4), match([HOME, 3]))
    assert glances.rooms(storage, "ludo") == "Sampai rumah: 1 lawan 0"


def test_the_hub_finds_a_room_as_the_lobby_stores_it():
    storage = MemoryStorage()
    rooms = Rooms(storage, Random(1))
    table = rooms.enter(rooms.create("bot"))
    assert glances.rooms(storage, "ludo") == ""
    take(table, "roll")
    assert glances.rooms(storage, "ludo") == "Sampai rumah: 0 lawan 0"


@pytest.mark.parametrize(
    "text",
    [
        "{",
        f'{{"version":{saves.VERSION + 1},"revision":1,"state":{{"rolls":1,"squares":[5,1]}}}}',
        stored(7),
        stored([None, {}]),
        stored({"rolls": 1, "squares": []}),
        stored({"rolls": 1, "squares": [True, True]}),
        stored({"rolls": "1", "squares": [5, 1]}),
        stored({"rolls": 1, "squares": "51"}),
        stored({"rolls": 1, "red": [[]], "blue": ["57"]}),
    ],
)
def test_a_glance_at_a_bad_save_says_nothing_and_leaves_it_for_the_game_to_tell_of(text):
    for key in ("papan:kota", "papan:ludo:recent", f"papan:ludo:room:{CODES[0]}"):
        storage = with_rooms()
        storage.items[key] = text
        before = dict(storage.items)
        assert (glances.race(storage, "kota"), glances.rooms(storage, "ludo")) == ("", "")
        assert storage.items == before


def test_with_storage_blocked_nothing_is_waiting():
    storage = with_rooms(match([3]))
    storage.items |= saved_race("kota", (45, 12))
    storage.blocked = True
    assert (glances.race(storage, "kota"), glances.rooms(storage, "ludo")) == ("", "")


@pytest.mark.parametrize(("folder", "code"), LATEST_ROOMS)
def test_the_hub_reads_each_formats_latest_room(folder, code):
    assert glances.rooms(with_latest_room(folder, code), "ludo") == "Sampai rumah: 0 lawan 0"
