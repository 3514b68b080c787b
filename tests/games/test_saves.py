import json
import re
from binascii import crc32
from pathlib import Path

import pytest

from games import glances, saves
from games.ludo.rooms import Rooms
from games.ludo.state import CODEC, Match, Turn
from games.snakes.codec import codec
from games.snakes.editions import KOTA, PARTY
from games.snakes.rules import Move, Race, new_race
from tests.support import staging
from tests.support.doubles import Dice, MemoryStorage, ludo_table, race_table, take

pytestmark = pytest.mark.gate

FIXTURES = Path(__file__).parents[1] / "fixtures"
FORMAT_1, FORMAT_2, FORMAT_3 = (FIXTURES / f"format-{version}" for version in (1, 2, 3))
LATEST_ROOMS = [(FORMAT_1, "XS73GZ"), (FORMAT_2, "49EQS3"), (FORMAT_3, "GFR3RN")]
GOOD = staging.saved_race("kota", (45, 12))["papan:kota"]
VERSION = f'"version":{saves.VERSION}'
NEWER = f'"version":{saves.VERSION + 1}'
CAPTURE = Turn(seat=0, die=3, piece=0, start=27, taken=(0,))
AUTOMATIC = Turn(seat=0, die=2, piece=0, start=30, taken_earlier=(1,), automatic=True)


def changed(text, **state):
    save = json.loads(text)
    return json.dumps(save | {"state": save["state"] | state})


DAMAGED = {
    "cut off": GOOD[:-9],
    "empty": "",
    "not an object": "[1]",
    "no version": "{}",
    "version 0": GOOD.replace(VERSION, '"version":0'),
    "version true": GOOD.replace(VERSION, '"version":true'),
    "text for a number": changed(GOOD, turn="0"),
    "false for a number": changed(GOOD, turn=False),
    "not a number": changed(GOOD, rolls=float("nan")),
    "off the board": changed(GOOD, squares=[101, 12]),
    "three players": changed(GOOD, squares=[45, 12, 1]),
    "two winners": changed(GOOD, squares=[100, 100], last=None),
    "a win by a seat that is not on turn": changed(GOOD, squares=[45, 100], last=None),
    "a turn after the win": changed(GOOD, squares=[100, 12]),
    "moved without a roll": changed(GOOD, last=None, rolls=0),
    "a field too many": changed(GOOD, winner=None),
    "a seat too many": changed(GOOD, last={"seat": 2, "start": 11, "die": 1}),
    "a seven": changed(GOOD, last={"seat": 1, "start": 5, "die": 7}),
    "a negative origin": GOOD.replace('"origin":0', '"origin":-1'),
    "over 64 KB": GOOD + " " * 65536,
    "deeply nested": "[" * 30000 + "]" * 30000,
    "deeply nested objects": '{"":' * 5000 + "0" + "}" * 5000,
    "a huge number": GOOD.replace('"rolls":20', '"rolls":' + "9" * 9000),
}


@pytest.mark.parametrize(
    ("name", "its_codec", "state"),
    [
        ("kota", codec(KOTA), Race((26, 30), 1, 4, Move(1, 6, 2, 8, 30))),
        ("party", codec(PARTY), Race((5, 7, 2, 6), 1, 5, Move(0, 3, 22, 25, 5))),
        ("ludo", CODEC, Match("bot", staging.position([-1, 4], [-1] * 4), 0, 4, 5, True)),
    ],
)
def test_format_1_opens_whole(name, its_codec, state):
    assert saves.open_save(its_codec, (FORMAT_1 / f"{name}.json").read_text()).state == state


@pytest.mark.parametrize(
    ("name", "its_codec", "state"),
    [
        ("kota", codec(KOTA), Race((61, 2), 1, 4, Move(0, 4, 57, 61, 61))),
        ("party", codec(PARTY), Race((5, 10, 7, 2), 2, 6, Move(1, 4, 6, 10, 10))),
        ("ludo", CODEC, Match("guest", staging.position([30]), 1, 9, 3, False, CAPTURE)),
    ],
)
def test_format_2_opens_whole(name, its_codec, state):
    assert saves.open_save(its_codec, (FORMAT_2 / f"{name}.json").read_text()).state == state


