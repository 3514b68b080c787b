from itertools import combinations
from math import dist

import pytest

from games.snakes.geometry import along_snake, centre
from games.snakes.pieces import kota_tokens, party_pawns
from games.snakes.rules import KOTA, PARTY
from games.snakes.scene import Scene


def scene(*squares, leaving=None):
    return Scene("busy", 0, 1, 1, squares, "", leaving)


@pytest.mark.parametrize(
    ("edition", "corners"),
    [
        (KOTA, {1: (684, 684), 10: (36, 684), 11: (36, 612), 20: (684, 612), 100: (684, 36)}),
        (PARTY, {1: (36, 684), 10: (684, 684), 11: (684, 612), 20: (36, 612), 100: (36, 36)}),
    ],
)
def test_the_squares_wind_up_the_board(edition, corners):
    assert {square: centre(edition, square) for square in corners} == corners
    assert {dist(centre(edition, n), centre(edition, n + 1)) for n in range(1, 100)} == {72}


def test_pieces_that_share_a_square_stand_apart_inside_it():
    pawns = [spot for tile, spot in party_pawns(scene(7, 7, 7, 7), 1) if tile < 4]
    assert len({spot.x for spot in pawns}) == len({spot.y for spot in pawns}) == 2
    for edition, spots in ((PARTY, pawns), (KOTA, kota_tokens(scene(7, 7), 1))):
        assert all(dist(a[:2], b[:2]) > 28 for a, b in combinations(spots, 2))
        assert all(dist(spot[:2], centre(edition, 7)) < 26 for spot in spots)


def test_a_kota_token_pops_between_squares():
    sizes = [kota_tokens(scene(5, 1, leaving=4), part)[0].scale for part in (0, 0.5, 1)]
    assert sizes[0] == sizes[2] == 1 < sizes[1]


def test_a_kota_token_slides_along_the_snake_itself():
    start, middle, end = (kota_tokens(scene(24, 1, leaving=87), part)[0] for part in (0, 0.5, 1))
    assert (start[:2], end[:2]) == (centre(KOTA, 87), centre(KOTA, 24))
    assert middle[:2] == pytest.approx(along_snake(KOTA, 87, 0.5))
