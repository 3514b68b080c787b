import pytest

from games.notices import Notices
from games.snakes.editions import KOTA
from games.snakes.rules import new_race
from tests.support.doubles import MemoryStorage, race_table, take

pytestmark = pytest.mark.gate


def told(subject, *causes, notices=None):
    notices = notices or Notices()
    notices.tell(subject, set(causes))
    return notices


def test_troubles_are_told_one_at_a_time_and_the_gravest_first():
    notices, order = told("kota", "unsaved", "damaged", "newer", "locked"), []
    for _ in range(5):
        order.append(notices.current)
        notices.dismiss()
    assert order == ["locked", "newer", "damaged", "unsaved", None]
    assert Notices().current is None


def test_a_dismissed_trouble_stays_dismissed_for_that_save_alone():
    notices = told("kota", "newer")
    notices.dismiss()
    assert told("party", "newer", notices=notices).current == "newer"
    assert told("", notices=notices).current is None
    assert told("kota", "newer", notices=notices).current is None


def test_a_trouble_that_passed_and_returns_is_news_again():
    notices = told("kota", "damaged")
    notices.dismiss()
    told("kota", notices=notices)
    assert told("kota", "damaged", notices=notices).current == "damaged"


def test_that_nothing_can_be_saved_is_said_once_for_all_the_games():
    notices = told("kota", "unsaved")
    notices.dismiss()
    told("kota", notices=notices)
    assert told("party", "unsaved", notices=notices).current is None


@pytest.mark.parametrize("by", ["play", "reset", "another tab"])
def test_the_notice_of_a_damaged_save_ends_with(by):
    storage = MemoryStorage({"papan:kota": "{"})
    table = race_table("kota", storage=storage)
    table.resume()
    table.tick(60)
    assert not table.act("piece-1")
    assert table.slot.troubles == {"damaged"}
    if by == "reset":
        table.start(new_race(KOTA))
    else:
        take(table if by == "play" else race_table("kota", storage=storage), "roll")
        table.sync()
    assert table.slot.troubles == set()
