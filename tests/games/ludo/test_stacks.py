"""Where a stack goes when it has the room, and what a tap beside it means."""

from math import dist

import pytest

from games.ludo import geometry
from games.ludo.aim import meant
from games.ludo.geometry import CENTRE, PIECE_RADIUS, RING
from games.ludo.rules import BASE, BLUE, HOME, RED, SEATS, STARS
from games.ludo.stacks import layout
from games.plane import Point
from tests.support.staging import match, position

CLEAR_OF_THE_LANES = [*range(2, 23), *range(28, 49)]


def test_a_stack_fans_towards_the_centre_or_across_its_lane():
    for space in CLEAR_OF_THE_LANES:
        second = layout(position(red=[space] * 2))[RED, 1]
        assert dist(second[:2], CENTRE) == pytest.approx(RING - 31)
    for seat, down in ((RED, 31), (BLUE, -31)):
        spots = layout(position().placed(seat, 0, 54).placed(seat, 1, 54))
        assert spots[seat, 1][:2] == pytest.approx((spots[seat, 0].x, spots[seat, 0].y + down))


def test_a_piece_in_play_is_large_unless_another_is_beside_it():
    spots = layout(position(red=[3, 9, 10, HOME], blue=[BASE, 5, 5, 7]))
    assert [spot.scale > 1 for _, spot in sorted(spots.items())] == [1, 0, 0, 0, 1, 0, 0, 1]


def test_a_stack_of_eight_bunches_up_instead_of_reaching_across_the_board():
    spots = layout(position(red=[13] * 4, blue=[39] * 4))
    assert max(dist(spot[:2], geometry.track_point(13)) for spot in spots.values()) < 100


def test_the_title_the_edge_and_every_place_are_kept_clear():
    def is_open(x, y, but=CENTRE):
        return geometry.is_open(Point(x, y), 33, but)

    assert (is_open(360, 360 - 107), is_open(360, 360 - 109)) == (False, True)
    assert (is_open(200, 699), is_open(200, 697)) == (False, True)
    assert (is_open(360, 78), is_open(360, 78, but=geometry.track_point(12))) == (False, True)


@pytest.mark.parametrize("turn", SEATS)
def test_a_piece_in_base_is_larger_and_is_hit_over_its_whole_face(turn):
    x, y = geometry.point(1 - turn, 0, BASE)
    state = match(turn=turn)
    for away, picked in ((23, (1 - turn, 0)), (24, None)):
        assert meant(state, Point(x, y - away), reach=50) == picked


def test_of_two_pieces_in_reach_the_nearer_is_picked():
    x, y = geometry.track_point(12)
    assert meant(match(red=[11, 12]), Point(x, y - 30), reach=60) == (RED, 1)


@pytest.mark.parametrize("star", sorted(STARS))
def test_both_colours_stand_round_a_star_that_they_share_so_that_it_shows(star):
    spots = layout(position(red=[star], blue=[(star + 26) % 52]))
    for seat in SEATS:
        assert 30 < dist(spots[seat, 0][:2], geometry.track_point(star)) < 2 * PIECE_RADIUS
