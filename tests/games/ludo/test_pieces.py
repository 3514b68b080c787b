from itertools import combinations
from math import dist

import pytest

from games.ludo import geometry
from games.ludo.geometry import PIECE_RADIUS
from games.ludo.match import scene
from games.ludo.pieces import HALO_TILE, LANDING_TILES, layout, piece_at, sprites
from games.ludo.rules import BASE, BLUE, HOME, RED, STARS
from games.plane import Point
from tests.support.staging import match, position


def test_the_ring_runs_clockwise_into_each_lane():
    assert geometry.track_point(51) == pytest.approx((78, 360))
    assert geometry.track_point(12) == pytest.approx((360, 78))
    assert geometry.track_point(25) == pytest.approx((642, 360))
    for seat in (RED, BLUE):
        route = [geometry.point(seat, 0, progress) for progress in range(57)]
        assert all(33.9 < dist(route[n], route[n + 1]) < 34.1 for n in range(56))


def test_bases_are_within_30_of_the_briefs_points_and_home_is_on_each_side():
    for seat, left in ((RED, 100), (BLUE, 510)):
        for piece, (x, y) in enumerate([(0, 100), (90, 100), (0, 190), (90, 190)]):
            base, home = geometry.point(seat, piece, BASE), geometry.point(seat, piece, HOME)
            assert max(abs(base.x - left - x), abs(base.y - y)) <= 30
            assert (home.x < 360) == (seat == RED)
            assert abs(home.x - 360) + abs(home.y - 360) > 72 + PIECE_RADIUS  # off the diamond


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
        assert all(dist(a[:2], b[:2]) > 28 for a, b in combinations(spots.values(), 2))
        for (seat, piece), (x, y, _) in spots.items():
            assert PIECE_RADIUS <= min(x, y) <= max(x, y) <= 720 - PIECE_RADIUS
            assert piece_at(stack, seat, Point(x, y), reach=55) == (seat, piece)


def test_a_near_miss_picks_the_nearest_piece_on_turn_and_a_far_one_picks_none():
    board = position(red=[12], blue=[39])  # blue is on the next space
    assert piece_at(board, RED, Point(385, 115), reach=55) == (RED, 0)
    assert piece_at(board, RED, Point(360, 360), reach=55) is None


def test_a_direct_hit_never_goes_to_a_neighbour():
    board = position(red=[12], blue=[39])
    assert piece_at(board, RED, geometry.track_point(13), reach=55) == (BLUE, 0)


def test_legal_pieces_and_their_landings_are_marked():
    drawn = sprites(scene(match(red=[5, 56], die=3)), 1)
    assert [spot[:2] for tile, spot in drawn if tile == HALO_TILE] == [geometry.track_point(5)]
    assert [spot[:2] for tile, spot in drawn if tile in LANDING_TILES] == [geometry.track_point(8)]
