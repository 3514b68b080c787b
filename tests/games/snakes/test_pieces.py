from itertools import chain, combinations, product
from math import dist
from random import Random

import pytest

from games.plane import BOARD
from games.snakes.editions import KOTA, PARTY, Edition
from games.snakes.geometry import Box, along_snake, centre, number_box
from games.snakes.pieces import LARGEST, kota_tokens, party_pawns, standing
from games.snakes.pointer import SIDES
from games.snakes.rules import new_race
from games.snakes.scene import Scene, throw

both = pytest.mark.parametrize(
    ("edition", "sprites"), [(KOTA, kota_tokens), (PARTY, party_pawns)], ids=["kota", "party"]
)


def scene(*squares, leaving=None, turn=0, phase="busy"):
    return Scene(phase, turn, 1, 1, squares, "", leaving)


def crowds(edition):
    """Every size of crowd on every square, with the other pieces far away."""
    for square, size in product(range(1, 100), range(1, edition.players + 1)):
        yield (*[square] * size, *[(square + 49) % 99 + 1] * (edition.players - size)), size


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


@both
def test_pieces_that_share_a_square_stand_apart_on_it_and_on_the_board(edition, sprites):
    for squares, size in crowds(edition):
        spots = standing(edition, squares)[:size]
        assert all(dist(a[:2], b[:2]) > 24 for a, b in combinations(spots, 2))
        middle = centre(edition, squares[0])
        for x, y, scale in spots:
            # Its feet are on the square. The top row has no room above, so there its face is.
            feet = 0 if squares[0] > 90 else 20 * scale
            assert abs(x - middle.x) < 36 > abs(y + feet - middle.y)
            assert min(x, BOARD - x, y, BOARD - y) >= 26 * scale
            assert y >= 35 * scale - 0.01
            assert scale <= LARGEST


def test_a_pawn_is_nearly_one_size_wherever_it_stands_and_with_whom():
    sizes = {spot.scale for squares, _ in crowds(PARTY) for spot in standing(PARTY, squares)}
    assert max(sizes) / min(sizes) <= 1.4 + 1e-9


def test_four_pawns_stand_two_by_two():
    pawns = standing(PARTY, (7, 7, 7, 7))
    assert len({spot.x for spot in pawns}) == len({spot.y for spot in pawns}) == 2


def test_three_pawns_take_three_of_those_four_places():
    assert set(standing(PARTY, (7, 7, 7, 50))[:3]) < set(standing(PARTY, (7, 7, 7, 7)))


def test_a_kota_token_pops_between_squares():
    sizes = [kota_tokens(scene(5, 1, leaving=4), part)[-1].spot.scale for part in (0, 0.5, 1)]
    assert sizes[0] == sizes[2] == standing(KOTA, (5, 1))[0].scale < sizes[1]


def test_of_two_tokens_on_one_square_the_one_on_turn_is_on_top():
    assert [kota_tokens(scene(45, 45, turn=turn), 1)[-1].tile for turn in (0, 1)] == [0, 1]


def test_a_kota_token_slides_along_the_snake_itself():
    start, middle, end = (
        kota_tokens(scene(24, 1, leaving=87), part)[-1].spot for part in (0, 0.5, 1)
    )
    assert (start[:2], end[:2]) == (centre(KOTA, 87), centre(KOTA, 24))
    assert middle[:2] == pytest.approx(along_snake(KOTA, 87, 0.5))


def test_a_pawn_hops_from_its_place_to_the_next_and_passes_in_front():
    (x, y, scale), to = (standing(PARTY, (square, 1, 1, 1))[0] for square in (7, 8))
    start, middle, end = (party_pawns(scene(8, 1, 1, 1, leaving=7), n)[-1] for n in (0, 0.5, 1))
    assert (start.spot, end.spot) == (pytest.approx((x, y, scale)), pytest.approx(to))
    assert middle == (0, pytest.approx(((x + to.x) / 2, y - 14, scale)))


