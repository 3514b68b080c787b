"""An ordinary turn's length, from the tap until the next one counts. It must never grow."""

import pytest

from games.ludo.rules import BASE
from games.snakes.rules import Race
from tests.games.film import length, played, race, room
from tests.support.staging import match

DICE = range(1, 7)
NOT_LUDOS_PACE = (
    "This test holds Ludo to its pace. If you changed a timing on purpose, "
    "give the new lengths in tests/games/test_pace.py."
)


@pytest.mark.parametrize(
    ("name", "start", "moving", "still"),
    [
        ("kota", (37, 1), [1.03, 1.21, 1.39, 1.57, 1.75, 1.93], [0.85] * 5 + [1.4]),
        ("party", (36, 1, 1, 1), [0.7, 0.7, 0.7, 0.7, 0.75, 0.87], [0.7] * 6),
    ],
)
def test_a_walk(name, start, moving, still):
    def lengths(still):
        tables = (race(name, die, at=Race(start), still=still) for die in DICE)
        return [length(played(table, "roll")) for table in tables]

    assert (lengths(False), lengths(True)) == (moving, still)


def test_a_ludo_roll_and_move():
    for start, die, moving, still in (
        *((9, die, 0.1 * die, 0) for die in range(1, 6)),
        (9, 6, 0.7, 0.7),
        (BASE, 6, 0.7, 0.7),
    ):
        for reduced, expected in ((False, (0.225, moving)), (True, (0, still))):
            table = room(match(red=[start]), die, still=reduced)
            taken = length(played(table, "roll")), length(played(table, "piece-1"))
            assert taken == pytest.approx(expected), NOT_LUDOS_PACE