@pytest.mark.parametrize(
    ("name", "its_codec", "state"),
    [
        ("kota", codec(KOTA), Race((7, 10), 1, 4, Move(0, 2, 5, 7, 7))),
        ("party", codec(PARTY), Race((6, 7, 7, 5), 2, 6, Move(1, 5, 2, 7, 7))),
        ("ludo", CODEC, Match("guest", staging.position([32], [1]), 1, 12, 2, False, AUTOMATIC)),
    ],
)
def test_format_3_opens_whole_and_is_written_back_as_its_releases_read_it(name, its_codec, state):
    """They take a race with no `earlier`, as they must for format 1."""
    text = (FORMAT_3 / f"{name}.json").read_text()
    origin, revision, opened = saves.open_save(its_codec, text)
    written = saves.encode(its_codec, revision, state, origin)
    assert (opened, written) == (state, re.sub(r',"earlier":\[.*?\]', "", text))


def test_every_format_has_its_fixtures():
    formats = {f"format-{version}" for version in range(1, saves.VERSION + 1)}
    assert {folder.name for folder in FIXTURES.glob("format-*")} == formats


def with_latest_room(folder, code):
    keys = {"ludo-recent": "papan:ludo:recent", "ludo": f"papan:ludo:room:{code}"}
    return MemoryStorage({keys[name]: (folder / f"{name}.json").read_text() for name in keys})


@pytest.mark.parametrize(("folder", "code"), LATEST_ROOMS)
def test_each_format_remembers_the_latest_room(folder, code):
    storage = with_latest_room(folder, code)
    assert list(Rooms(storage, Dice()).waiting())[:1] == [code]
    assert glances.rooms(storage, "ludo")


def test_format_2s_marks_are_kept_and_a_mark_is_the_crc_of_name_and_origin():
    names = {"papan:forgotten": "forgotten", "papan:ludo:room:49EQS3": "ludo"}
    storage = MemoryStorage({key: (FORMAT_2 / f"{names[key]}.json").read_text() for key in names})
    Rooms(storage, Dice()).forget("49EQS3")
    marks = json.loads(storage.items["papan:forgotten"])["state"]
    assert marks == [crc32(b"ludo:room:49EQS3:3704546754"), 1970893421]


@pytest.mark.parametrize("name", ["kota", "party", "ludo"])
def test_a_format_1_save_is_left_alone_until_play_goes_on_in_todays_format(name, monkeypatch):
    monkeypatch.setattr("games.ludo.match.BOT_TIME", 1)  # so that it has yet to answer
    key = f"papan:ludo:room:{staging.ROOM}" if name == "ludo" else f"papan:{name}"
    storage = MemoryStorage({key: (text := (FORMAT_1 / f"{name}.json").read_text())})

    def open_tab():
        if name == "ludo":
            return ludo_table(Match("guest"), storage=storage)
        return race_table(name, storage=storage)

    table = open_tab()
    table.resume()
    table.slot.ensure_stored()
    assert storage.items == {key: text}
    take(table, "piece-2" if name == "ludo" else "roll")
    opening = f'{{{VERSION},"origin":0,"revision":{json.loads(text)["revision"] + 1},'
    assert storage.items[key].startswith(opening)
    assert (open_tab().state, table.slot.troubles) == (table.state, set())


@pytest.mark.parametrize("text", DAMAGED.values(), ids=DAMAGED)
def test_a_damaged_save_is_kept_aside_and_a_fresh_game_starts(text):
    others = staging.saved_race("party", (4, 4, 4, 4)) | {"another site": "x"}
    storage = MemoryStorage({"papan:kota": text} | others)
    table = race_table("kota", storage=storage)
    assert (table.state, table.slot.troubles) == (new_race(KOTA), {"damaged"})
    kept = json.loads(storage.items.pop("papan:damaged:kota:1"))
    assert kept == {"version": saves.VERSION, "text": text}
    assert storage.items == others