@both
def test_there_is_one_pointer_and_only_while_a_roll_is_awaited(edition, sprites):
    for phase, pointers in (("roll", 1), ("busy", 0), ("over", 0)):
        drawn = sprites(scene(*[5] * edition.players, phase=phase), 1)
        assert len(drawn) == edition.players + pointers


@both
def test_in_any_crowd_the_pointer_is_on_the_board_and_points_at_the_piece_on_turn(edition, sprites):
    for squares, size in crowds(edition):
        for turn in range(size):
            drawn = sprites(scene(*squares, turn=turn, phase="roll"), 1)
            # In a corner or the top row, a piece in a crowd may have no side free of a number.
            cornered = turn > 0 and squares[0] in (1, 10, 91)
            hemmed_in = cornered or (size > 2 and squares[0] > 90)
            if hemmed_in and len(drawn) == edition.players:
                continue
            *pieces, (tile, at) = drawn
            side, spot = SIDES[tile - edition.players], dict(pieces)[turn]
            dx, dy = at.x - spot.x, at.y - spot.y
            assert dx * side.x + dy * side.y > 30 * spot.scale
            assert abs(dx * side.y - dy * side.x) < 15 * spot.scale
            assert all(10 < part < BOARD - 10 for part in at[:2])
            nearest = min(pieces, key=lambda piece: dist(piece.spot[:2], at[:2]))
            assert nearest.tile == turn or hemmed_in, (squares, turn)


@both
def test_the_pointer_covers_no_number_and_is_hardly_ever_left_out(edition, sprites):
    def pointers(squares, turn):
        return sprites(scene(*squares, turn=turn, phase="roll"), 1)[edition.players :]

    found, rng = [], Random(1)
    for _ in range(8):
        race = new_race(edition)
        while race.winner is None:
            found.append(pointers(race.squares, race.turn))
            _, race = throw(edition, race, "roll", rng)
    assert sum(map(len, found)) >= 0.99 * len(found)
    found += [pointers(squares, size - 1) for squares, size in crowds(edition)]
    numbers = [number_box(edition, square) for square in range(1, 101)]
    for tile, (x, y, scale) in chain(*found):
        upright = SIDES[tile - edition.players].y
        wide, high = (scale * half for half in ((22, 16) if upright else (16, 22)))
        assert not any(map(Box(x - wide, y - high, x + wide, y + high).meets, numbers))


@both
def test_the_pointer_is_above_any_piece_that_has_room_there(edition, sprites):
    for square in range(1, 81):
        alone = scene(square, *[95] * (edition.players - 1), phase="roll")
        assert sprites(alone, 1)[-1].tile == edition.players, square


def test_over_a_pair_the_pointer_never_leans_towards_the_other_pawn_whatever_lies_there():
    for square, turn in product(range(1, 81), (0, 1)):
        *pawns, pointer = party_pawns(scene(square, square, 95, 95, turn=turn, phase="roll"), 1)
        own, other = (dict(pawns)[seat].x for seat in (turn, 1 - turn))
        assert abs(pointer.spot.x - other) >= abs(own - other)


def test_the_pointer_gives_way_to_a_neighbour_and_shifts_to_spare_a_snakes_face():
    def pointer(*squares):
        return kota_tokens(scene(*squares, phase="roll"), 1)[-1]

    assert pointer(45, 1).spot.x == centre(KOTA, 45).x
    assert pointer(45, 56).tile != KOTA.players
    assert pointer(4, 50).spot.x < centre(KOTA, 4).x < along_snake(KOTA, 17, 0).x


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_an_edition_that_gives_only_its_rules_has_places_for_its_pieces(players):
    spots = standing(Edition("desa", players, {}, {}, False, False), (7,) * players)
    assert len(spots) == players
    assert all(dist(spot[:2], centre(PARTY, 7)) < 48 for spot in spots)
    assert all(dist(a[:2], b[:2]) > 28 for a, b in combinations(spots, 2))
