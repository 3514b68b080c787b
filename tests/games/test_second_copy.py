"""A killed browser has only some of its writes on disk. What does the next start make of that?"""

import pytest

from games import glances, saves
from games.ludo.rooms import Rooms
from games.second_copy import SecondCopy
from games.slot import Slot
from games.snakes.rules import Race, new_race
from tests.support.doubles import Dice, MemoryStorage, ludo_table, race_table, take
from tests.support.staging import EDITIONS, ROOM, match, saved_race, saved_rooms

pytestmark = pytest.mark.gate

NEARLY_WON = saved_rooms(**{ROOM: match([57, 57, 57, 56], die=1)})


class Browser:
    """`disks` are what a kill may leave: storage at the start, and after each write."""

    def __init__(self, items=()):
        self.local = MemoryStorage(items)
        self.notes, self.disks = [], [dict(self.local.items)]
        self.storage = SecondCopy(self.local, self._keep)

    def _keep(self, note):
        self.notes.append(note)
        self.disks.append(dict(self.local.items))

    def restarted(self, disk, notes=None):
        """What storage holds once the next start has looked at the notes."""
        local = MemoryStorage(disk)
        SecondCopy(local, pytest.fail).restore("\n".join(self.notes if notes is None else notes))
        return local.items

    def loses_nothing(self):
        return all(self.restarted(disk) == self.local.items for disk in self.disks)


def rolled(times, name="party", items=(), **options):
    browser = Browser(items)
    table = race_table(name, storage=browser.storage, **options)
    for _ in range(times):
        take(table, "roll")
    return browser, table


@pytest.mark.parametrize("name", EDITIONS)
def test_every_roll_and_a_reset_outlive_a_kill_at_any_moment(name):
    browser, table = rolled(10, name)
    assert browser.loses_nothing()
    restored = MemoryStorage(browser.restarted({}))
    unharmed = MemoryStorage(saved_race(name, table.state.squares))
    assert glances.race(restored, name) == glances.race(unharmed, name) != ""
    table.start(new_race(EDITIONS[name]))
    assert browser.loses_nothing()


def test_a_new_room_its_play_and_the_list_of_rooms_outlive_a_kill():
    browser = Browser(NEARLY_WON)
    rooms = Rooms(browser.storage, Dice(6))
    table = rooms.enter(rooms.create("bot"))
    take(table, "roll")
    take(table, "piece-1")
    assert len(browser.local.items) == 3
    assert browser.loses_nothing()


def test_a_win_and_play_again_outlive_a_kill():
    browser = Browser(NEARLY_WON)
    rooms = Rooms(browser.storage, Dice())
    take(rooms.enter(ROOM), "piece-4")
    assert browser.loses_nothing()
    rooms.forget(ROOM)
    assert ROOM not in str(browser.local.items)
    assert browser.loses_nothing()


def test_the_writes_of_two_tabs_are_one_story():
    browser = Browser()
    tabs = [race_table("kota", storage=browser.storage, seed=seed) for seed in (1, 2)]
    for table in tabs * 3:
        table.sync()
        take(table, "roll")
    assert browser.loses_nothing()


def test_a_room_that_was_forgotten_with_no_note_of_it_stays_forgotten():
    browser = Browser()
    code = Rooms(browser.storage, Dice()).create("guest")
    Rooms(browser.local, Dice()).forget(code)
    assert browser.restarted(browser.local.items) == browser.local.items


def test_a_finished_game_that_has_gone_from_storage_does_not_return():
    race, _ = rolled(1, "kota", race=Race((99, 5), 0, 20))
    room = Browser()
    ludo_table(match(), storage=room.storage).start(match([57] * 4))
    fourth = Browser()
    Slot(fourth.storage, "dash", saves.Codec(int, int, lambda square: square == 30)).save(30)
    assert race.restarted({}) == room.restarted({}) == fourth.restarted({}) == {}


@pytest.mark.parametrize("name", EDITIONS)
def test_notes_that_come_late_never_replace_what_this_page_has_written(name):
    killed, table = rolled(2, name)
    table.start(new_race(EDITIONS[name]))
    take(table, "roll")
    browser, table = rolled(0, name, items=killed.disks[2])
    table.start(new_race(EDITIONS[name]))
    assert browser.local.items == killed.disks[3]  # the very text that the lost roll replaced
    browser.storage.restore("\n".join(killed.notes))
    assert browser.local.items == killed.disks[3]


@pytest.mark.parametrize("rolls", [1, 20], ids=["fewer rolls", "more rolls"])
def test_play_that_went_on_with_no_notes_is_never_overridden(rolls):
    """As it does in an older release, or where the second copy is blocked for a while."""
    browser, _ = rolled(10, seed=1)
    later, _ = rolled(rolls, items=browser.disks[2], seed=5)
    assert later.local.items not in browser.disks
    assert browser.restarted(later.local.items) == later.local.items


@pytest.mark.parametrize(
    "text",
    [
        saved_race("party", (4, 4, 4, 4))["papan:party"],
        '{"version":99,"state":0}',
        "{",
        "",
        "\ud800",
    ],
    ids=["another game", "a newer release's", "damage", "empty", "half a character"],
)
def test_anything_else_under_the_key_is_left_as_it_is(text):
    browser, _ = rolled(3)
    assert browser.restarted({"papan:party": text}) == {"papan:party": text}


def test_notes_that_came_out_of_order_take_nothing_back():
    browser, _ = rolled(4)
    first, second, *rest = browser.notes
    assert browser.restarted(browser.disks[3], [first, *rest, second]) == browser.disks[3]


def test_a_note_is_checked_before_it_is_used():
    browser, _ = rolled(3)
    *earlier, last = browser.notes
    for note in (
        last[:-5],
        last.replace('"turn":3', '"turn":2'),
        last.replace("\t{", "\t\t{"),
        "\t" * 3,
    ):
        assert note != last
        assert browser.restarted(browser.disks[2], [*earlier, note]) == browser.disks[2]
    for text in ("{", f'{{"version":{saves.VERSION + 1},"revision":99}}'):
        browser.storage.put("papan:party", text)
        assert browser.restarted(browser.disks[2]) == browser.disks[2]


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_storage_that_refuses_gets_no_note_and_stops_no_start(fault):
    browser, table = rolled(2)
    setattr(browser.local, fault, True)
    take(table, "roll")
    assert (len(browser.notes), table.slot.troubles) == (2, {"unsaved"})
    browser.local.items.clear()
    browser.storage.restore("\n".join(browser.notes))
    assert browser.local.items == {}


def test_no_note_is_long():
    browser, _ = rolled(1, items={"papan:party": "x" * 60_000})
    assert max(map(len, browser.notes)) < 300
