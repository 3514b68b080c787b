"""Staged tables, and a film of what they show."""

from itertools import groupby
from typing import NamedTuple

import pytest

from games.captions import Caption
from games.ludo.rooms import Rooms
from games.slot import Slot
from games.snakes import kota, party
from games.snakes.codec import codec
from games.snakes.rules import new_race
from games.table import Table
from tests.support.doubles import Dice, MemoryStorage
from tests.support.staging import EDITIONS, ROOM, saved_room

moving_or_still = pytest.mark.parametrize("still", [False, True], ids=["moving", "still"])


class Frame(NamedTuple):
    seconds: float
    scene: tuple
    caption: Caption | None
    moving: bool


def room(match, *faces, seed=0, still=False):
    table = Rooms(MemoryStorage(saved_room(match)), Dice(*faces, seed=seed)).enter(ROOM)
    assert table.state == match
    table.reduced_motion = still
    return table


def race(name, *faces, at=None, seed=0, still=False):
    edition, game = EDITIONS[name], {"kota": kota, "party": party}[name]
    slot = Slot(MemoryStorage(), name, codec(edition))
    table = Table(game, at or new_race(edition), slot, Dice(*faces, seed=seed))
    table.reduced_motion = still
    return table


def film(table, seconds=None):
    """Every change of scene or caption for this long, or else until the beats have played."""
    frames = []
    while table.busy if seconds is None else seconds > 1e-6:
        waits = (table.until_change, table.captions.until_change, seconds)
        step = min(wait for wait in waits if wait is not None)
        frames.append(Frame(step, table.scene, table.captions.shown, table.moving))
        table.tick(step)
        if seconds is not None:
            seconds -= step
    return frames


def played(table, action, seconds=None):
    assert table.act(action)
    return film(table, seconds)


def lines(frames):
    """Each line of words in turn, and how long it stood."""
    runs = groupby(frames, key=lambda frame: frame.caption and frame.caption.text)
    return [(text, length(run)) for text, run in runs if text]


def length(frames):
    return round(sum(frame.seconds for frame in frames), 6)
