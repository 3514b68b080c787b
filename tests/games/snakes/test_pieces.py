from itertools import combinations, product
from math import dist

import pytest

from games.plane import BOARD, LARGEST, Point
from games.snakes.geometry import along_snake, centre, neighbours, ribs, square_at
from games.snakes.pieces import (
    HALO_TILES,
    MAT_COLOUR,
    MAT_TILE,
    kota_labels,
    kota_tokens,
    party_labels,
    party_pawns,
    standing,
)
from games.snakes.rules import KOTA, PARTY, Edition
from games.snakes.scene import Scene
from tests.support.contrast import contrast


def scene(*squares, leaving=None, turn=0):
    return Scene("busy", turn, 1, 1, squares, "", leaving)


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


def test_a_point_is_on_the_square_whose_centre_is_nearest():
    for edition, square in product((KOTA, PARTY), range(1, 101)):
        x, y = centre(edition, square)
        assert square_at(edition, Point(x - 35, y + 35)) == square
    assert neighbours(PARTY, 1) == {2, 20}
    assert neighbours(KOTA, 24) == {17, 23, 25, 37}


def test_the_snakes_from_62_and_64_never_touch():
    pairs = product(ribs(KOTA, 62), ribs(KOTA, 64))
    assert min(dist(a.point, b.point) - a.radius - b.radius for a, b in pairs) > 15


def test_every_waiting_pawn_has_a_mat_and_the_one_on_turn_its_own_halo():
    sprites = party_pawns(scene(24, 24, 5, 57, turn=2), 1)
    under, pawns = sprites[:-4], dict(sprites[-4:])
    mats = {spot[:2] for tile, spot in under if tile == MAT_TILE}
    assert mats == {centre(PARTY, 24), centre(PARTY, 57)}
    halo = under[-1]
    assert (halo.tile, halo.spot[:2]) == (HALO_TILES[2], pawns[2][:2])
    assert pawns[2].scale < halo.spot.scale <= LARGEST


def test_a_hopping_pawn_passes_in_front_and_leaves_no_mat_or_number_behind():
    hop = scene(8, 9, 9, 40, leaving=7)
    sprites = party_pawns(hop, 0.5)
    assert sprites[-1].tile == 0
    assert sprites[-1].spot.y < centre(PARTY, 8).y
    assert [tile for tile, _ in sprites].count(MAT_TILE) == 2
    assert [label.text for label in party_labels(hop)] == ["9", "40"]


@pytest.mark.parametrize("crowd", [1, 2, 3, 4])
def test_a_party_squares_number_is_shown_over_its_pawns_and_clear_of_their_eyes(crowd):
    for square in range(2, 101 if crowd == 1 else 100):
        shown = scene(*[square] * crowd, *[1] * (4 - crowd))
        [label] = (label for label in party_labels(shown) if label.text == str(square))
        half_width, height = len(label.text) * 0.278 * label.size, 0.72 * label.size
        corners = product((label.x - half_width, label.x + half_width), (label.y - height, label.y))
        assert {square_at(PARTY, Point(*corner)) for corner in corners} == {square}
        assert label.size * 300 / BOARD >= 11
        assert label.halo == MAT_COLOUR
        assert contrast(label.colour, label.halo) >= 4.5
        for (x, y, scale), side in product(standing(PARTY, shown.squares)[:crowd], (-7, 7)):
            eye = Point(x + side * scale, y - 8 * scale)
            assert abs(eye.x - label.x) > half_width or not -3 < label.y - eye.y < height + 3


def test_the_numbers_round_the_halo_are_shown_over_its_rays():
    texts = {label.text for label in party_labels(scene(45, 1, 1, 1))}
    assert texts == {"1", "45", "36", "44", "46", "56"}


def test_a_kota_squares_number_is_shown_over_its_tokens():
    labels = kota_labels(scene(24, 7))
    assert [label.text for label in labels] == ["7", "24"]
    assert [square_at(KOTA, Point(label.x, label.y)) for label in labels] == [7, 24]
    assert len(kota_labels(scene(7, 7))) == 1


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_an_edition_that_gives_only_its_rules_has_places_for_its_pieces(players):
    spots = standing(Edition("desa", players, {}, {}, False, False), (7,) * players)
    assert len(spots) == players
    assert all(dist(spot[:2], centre(PARTY, 7)) < 26 for spot in spots)
    assert all(dist(a[:2], b[:2]) > 28 for a, b in combinations(spots, 2))


@pytest.mark.parametrize(("top", "bottom"), [(2, 1), (11, 10), (100, 1), (99, 91), (91, 10)])
def test_an_edition_that_gives_only_its_rules_has_winding_snakes(top, bottom):
    edition = Edition("kota", 2, {}, {top: bottom}, False, False)  # its name lends it nothing
    spine = [rib.point for rib in ribs(edition, top)]
    assert (square_at(edition, spine[0]), square_at(edition, spine[-1])) == (top, bottom)
    assert all(14 < x < 706 and 14 < y < 706 for x, y in spine)
    assert sum(map(dist, spine, spine[1:])) > 1.02 * dist(spine[0], spine[-1])


def test_a_pawn_hops_from_its_place_to_the_next_and_its_halo_stays_on_the_ground():
    (x, y, scale), to = (standing(PARTY, (square, 1, 1, 1))[0] for square in (7, 8))
    start, middle, end = (dict(party_pawns(scene(8, 1, 1, 1, leaving=7), n)) for n in (0, 0.5, 1))
    assert (start[0], end[0]) == (pytest.approx((x, y, scale)), pytest.approx(to))
    assert middle[0] == pytest.approx(((x + to.x) / 2, y - 12, scale))
    assert middle[HALO_TILES[0]].y == y
    assert party_pawns(scene(8, 1, 1, 1), 0.5) == party_pawns(scene(8, 1, 1, 1), 1)


def test_pawns_shrink_in_a_crowd_and_the_halo_shrinks_less():
    alone, crowded = (dict(party_pawns(scene(7, *[others] * 3), 1)) for others in (1, 7))
    shrunk = [crowded[tile].scale / alone[tile].scale for tile in (0, HALO_TILES[0])]
    assert shrunk[0] < shrunk[1] < 1


def test_a_number_stands_beside_a_lone_pawn_but_under_a_crowd_or_the_winner():
    def is_under(*squares):
        (label,) = (n for n in party_labels(scene(*squares)) if n.text == str(squares[0]))
        return label.y > centre(PARTY, squares[0]).y

    assert not is_under(7, 1, 1, 1)
    assert is_under(7, 7, 7, 7)
    assert is_under(100, 1, 1, 1)
