"""A board that its owner has changed is drawn well, or refused by its squares."""

from itertools import combinations
from math import dist

import pytest

from games.snakes.editions import KOTA, PARTY, BadBoard, check, jumps
from games.snakes.geometry import centre, ribs

both = pytest.mark.parametrize("edition", [KOTA, PARTY], ids=["kota", "party"])


def is_inside(edition, square, point):
    return all(abs(a - b) <= 26 for a, b in zip(point, centre(edition, square), strict=True))


@pytest.mark.parametrize(
    ("ladders", "snakes", "told"),
    [
        ({80: 101}, {}, "kota's ladder from 80 to 101 must start on 2 to 99, and end on 1 to 100"),
        ({}, {17: 0}, "snake from 17 to 0 must start on"),
        ({1: 38}, {}, "ladder from 1 to 38 must start on"),
        ({}, {100: 5}, "snake from 100 to 5 must start on"),
        ({22: 3}, {}, "ladder from 22 to 3 must go up"),
        ({}, {7: 17}, "snake from 7 to 17 must go down"),
        ({}, {7: 7}, "snake from 7 to 7 must go down"),
        ({17: 40}, {17: 7}, "17 to 40 and 17 to 7 start on one square"),
        ({3: 17}, {17: 7}, "ladder from 3 to 17 ends where the jump from 17 to 7 starts"),
        ({}, dict.fromkeys(range(94, 100), 5), "no roll gets past kota's snakes on 94 to 99"),
    ],
)
def test_a_board_that_cannot_work_is_refused_by_its_squares(ladders, snakes, told):
    with pytest.raises(BadBoard, match=told):
        check(KOTA._replace(ladders=ladders, snakes=snakes))


def test_a_square_that_is_listed_twice_is_refused():
    with pytest.raises(BadBoard, match="3 to 22 and 3 to 40 start on one square"):
        jumps((3, 22), (8, 30), (3, 40))


def test_a_jump_may_end_on_the_first_square_or_the_last():
    assert check(KOTA._replace(ladders={80: 100}, snakes={17: 1})) is None


@both
def test_any_snake_winds_between_its_squares_and_stays_on_the_board(edition):
    squares = (1, 2, 9, 10, 11, 19, 20, 25, 48, 60, 64, 87, 88, 91, 92, 99)
    for bottom, top in combinations(squares, 2):
        moved = edition._replace(snakes={top: bottom})
        body = ribs(moved, top)
        head, tail = (top, bottom) if edition.build.head_on_top else (bottom, top)
        spine = [rib.point for rib in body]
        assert is_inside(edition, head, spine[0]), (top, bottom)
        assert is_inside(edition, tail, spine[-1]), (top, bottom)
        assert all(r < part < 720 - r for point, _, r in body for part in point), (top, bottom)
        assert sum(map(dist, spine, spine[1:])) > 1.02 * dist(spine[0], spine[-1]), (top, bottom)
