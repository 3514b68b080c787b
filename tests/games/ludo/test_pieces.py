from itertools import combinations, product
from math import dist

import pytest

from games.ludo import geometry
from games.ludo.aim import meant
from games.ludo.geometry import DIAMOND, PIECE_RADIUS, RING
from games.ludo.match import Scene, scene
from games.ludo.pieces import landings, sprites
from games.ludo.rules import BASE, BLUE, HOME, PIECES, RED, STARS
from games.ludo.stacks import layout
from games.ludo.tiles import CROWN_TILE, PIECE_TILES
from games.plane import LARGEST, Point
from tests.support.staging import match, position


def test_the_ring_runs_clockwise_into_each_lane():
    assert geometry.track_point(51) == pytest.approx((78, 360))
    assert geometry.track_point(12) == pytest.approx((360, 78))
    assert geometry.track_point(25) == pytest.approx((642, 360))
    for seat in (RED, BLUE):
        route = [geometry.point(seat, 0, progress) for progress in range(57)]
        assert all(33.9 < dist(route[n], route[n + 1]) < 34.1 for n in range(56))


def test_bases_keep_their_order_and_only_just_clear_the_ring():
    for seat in (RED, BLUE):
        one, two, three, four = base = [geometry.point(seat, piece, BASE) for piece in PIECES]
        assert one.x == three.x < two.x == four.x
        assert one.y == two.y < three.y == four.y
        assert all((x < 270 if seat == RED else x > 450) and y < 270 for x, y in base)
        clearance = min(dist(at, (360, 360)) for at in base) - RING - PIECE_RADIUS * (1 + LARGEST)
        assert 0 < clearance < 12


def test_home_is_on_each_side_and_off_the_diamond():
    for seat, piece in product((RED, BLUE), PIECES):
        home = geometry.point(seat, piece, HOME)
        assert (home.x < 360) == (seat == RED)
        assert abs(home.x - 360) + abs(home.y - 360) > DIAMOND + PIECE_RADIUS * 2**0.5


def stacks():
    for progress in range(57):
        yield position(red=[progress] * 4)
        yield position(blue=[progress] * 4)
    for neighbour in range(20, 31):  # the track beside red's lane
        yield position(red=[52] * 4, blue=[neighbour] * 2)
    for progress in range(51):
        yield position(red=[progress] * 4, blue=[(progress + 27) % 52] * 4)
    for star in STARS:
        yield position(red=[star] * 4, blue=[(star + 26) % 52] * 4)


def test_each_piece_of_a_stack_is_on_the_board_and_can_be_picked():
    for stack in stacks():
        spots = layout(stack)
        assert all(dist(a[:2], b[:2]) > 30 for a, b in combinations(spots.values(), 2))
        for (seat, piece), (x, y, _) in spots.items():
            assert PIECE_RADIUS <= min(x, y) <= max(x, y) <= 720 - PIECE_RADIUS
            assert meant(match(*stack, turn=seat), Point(x, y), reach=55) == (seat, piece)


def test_a_near_miss_picks_the_nearest_piece_on_turn_and_a_far_one_picks_none():
    board = match(red=[12], blue=[39])  # blue is on the next space
    assert meant(board, Point(385, 115), reach=55) == (RED, 0)
    assert meant(board, Point(360, 360), reach=55) is None


def test_a_direct_hit_never_goes_to_a_neighbour():
    board = match(red=[12], blue=[39])
    assert meant(board, geometry.track_point(13), reach=55) == (BLUE, 0)


def shown(state, tile):
    """Where the tile is drawn."""
    return [Point(x, y) for n, (x, y, _) in sprites(scene(state), 1) if n == tile]


def test_a_stack_fans_from_its_space_towards_the_centre():
    spots = layout(position(red=[12] * 4))
    assert [spots[RED, piece][:2] for piece in PIECES] == [
        pytest.approx((360, y)) for y in (78, 109, 140, 171)
    ]


def test_each_piece_is_drawn_with_its_own_tile():
    state = match(red=[1, 2, 3, 4], blue=[5, 6, 7, 8])
    for seat, piece in product((RED, BLUE), PIECES):
        place = geometry.point(seat, piece, state.position[seat][piece])
        assert shown(state, PIECE_TILES[seat][piece]) == [place]


def test_a_piece_is_crowned_once_it_is_home():
    state = match(red=[57, 56])
    assert shown(state, CROWN_TILE) == [geometry.point(RED, 0, HOME)]
    hopping = Scene("busy", state, leaving=position(red=[56, 56]))
    assert CROWN_TILE not in [tile for tile, _ in sprites(hopping, 0.5)]


def test_a_tap_on_a_landing_means_the_piece_that_lands_there():
    state = match(red=[15, 20], die=3)
    assert meant(state, geometry.track_point(18), reach=50) == (RED, 0)
    assert meant(match(red=[15, 20]), geometry.track_point(19), reach=50) == (RED, 1)


def test_a_tap_on_a_victim_captures_it():
    state = match(red=[27], blue=[4, 4], die=3)
    for piece in (0, 1):
        assert meant(state, *shown(state, PIECE_TILES[BLUE][piece]), reach=50) == (RED, 0)


def test_a_hit_on_a_piece_that_cannot_move_means_it_unless_it_is_on_a_landing():
    state = match(red=[55, 54, 56], blue=[24], die=3)  # only 54 can move, and goes home
    assert meant(state, geometry.point(RED, 0, 55), reach=50) == (RED, 0)
    assert meant(state, geometry.track_point(50), reach=500) == (BLUE, 0)
    assert meant(match(red=[56, 53], die=3), geometry.point(RED, 0, 56), reach=50) == (RED, 1)


@pytest.mark.parametrize("state", [match([5, 8], die=3), match([BASE, 0, 55, 55], die=6)])
def test_a_landing_under_a_legal_piece_has_no_mark_because_a_tap_there_moves_that_piece(state):
    space = geometry.point(RED, 1, state.position.red[1])
    assert meant(state, space, reach=50) == (RED, 1)
    assert space not in landings(state)


def test_a_tap_in_a_glow_takes_that_piece_though_a_mark_is_nearer():
    x, y = geometry.track_point(13)
    nine_px = 9 * 720 / 342
    assert meant(match([11, 13], die=1), Point(x - nine_px, y), reach=55) == (RED, 1)


def test_a_tap_out_of_reach_or_merely_near_an_opponent_means_nothing():
    state = match(red=[12], blue=[12], die=1)
    assert meant(state, Point(360, 78 + 49), reach=50) == (RED, 0)
    assert meant(state, Point(360, 78 + 51), reach=50) is None
    assert meant(state, Point(360, 642 - 25), reach=50) is None