@pytest.mark.parametrize(
    "state",
    [
        {"red": [57] * 4, "blue": [57] * 4},
        {"red": [57] * 4, "turn": 1},
        {"red": [57] * 4, "pending": True},
        {"red": [58, 0, 0, 0]},
        {"die": None, "pending": True},
        {"die": 7},
        {"rolls": 0},
        {"pending": 1},
        {"opponent": ["bot"]},
    ],
    ids=str,
)
def test_an_impossible_ludo_match_is_damaged(state):
    with pytest.raises(saves.DamagedSave):
        saves.open_save(CODEC, changed(saves.encode(CODEC, 1, staging.match([3])), **state))


@pytest.mark.parametrize(
    ("last", "rest"),
    [
        ({"seat": 1}, {}),
        ({"start": 26}, {}),
        ({"piece": 1}, {}),
        ({"piece": None}, {}),
        ({"piece": None, "start": -1, "taken": []}, {}),  # a pass, though it could have moved
        ({"piece": None, "taken": []}, {"red": [-1] * 4}),
        ({"taken": [0, 0]}, {}),
        ({"taken": [1, 0]}, {}),
        ({"taken_earlier": [0]}, {}),  # taken twice
        ({"taken_earlier": [1]}, {"blue": [-1, 9, -1, -1]}),
        ({"start": 31}, {"red": [34, -1, -1, -1]}),  # on a star
        ({"start": 50}, {"red": [53, -1, -1, -1]}),  # in the lane
        ({}, {"blue": [9, -1, -1, -1]}),
        ({}, {"turn": 0}),
        ({}, {"die": 4}),
    ],
    ids=str,
)
def test_a_last_turn_that_cannot_have_led_to_the_match_is_dropped(last, rest):
    text = changed((FORMAT_2 / "ludo.json").read_text(), last=CAPTURE._asdict() | last, **rest)
    opened = saves.open_save(CODEC, text).state
    assert CODEC.write(opened) == {
        name: tuple(value) if name in ("red", "blue") else value
        for name, value in (json.loads(text)["state"] | {"last": None}).items()
    }


@pytest.mark.parametrize(
    "last",
    [
        {"piece": 4},
        {"taken": [4]},
        {"taken": 0},
        {"taken_earlier": [4]},
        {"automatic": 1},
        {"die": 7, "start": 23},
    ],
    ids=str,
)
def test_a_last_turn_with_a_value_out_of_range_is_damaged(last):
    text = changed((FORMAT_2 / "ludo.json").read_text(), last=CAPTURE._asdict() | last)
    with pytest.raises(saves.DamagedSave):
        saves.open_save(CODEC, text)


@pytest.mark.parametrize("seat", [-1, 2, 3])
def test_a_last_move_by_a_seat_that_kota_lacks_is_damage(seat):
    text = (FORMAT_2 / "kota.json").read_text()
    with pytest.raises(saves.DamagedSave):
        saves.open_save(codec(KOTA), changed(text, last={"seat": seat, "start": 57, "die": 4}))


def test_a_second_damaged_save_does_not_replace_the_first():
    storage = MemoryStorage()
    for text in ("first", "second"):
        storage.items["papan:kota"] = text
        race_table("kota", storage=storage)
    assert {key: json.loads(kept)["text"] for key, kept in storage.items.items()} == {
        "papan:damaged:kota:1": "first",
        "papan:damaged:kota:2": "second",
    }


def test_damage_that_cannot_be_kept_aside_is_not_overwritten_until_it_can():
    storage = MemoryStorage({"papan:kota": "{"})
    storage.quota = 1
    table = race_table("kota", storage=storage)
    take(table, "roll")
    assert storage.items == {"papan:kota": "{"}
    storage.quota = 1000
    table.sync()
    assert set(storage.items) == {"papan:kota", "papan:damaged:kota:1"}


