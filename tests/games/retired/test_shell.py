"""What a released program does with the names that saving, captions and Ludo have since dropped."""

from random import Random

import pytest
from games.ludo.marks import marks

from games import saves
from games.captions import Caption, Captions
from games.game import READING_TIME, linger
from games.ludo import geometry, words
from games.ludo.match import scene, spent
from games.ludo.pieces import piece_at
from games.ludo.rooms import Rooms
from games.ludo.rules import BLUE, HOME, RED
from games.slot import Slot
from tests.support.doubles import MemoryStorage, race_table, take
from tests.support.staging import ROOM, match, position, saved_rooms


def test_a_slot_gives_news_once_and_says_when_it_is_behind():
    storage = MemoryStorage()
    slot, other = (Slot(storage, "game", saves.Codec(int, int)) for _ in range(2))
    other.save(1)
    assert (slot.news(), slot.news(), slot.behind) == (1, None, False)
    storage.items.clear()
    assert (slot.news(), slot.behind, slot.vanished, slot.forgotten) == (None, True, True, False)


@pytest.mark.parametrize("name", ["get_up", "sit_down", "flush"])
def test_a_table_writes_again_what_storage_refused(name):
    table = race_table("kota", storage=(storage := MemoryStorage()))
    storage.full = True
    take(table, "roll")
    storage.full = False
    getattr(table, name)()
    assert race_table("kota", storage=storage).state == table.state


def test_what_is_left_of_the_reading_time_is_known():
    captions = Captions()
    captions.follow(Caption("toast"))
    captions.tick(read := READING_TIME - 0.2)
    assert captions.unread.seconds == linger(None, read).seconds == pytest.approx(0.2)


def test_a_remark_is_known_from_a_scenes_line():
    captions = Captions()
    captions.follow(Caption("prompt"))
    captions.remark(Caption("answer", seconds=1))
    assert captions.is_remark
    captions.tick(1)
    assert (captions.is_remark, captions.shown.text) == (False, "prompt")


def test_ludo_still_answers_by_its_old_names():
    state = match([HOME, 27], [4], die=3)
    assert Rooms(MemoryStorage(saved_rooms(**{ROOM: state})), Random()).latest_unfinished() == ROOM
    assert [(mark.landing, mark.captures) for mark in marks(state)] == [
        (geometry.track_point(30), True)
    ]
    assert piece_at(position([12], [39]), RED, geometry.track_point(13), 55) == (BLUE, 0)
    assert spent(scene(state), 3) == 3
    assert words.card_status(state, RED, False) == "Choose a piece"
    assert words.homes(state) == "1\u20130 home"
    assert words.prompt(state) == f"{words.rolled(state)}: pick a glowing piece"
