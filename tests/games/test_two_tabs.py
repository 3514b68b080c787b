"""Two tabs do whatever a page can, in any order, while storage is cleared under them."""

from contextlib import suppress
from itertools import product

import pytest

from games import saves
from games.ludo.codes import RoomNotFound
from games.ludo.rooms import Rooms
from games.ludo.state import CODEC
from games.snakes.codec import codec
from games.snakes.editions import KOTA
from games.snakes.rules import Race, new_race, take_turn
from tests.support.doubles import Dice, MemoryStorage, race_table
from tests.support.staging import ROOM, match, saved_room

pytestmark = pytest.mark.gate

hypothesis = pytest.importorskip("hypothesis", reason="needs Hypothesis: run `make test`")
given, st = hypothesis.given, hypothesis.strategies

KEY = f"papan:ludo:room:{ROOM}"


def scripts(*events):
    """Bytes, because Hypothesis draws them far faster than a list."""
    steps = list(product((0, 1), events))
    return st.binary(min_size=24, max_size=24).map(lambda raw: [steps[n % len(steps)] for n in raw])


def stored(storage, key, its_codec):
    return saves.open_save(its_codec, storage.items[key]) if key in storage.items else None


def known(table):
    """The latest state that a tab has read, which it shows at its next look."""
    return table.slot._ours.state if table.slot._ours else table.state


class LudoTab:
    """Calls what the lobby and the arena call. Every die is a 1, so each roll is a step."""

    def __init__(self, storage):
        self.rooms, self.table = Rooms(storage, Dice(*[1] * 24)), None
        self.hidden = False
        self.join()

    def join(self):
        with suppress(RoomNotFound):
            self.table, self.hidden = self.rooms.enter(ROOM), False

    def look(self):
        if self.table:
            self.table.sync()
        else:
            self.rooms.waiting()

    def hide(self):
        if self.table:
            self.rooms.leave(ROOM)
        self.rooms.ensure_stored()
        self.hidden = True

    def leave(self):
        self.hide()
        self.table = None

    def play(self):
        if self.table and self.hidden:  # time passes only once the player is back
            self.table.resume()
        self.hidden = False
        if self.table and self.table.until_change:
            self.table.tick(self.table.until_change)
            while self.table.busy:
                self.table.tick(self.table.until_change)

    def again(self):
        if self.table and self.table.state.winner is not None:
            self.rooms.forget(ROOM)
            self.leave()
            return True
        return False


@pytest.mark.parametrize("steps", [1, 2], ids=["a step from the win", "two steps"])
@given(scripts("play", "look", "hide", "leave", "join", "again", "again", "reload", "clear"))
@hypothesis.example([(0, "clear"), (1, "look"), (0, "play"), (0, "again"), (1, "hide")])
def test_no_room_in_play_is_lost_and_no_forgotten_one_returns(steps, script):
    storage = MemoryStorage(saved_room(match([57, 57, 57, 57 - steps], [57, 57, 57, 50])))
    tabs, forgotten = [LudoTab(storage), LudoTab(storage)], False
    for which, event in script:
        tab, before = tabs[which], stored(storage, KEY, CODEC)
        held = tab.table and tab.table.slot.status != "forgotten" and known(tab.table)
        if event == "clear":
            storage.items.clear()
            forgotten = False  # the mark has gone too, and with it all record of the win
            continue
        if event == "reload":
            tab.hide()
            tabs[which] = LudoTab(storage)
        elif getattr(tab, event)():
            forgotten = True
        after = stored(storage, KEY, CODEC)
        if forgotten:
            assert after is None
            assert Rooms(storage, Dice()).waiting() == {}
            continue
        if before:
            assert after.state.rolls >= before.state.rolls
        elif held and held.winner is not None:
            assert after is None
        if held and held.winner is None and event in ("play", "hide", "leave", "join", "reload"):
            assert after is not None
            assert before or after.state.rolls >= held.rolls
            if event != "play" and after.state.winner is None:
                assert Rooms(storage, Dice()).waiting() == {ROOM: after.state}


@given(scripts("roll", "roll", "sync", "hide", "hide", "resume", "reset", "reload", "clear"))
def test_no_race_is_overwritten_unless_a_player_plays_on_from_it_or_resets_it(script):
    storage, start = MemoryStorage(), Race((94, 94))

    def open_tab():
        return race_table("kota", *[3] * 24, race=start, storage=storage)

    tabs = [open_tab(), open_tab()]
    for which, event in script:
        table, before = tabs[which], stored(storage, "papan:kota", codec(KOTA))
        held, shown, acted = known(table), table.state, False
        if event == "clear":
            storage.items.clear()
            continue
        if event == "reload":
            table.slot.ensure_stored()
            tabs[which] = open_tab()
        elif event == "reset":
            table.start(new_race(KOTA))
        elif event == "roll":
            acted = table.act("roll")
            table.tick(60)
        else:
            {"sync": table.sync, "hide": table.slot.ensure_stored, "resume": table.resume}[event]()
        after = stored(storage, "papan:kota", codec(KOTA))
        if event == "reset":
            assert after.state == new_race(KOTA)
        elif acted:
            assert after.state == take_turn(KOTA, shown, 3)
        if before and after != before:
            assert (after.origin, after.revision > before.revision) == (before.origin, True)
        if not before and event in ("hide", "resume", "reload") and held.rolls:
            assert (after and after.state) == (held if held.winner is None else None)