@pytest.mark.parametrize(
    "text", [f'{{"state": 0, {NEWER}}}', f'{{{NEWER},"state":' + "[" * 70000], ids=["json", "huge"]
)
def test_a_newer_save_is_never_overwritten(text):
    storage = MemoryStorage({"papan:kota": text})
    table = race_table("kota", storage=storage)
    take(table, "roll")
    table.start(new_race(KOTA))
    table.sync()
    assert (storage.items, table.slot.troubles) == ({"papan:kota": text}, {"newer"})


def test_once_a_newer_save_has_gone_the_game_beside_it_is_saved():
    storage = MemoryStorage({"papan:kota": f"{{{NEWER}}}"})
    take(table := race_table("kota", storage=storage), "roll")
    storage.items.clear()
    table.slot.ensure_stored()
    assert (race_table("kota", storage=storage).state, table.slot.troubles) == (table.state, set())


def test_a_save_of_exactly_64_kb_opens():
    assert saves.open_save(codec(KOTA), GOOD.ljust(65536)) == saves.open_save(codec(KOTA), GOOD)


def test_with_storage_blocked_the_game_plays_on():
    storage = MemoryStorage()
    storage.blocked = True
    table = race_table("kota", 4, storage=storage)
    take(table, "roll")
    assert (table.state.squares, table.slot.troubles) == ((5, 1), {"unsaved"})


def test_the_notice_goes_if_storage_comes_back_before_the_first_move():
    storage = MemoryStorage()
    storage.blocked = True
    table = race_table("kota", storage=storage)
    assert table.slot.troubles == {"unsaved"}
    storage.blocked = False
    table.sync()
    assert (table.slot.troubles, storage.items) == (set(), {})


def test_with_storage_full_the_last_good_save_stays_and_saving_resumes():
    storage = MemoryStorage({"papan:kota": GOOD})
    table = race_table("kota", 1, 1, storage=storage)
    storage.full = True
    take(table, "roll")
    assert (storage.items, table.slot.troubles) == ({"papan:kota": GOOD}, {"unsaved"})
    storage.full = False
    take(table, "roll")
    assert table.slot.troubles == set()
    assert race_table("kota", storage=storage).state.squares == (46, 13)


def test_a_damaged_save_that_fills_most_of_storage_does_not_block_saving():
    storage = MemoryStorage({"papan:kota": "x" * 3000})
    storage.quota = 4000
    take(race_table("kota", 4, storage=storage), "roll")
    assert race_table("kota", storage=storage).state.squares == (5, 1)


def test_damage_under_a_game_in_play_is_mended_without_a_false_notice():
    storage = MemoryStorage()
    take(table := race_table("kota", 4, storage=storage), "roll")
    storage.items["papan:kota"] = "{"
    table.sync()
    assert (table.slot.troubles, race_table("kota", storage=storage).state) == (set(), table.state)


def test_after_site_data_is_cleared_an_old_tab_follows_the_new_game():
    storage = MemoryStorage()
    old = race_table("kota", storage=storage)
    take(old, "roll")
    take(old, "roll")
    storage.items.clear()
    old.sync()
    take(race_table("kota", 4, storage=storage), "roll")
    old.sync()
    assert old.state.squares == (5, 1)


def test_a_tab_that_is_behind_follows_instead_of_playing():
    storage = MemoryStorage()
    one, other = race_table("kota", 4, storage=storage), race_table("kota", 1, storage=storage)
    take(one, "roll")
    assert not other.act("roll")
    assert other.state == one.state == race_table("kota", storage=storage).state


def test_a_reset_in_one_tab_is_newer_than_the_other_tabs_game():
    storage = MemoryStorage()
    one, other = race_table("kota", storage=storage), race_table("kota", storage=storage)
    take(one, "roll")
    take(one, "roll")
    other.start(new_race(KOTA))
    one.sync()
    assert one.state == new_race(KOTA)


def test_an_older_state_in_storage_is_put_right():
    storage = MemoryStorage()
    table = race_table("kota", storage=storage)
    take(table, "roll")
    older = dict(storage.items)
    take(table, "roll")
    storage.items = older
    table.sync()
    assert table.state.rolls == race_table("kota", storage=storage).state.rolls == 2
