"""Stand-ins for the browser's storage and dice, and tables that use them."""

from random import Random

from games.ludo import match as ludo
from games.ludo.state import CODEC
from games.slot import Slot, StorageError
from games.snakes import kota, party
from games.snakes.codec import codec
from games.snakes.rules import new_race
from games.table import Table
from tests.support.staging import EDITIONS


class MemoryStorage:
    def __init__(self, items=()):
        self.items = dict(items)
        self.blocked = self.full = False
        self.quota = float("inf")
        self.reads = 0

    def get(self, key):
        self._refuse_if(self.blocked)
        self.reads += 1
        return self.items.get(key)

    def put(self, key, text, *, is_over=False):
        size = len(text) + sum(len(kept) for name, kept in self.items.items() if name != key)
        self._refuse_if(self.blocked or self.full or size > self.quota)
        self.items[key] = text

    def remove(self, key):
        self._refuse_if(self.blocked)
        self.items.pop(key, None)

    def _refuse_if(self, refusing):
        if refusing:
            raise StorageError


class Dice(Random):
    """Rolls the given faces first, and seeded ones after them."""

    def __new__(cls, *_, **__):
        return super().__new__(cls)

    def __init__(self, *faces, seed=0):
        super().__init__(seed)
        self.faces = list(faces)

    def randint(self, least, most):
        return self.faces.pop(0) if self.faces else super().randint(least, most)


def race_table(name, *faces, race=None, storage=None, seed=0):
    edition = EDITIONS[name]
    slot = Slot(storage or MemoryStorage(), name, codec(edition))
    game = {"kota": kota, "party": party}[name]
    return Table(game, race or new_race(edition), slot, Dice(*faces, seed=seed))


def ludo_table(match, *faces, storage=None, seed=0):
    slot = Slot(storage or MemoryStorage(), "ludo:room:RAJA42", CODEC)
    return Table(ludo, match, slot, Dice(*faces, seed=seed))


def watch(table):
    """Play the beats out, and give each as (seconds, scene, motion)."""
    beats = []
    while table.busy:
        beats.append((table.until_change, table.scene, table.moving))
        table.tick(table.until_change)
    return beats


def take(table, action):
    assert table.act(action)
    return watch(table)
