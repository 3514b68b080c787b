"""The die as the page has it: a SystemRandom, here fed seeded bytes in place of entropy."""

import random
from collections import Counter
from itertools import islice, pairwise

import pytest

from games import dice
from games.ludo import match as ludo
from games.ludo.rooms import Rooms
from games.ludo.rules import BLUE
from games.slot import Slot
from games.snakes import party
from games.snakes.codec import codec
from games.snakes.editions import PARTY
from games.snakes.rules import new_race
from games.table import Table
from tests.support.doubles import MemoryStorage
from tests.support.staging import match

BOTS_TURN = match(opponent="bot", turn=BLUE)


@pytest.fixture
def entropy(monkeypatch):
    def seeded(seed):
        monkeypatch.setattr(random, "_urandom", random.Random(seed).randbytes)
        return random.SystemRandom()

    return seeded


def race_dice(rng):
    while True:
        yield party.play(new_race(PARTY), "roll", rng).state.last.die


def bot_dice(rng):
    action = ludo.due(BOTS_TURN).action
    while True:
        yield ludo.play(BOTS_TURN, action, rng).state.die


def chi_square(outcomes, kinds):
    counts, expected = Counter(outcomes), len(outcomes) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.gate
@pytest.mark.parametrize(("source", "seed"), [(race_dice, 1), (bot_dice, 2)])
def test_60000_rolls_are_uniform_and_independent(entropy, source, seed):
    rolled = list(islice(source(entropy(seed)), 60_000))
    assert chi_square(rolled, 6) < 20.52  # p = 0.001, 5 degrees of freedom
    assert chi_square(list(pairwise(rolled))[::2], 36) < 66.62  # and 35


def test_a_table_shows_every_die_that_the_entropy_gives_and_no_other(entropy):
    given = list(islice(race_dice(entropy(3)), 100))
    assert set(given) == {1, 2, 3, 4, 5, 6}
    assert given != list(islice(race_dice(entropy(4)), 100))

    race = Table(party, new_race(PARTY), Slot(MemoryStorage(), "party", codec(PARTY)), entropy(3))
    race.start(new_race(PARTY))  # its first save draws an origin
    entropy(3)
    for die in given:
        race.start(new_race(PARTY))
        race.act("roll")
        assert race.scene.die == die

    rooms = Rooms(MemoryStorage(), entropy(0))
    room = rooms.enter(rooms.create("bot"))
    for seed in range(100):  # afresh, because the bot goes on to draw for a piece
        die = next(race_dice(entropy(seed)))
        entropy(seed)
        room.start(BOTS_TURN)
        room.tick(ludo.BOT_TIME)
        assert room.state.die == die


@pytest.mark.parametrize("die", range(1, 7))
def test_a_tumble_shows_every_face_and_ends_on_the_die(die):
    faces = dice.tumble(die, 8)
    assert (len(faces), set(faces), faces[-1]) == (8, {1, 2, 3, 4, 5, 6}, die)
    assert all(one != following for one, following in pairwise(faces))
