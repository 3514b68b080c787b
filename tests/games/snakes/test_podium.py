from random import Random

import pytest

from games.snakes.editions import KOTA, PARTY
from games.snakes.geometry import CELL, centre
from games.snakes.podium import podium


def covered(edition, squares):
    left, top, width, height = podium(edition, squares)
    assert (left >= 0, top >= 0, left + width <= 10, top + height <= 10) == (True,) * 4
    cells = {square: [part // CELL for part in centre(edition, square)] for square in range(1, 101)}
    return {
        n for n, (x, y) in cells.items() if left <= x < left + width and top <= y < top + height
    }


def endings():
    rng = Random(1)
    yield from ((KOTA, (100, loser)) for loser in range(1, 100))
    yield from ((PARTY, (100, *rng.sample(range(1, 81), 3))) for _ in range(100))


def test_the_winners_picture_hides_no_piece_and_not_the_winning_move():
    for edition, squares in endings():
        hidden = covered(edition, squares)
        assert not hidden & {*squares, *range(81, 101)}
        assert len(hidden) >= 20


@pytest.mark.parametrize(
    ("loser", "block"),
    [
        (95, (1, 2, 8, 5)),
        (75, (1, 3, 8, 5)),
        (55, (1, 5, 8, 5)),
        (49, (2, 2, 8, 5)),
        (42, (0, 2, 8, 5)),
    ],
)
def test_it_is_as_large_and_as_central_as_the_losers_allow(loser, block):
    assert podium(KOTA, (100, loser)) == block


def test_when_it_has_to_shrink_it_still_keeps_to_the_middle():
    assert podium(PARTY, (100, 41, 50, 49)) == (1, 2, 7, 5)
    assert podium(PARTY, (100, 45, 45, 45))[1::2] == (6, 4)
