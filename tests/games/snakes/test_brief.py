"""The only tests that know where the briefs put the snakes and ladders."""

import pytest

from games.snakes.editions import KOTA, PARTY
from games.snakes.rules import Race, take_turn

# Typed out again, so that a slip in the engine's data cannot pass.
JUMPS = {
    "kota": "3-22 8-30 20-41 28-57 36-55 51-67 71-91 80-99 "
    "17-7 32-15 48-30 54-34 62-19 64-60 87-24 93-73 98-79",
    "party": "3-22 11-40 18-57 27-56 35-68 43-77 51-82 61-79 73-92 "
    "98-78 95-75 88-48 64-36 47-26 25-5 19-8",
}
EXPECTED_ROLLS = {"kota": 32.793698, "party": 30.892679}
FEWEST_ROLLS = {"kota": 7, "party": 7}
NOT_THE_BRIEFS = (
    "This test holds the board to its brief. If you moved a snake or a ladder on purpose, "
    "give the new figures in tests/games/snakes/test_brief.py and docs/rules.md."
)
pytestmark = pytest.mark.parametrize("edition", [KOTA, PARTY], ids=["kota", "party"])


@pytest.fixture
def small_boards():
    """Not here: these tests are of the real ones."""


def ends(edition, square):
    """Where each face of the die leads."""
    race = Race((square, *[1] * (edition.players - 1)))
    return [take_turn(edition, race, die).squares[0] for die in range(1, 7)]


def test_the_snakes_and_ladders_are_the_briefs(edition):
    jumps = dict(map(int, jump.split("-")) for jump in JUMPS[edition.name].split())
    assert edition.ladders | edition.snakes == jumps, NOT_THE_BRIEFS


def test_the_expected_number_of_rolls_is_the_briefs_boards(edition):
    leads_to = {square: ends(edition, square) for square in range(99, 0, -1)}
    rolls = dict.fromkeys(range(1, 101), 0.0)
    for _ in range(500):  # far past convergence
        for square, squares in leads_to.items():
            rolls[square] = 1 + sum(rolls[end] for end in squares) / 6
    assert rolls[1] == pytest.approx(EXPECTED_ROLLS[edition.name], abs=5e-7), NOT_THE_BRIEFS


def test_the_quickest_game_is_the_briefs_boards(edition):
    reached, rolls = {1}, 0
    while 100 not in reached:
        reached = {end for square in reached for end in ends(edition, square)}
        rolls += 1
    assert rolls == FEWEST_ROLLS[edition.name], NOT_THE_BRIEFS
